import { describe, expect, test } from 'vitest';
import { TARGET_NAMES } from '../../src/formats/formats.js';
import { convert } from '../../src/service/convert.js';
import { checked } from '../support/convert.js';

async function written(text, file, target) {
  return [...(await convert(await checked(text, file), target)).pieces].join('');
}

const firstMentions = (text, pattern) => [...new Set(text.match(pattern))];

const classic = `{
  "start": {"description": "Place A", "exits": {"up": "10", "93": "10", "91": "2"}, "roomtype": "normal", "mustvisit": false},
  "10": {"description": "Place B", "exits": {}, "roomtype": "lose", "mustvisit": false},
  "2": {"description": "Place C", "exits": {}, "roomtype": "win", "mustvisit": false}
}`;
const full = `{"mapkit": 1, "rooms": ${classic}}`;
const yaml = `start: {description: Place A, exits: {up: 10, 93: 10, 91: 2}, roomtype: normal}
10: {description: Place B, roomtype: lose}
2: {description: Place C, roomtype: win}`;
const listed = `[{"id": "start", "description": "Place A", "exits": {"up": 10, "93": 10, "91": 2}},
  {"id": 10, "description": "Place B", "exits": {"down": "start"}}, {"id": 2, "description": "Place C", "exits": {"in": 10}}]`;

describe.each([
  ['a classic map', 'm.json', classic],
  ['a full map', 'm.json', full],
  ['YAML', 'm.yaml', yaml],
  ['Python', 'm.py', `rooms = ${classic.replaceAll('false', 'False')}`],
  ['a list of rooms', 'm.json', listed],
  ['Twee', 'm.twee', ':: start\nPlace A\n[[up->10]] [[93->10]] [[91->2]]\n:: 10\nPlace B\n:: 2\nPlace C'],
])('rooms and exits named by numbers in %s', (_, file, text) => {
  test.each(TARGET_NAMES)('keep their order in %s', async (target) => {
    const output = await written(text, file, target);
    expect(firstMentions(output, /Place \w/g)).toEqual(['Place A', 'Place B', 'Place C']);
    expect(firstMentions(output, /(?<=")9[13](?="|->)/g)).toEqual(['93', '91']);
  });
});

test('a Trizbort map keeps its order', async () => {
  const output = await written(await written(classic, 'm.json', 'trizbort'), 'm.trizbort', 'mapkit');
  expect(firstMentions(output, /Place \w/g)).toEqual(['Place A', 'Place B', 'Place C']);
});

test.each([
  ['m.json', '{"10": {"north": "2"}, "2": {"south": "10", "east": "1"}, "1": {"west": "2"}}'],
  ['m.yaml', '10: {north: 2}\n2: {south: 10, east: 1}\n1: {west: 2}'],
  ['m.py', 'rooms = {10: {"north": 2}, 2: {"south": 10, "east": 1}, 1: {"west": 2}}'],
])('the first room of %s is the one written first', async (file, text) => {
  expect((await checked(text, file)).world.startId).toBe('10');
});

describe('numbers', () => {
  const numbers = '[12345678901234567890, -9007199254740993, 1.50, 2.0, 0.12345678901234567890123, 1.0e+400, -0.0]';
  const room = `{"description": "", "exits": {}, "roomtype": "win", "n": ${numbers}, "by": {"7": 1, "3": 2}}`;

  describe.each([
    ['m.json', `{"start": ${room}}`],
    ['m.json', `{"mapkit": 1, "rooms": {"start": ${room}}}`],
    ['m.yaml', `start: ${room}`],
    ['m.py', `rooms = {"start": ${room}}`],
  ])('of %s (%#)', (file, text) => {
    test.each(['mapkit', 'classic', 'python', 'yaml'])('keep their digits in %s', async (target) => {
      const output = (await written(text, file, target)).replace(/\s/g, '');
      expect(output).toContain(numbers.replaceAll(' ', ''));
      expect(output).toMatch(/"7":1,?"3":2/);
    });
  });

  test.each([
    ['m.py', 'rooms = {"start": {"roomtype": "win", "n": [0xFFFFFFFFFFFFFFFF, 1_0.50, .5, 05.0, 1 + 2]}}'],
    ['m.yaml', 'start: {roomtype: win, n: [0xFFFFFFFFFFFFFFFF, +10.50, .5, 5., 003]}'],
  ])("of %s are put in JSON's notation", async (file, text) => {
    expect(await written(text, file, 'classic')).toContain('[18446744073709551615, 10.50, 0.5, 5.0, 3]');
  });

  const [a, b] = ['12345678901234567891', '12345678901234567892'];
  const rooms = `[{"id": ${a}, "exits": {"north": ${b}}}, {"id": ${b}, "exits": {"south": ${a}}}]`;

  test.each([
    ['m.json', rooms],
    ['m.yaml', rooms],
    ['m.py', `rooms = {${a}: {"north": ${b}}, ${b}: {"south": ${a}}}`],
  ])('that name rooms in %s are not rounded into one', async (file, text) => {
    const { world } = await checked(text, file);
    expect(world.roomIds).toEqual([a, b]);
    expect([...world.exitTargets]).toEqual([1, 0]);
  });
});
