import { expect, test } from 'vitest';
import { checked, faultsOf } from '../support/convert.js';

const room = (id, name, more = '', inside = '') =>
  `<room id="${id}" name="${name}" x="${id * 160}" y="0" w="96" h="64" ${more}>${inside}</room>`;
const dock = (end, index) =>
  end
    ? `<dock index="${index}" id="${end.split(':')[0]}" port="${end.split(':')[1]}"/>`
    : `<point index="${index}" x="0" y="0"/>`;
const line = (from, to, more = '') => `<line ${more}>${dock(to, 1)}${dock(from, 0)}</line>`;
const read = (parts, options) =>
  checked(['<trizbort><map>', ...parts, '</map></trizbort>'].join('\n'), 'a.trizbort', options);
const pair = [room(1, 'Yard'), room(2, 'Loft')];
const passage = line('1:e', '2:w');

test.each([
  ['ports that are not opposite', [line('1:ene', '2:S')], { east: 'Loft' }, { south: 'Yard' }],
  ['labels', [line('1:n', '2:s', 'startText=" U " endText="DOWN"')], { up: 'Loft' }, { down: 'Yard' }],
  ['a remark', [line('1:n', '2:s', 'startText="upper door"')], { north: 'Loft' }, { south: 'Yard' }],
  ['a one-way line', [line('1:n', '2:s', 'flow="oneWay"')], { north: { to: 'Loft', oneWay: true } }, undefined],
  [
    'two lines on a side',
    [line('1:nne', '1:nnw'), line('1:n', '2:s')],
    { north: 'Loft', 'north 2': 'Yard' },
    { south: 'Yard' },
  ],
  [
    'a loose line that names a room',
    [line('', '1:n', 'startText="(to loft)"')],
    { north: { to: 'Loft', oneWay: true } },
    undefined,
  ],
  ['other loose lines', [line('1:n', ''), line('1:s', '9:n'), line('1:e', '2:x')], undefined, undefined],
  ['a stand-in', [room(3, 'To Loft', 'referenceRoom="2"'), line('1:e', '3:w')], { east: 'Loft' }, { west: 'Yard' }],
  [
    'a line moved since it was written',
    [line('1:e', '2:w', `description='Exits: "North", "West"'`)],
    { east: 'Loft' },
    { West: 'Yard' },
  ],
])('exits from %s', async (_, lines, yard, loft) => {
  const { rooms } = (await read([...lines, ...pair])).document;
  expect(Object.values(rooms).map(({ exits }) => exits)).toEqual([yard, loft]);
});

test('a map with no marks is a sound sandbox, whatever its legends, remarks and namesakes', async () => {
  const objects = '<objects>Miller[m]|  key|(needs oil)||a\\|b</objects>';
  const result = await read([
    room(3, 'Red is dark'),
    room(1, 'Maze', '', objects),
    room(2, 'Maze', '', '<objects>key</objects>'),
    passage,
  ]);
  expect(faultsOf(result)).toEqual([]);
  expect(result.document).toMatchObject({
    start: 'Maze',
    sandbox: true,
    rooms: {
      Maze: { items: ['Miller', 'key', 'a|b'], position: [208, 32] },
      'Maze 2': { title: 'Maze', items: ['key 2'] },
    },
    items: { Miller: { fixed: true } },
  });
  expect(result.report.notes.join()).toMatch(/starts in "Maze".*"\(needs oil\)".*sandbox.*"Red is dark"/);
});

test('in a map with a start, a box with no line is a fault, on its own line of the file', async () => {
  const parts = [room(1, 'Yard', 'isStartRoom="yes"'), room(2, 'Loft'), room(3, 'Shed'), room(4, 'Legend'), passage];
  expect(faultsOf(await read(parts))).toEqual(['unreachable-room:4']);
});

test('end rooms win or lose by their words, unless the map goes on from them', async () => {
  const ends = ['Gate', 'Death pit', 'Home'].map((name, at) => room(at + 2, name, 'isEndRoom="yes"'));
  const { world } = await read([room(1, 'Yard'), ...ends, passage, line('1:s', '3:n'), line('2:e', '4:w')]);
  expect([1, 2, 3].map((index) => world.room(index).type)).toEqual(['normal', 'lose', 'win']);
});

test('--start and --villain override', async () => {
  const parts = [room(1, 'Yard', 'isStartRoom="yes"'), room(2, 'Loft', '', '<objects>sword|cat[f]</objects>'), passage];
  const { document, report } = await read(parts, { start: 'Loft', villain: 'Yard' });
  expect(document).toMatchObject({ start: 'Loft', rooms: { Yard: { hazard: { unless: { items: ['sword'] } } } } });
  expect(report.verdict).toBe('winnable');
  await expect(read(parts, { start: 'Lof' })).rejects.toThrow('Did you mean "Loft"?');
});

test.each([
  ['<trizbort>\n<map>\n<room name="a & b"/>\n</map></trizbort>', 'syntax', false],
  ['<trizbort><map/></trizbort>', 'missing-start', false],
  [`<trizbort>${'<a>'.repeat(100_000)}`, 'limit', false],
  ['<project><b></project>', 'schema', true],
])('a file with no map says why (%#)', async (text, rule, isNotAMap) => {
  const { report, source } = await checked(text, 'a.xml');
  expect([report.verdict, report.diagnostics[0].rule, source.isNotAMap ?? false]).toEqual(['invalid', rule, isNotAMap]);
});

test.each(['', '_'])('Trizbort.io, with %j before its keys', async (prefix) => {
  const spelt = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [prefix + key, value]));
  const elements = [
    { id: 1, ...spelt({ type: 'Room', name: 'Loft', endroom: true }) },
    {
      id: 2,
      ...spelt({ type: 'Room', name: 'Yard' }),
      objects: [spelt({ name: 'box', kind: 6, content: [spelt({ name: 'key' })] })],
    },
    { id: 3, ...spelt({ type: 'Connector', dockStart: 2, dockEnd: 1, startDir: 0, endDir: 0, startType: 3 }) },
  ];
  const { document, report } = await checked(JSON.stringify({ settings: {}, startRoom: 2, elements }), 'a.json');
  expect(report).toMatchObject({ format: 'trizbort-io', verdict: 'winnable' });
  expect(document).toMatchObject({
    start: 'Yard',
    rooms: { Yard: { exits: { up: 'Loft' }, items: ['box', 'key'] }, Loft: { exits: { north: 'Yard' } } },
  });
});

test('Trizbort.io: an element of an unknown type is not left out silently', async () => {
  const elements = [
    { id: 1, type: 'Room', name: 'Yard' },
    { id: 2, type: 'connector' },
    { id: 3, type: 'Block' },
  ];
  const { report } = await checked(JSON.stringify({ settings: {}, startRoom: 1, elements }), 'a.json');
  expect(report.notes).toContainEqual(expect.stringMatching(/Left out the elements of the unknown type "connector", /));
});
