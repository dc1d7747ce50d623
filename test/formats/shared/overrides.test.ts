import { expect, test } from 'vitest';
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
