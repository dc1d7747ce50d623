import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../../src/generate/generate.js';
import { readInSlices } from '../../../src/node/json-slices.js';
import { readMap } from '../../../src/node/read-map.js';
import { NameTable } from '../../../src/util/name-table.js';
import { validate } from '../../../src/validate/validate.js';
import { mapOf, worldOf } from '../../support/maps.js';

const roomsOf = (world) =>
  new Map(
    world.roomIds.map((id) => {
      const { description, type, mustvisit, exits } = world.room(world.indexOf(id));
      return [id, [description, type, mustvisit, exits.map(({ name, to }) => [name, world.roomIds[to]])]];
    }),
  );

test('slices give the same document and world as parsing whole, wherever they are cut', () => {
  const name = fc.constantFrom('start', 'a', '1', '0', '__proto__', 'mapkit', 'toJSON', '}, "x": {', 'é\\', '');
  const room = fc.record({
    description: fc.constantFrom('', 'A hall.', '}, "b": {', '"}'),
    exits: fc.array(fc.tuple(name, name), { maxLength: 3 }).map(Object.fromEntries),
    roomtype: fc.constantFrom('normal', 'win', 'lose'),
    mustvisit: fc.boolean(),
  });
  const maps = fc.array(fc.tuple(name, room), { minLength: 1 }).map(Object.fromEntries);
  let sliced = 0;
  const agrees = (rooms, hasSchema, indent, length) => {
    const text = JSON.stringify({ ...(hasSchema && { $schema: 'x' }), ...rooms }, undefined, indent);
    const read = readInSlices(text, length);
    // Text that looks like the end of a room may make it give up, which is safe.
    if (!read) return;
    sliced++;
    expect(JSON.parse(JSON.stringify(read.document))).toEqual(JSON.parse(text));
    expect(roomsOf(read.world)).toEqual(roomsOf(worldOf(JSON.parse(text))));
  };
  fc.assert(fc.property(maps, fc.boolean(), fc.nat(2), fc.integer({ min: 1, max: 300 }), agrees), {
    seed: 1,
    numRuns: 500,
  });
  expect(sliced).toBeGreaterThan(400);
});

const sound = JSON.stringify(mapOf('start = a = b = c = d > win'), undefined, 1);

test.each([
  ['a room twice, in two slices', sound.replace('"d": {', '"start": {')],
  ['an exit twice', sound.replace('"a": "a"', '"a": "a", "a": "b"')],
  ['an unknown field', sound.replace('"mustvisit"', '"x": 1, "mustvisit"')],
  ['a wrong value', sound.replace('"roomtype": "win"', '"roomtype": "Win"')],
  ['a trailing comma', sound.replace(/\n}$/, ',}')],
  ['a no-break space between rooms', sound.replace('},\n "a"', '}\u00a0,\n "a"')],
  ['text after the end', `${sound} x`],
  ['a second object', `${sound},${sound}`],
  ['a full map', JSON.stringify({ mapkit: 1, rooms: mapOf('start > win') })],
  ['no rooms', '{}'],
])('%s is left to the reader that can explain it', (_name, text) => {
  expect(readInSlices(sound, 1)).toBeDefined();
  expect(readInSlices(text, 1)).toBeUndefined();
});

test('a large map read in slices has the findings of one read whole', async () => {
  const map = generate({ shape: 'hex', rooms: 8000, seed: 1 });
  const { exits } = Object.values(map)[5000];
  const [name] = Object.keys(exits);
  exits[name] = exits[name].toUpperCase();
  const text = JSON.stringify(map, undefined, 2);
  const [sliced, whole] = [await readMap(text), await readMap(text.replace(/\n}$/, ',}'))];
  expect([sliced.world !== undefined, whole.world !== undefined]).toEqual([true, false]);
  const { diagnostics } = validate(sliced).report;
  expect(diagnostics).toMatchObject([{ rule: 'dangling-exit' }]);
  expect(diagnostics).toEqual(validate(whole, { rules: { 'not-portable': 'off' } }).report.diagnostics);
});

test('the name table numbers names as a Map would', () => {
  const table = new NameTable();
  const names = Array.from({ length: 200_000 }, (_, at) => `room ${at}`);
  expect(names.every((name, at) => table.numberOf(name) === at)).toBe(true);
  expect(names.every((name, at) => table.find(name) === at && table.numberOf(name) === at)).toBe(true);
  expect(table.find('room')).toBe(-1);
});
