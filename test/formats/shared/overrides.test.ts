import { expect, test } from 'vitest';
import { chosenRoom } from '../../../src/formats/shared/overrides.js';
import { imported } from './support.js';

const CLASSIC = { start: { description: 'A gate.', exits: {}, roomtype: 'win', mustvisit: 0 } };
const FOREIGN = { Yard: { north: 'Barn' }, Barn: { south: 'Yard' } };
const FILES = [
  ['map.json', ''],
  ['map.yaml', ''],
  ['map.py', 'rooms = '],
];

test.each(FILES)('%s says that a native map ignores the overrides', async (file, prefix) => {
  const notesOf = async (map, options) => (await imported(prefix + JSON.stringify(map), file, options)).notes.join();
  expect(await notesOf(CLASSIC, { start: 'Barn', villain: 'Yard' })).toContain('Ignored --start and --villain:');
  expect(await notesOf(CLASSIC, {})).toBe('');
  expect(await notesOf(FOREIGN, { start: 'Barn' })).not.toContain('Ignored');
});

test.each(FILES)('%s takes its endings from --win and --lose', async (file, prefix) => {
  const rooms = { Yard: { north: 'Barn' }, Barn: { south: 'Yard', up: 'Loft' }, Loft: { down: 'Barn' } };
  const verdictOf = async (options) => (await imported(prefix + JSON.stringify(rooms), file, options)).verdict;
  expect(await verdictOf({ win: ['Loft'] })).toBe('winnable');
  expect(await verdictOf({ win: ['Loft'], lose: ['Barn'] })).toBe('unwinnable');
  await expect(verdictOf({ lose: ['Lofts'] })).rejects.toThrow(/--lose names "Lofts".*Did you mean "Loft"/);
  await expect(verdictOf({ win: ['Loft'], lose: ['Loft'] })).rejects.toThrow('both name "Loft"');
});

test('--win replaces the win that the file marks', async () => {
  const rooms = { Yard: { north: 'Barn' }, Barn: { south: 'Yard', win: true }, Loft: { down: 'Barn' } };
  expect((await imported(JSON.stringify(rooms), 'map.json', { win: ['Loft'] })).verdict).toBe('unwinnable');
});

test('a flag that names a room says so if there are none', () => {
  expect(() => chosenRoom('villain', 'Barn', [])).toThrow('--villain names "Barn", but the map has no rooms.');
});
