import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_BANK_BYTES } from '../../../src/formats/limits.js';
import { readMap } from '../../../src/node/read-map.js';
import { folderWith } from '../../support/cli.js';

async function bankOf(bank, folder) {
  const map = { mapkit: 1, rooms: {}, puzzles: { door: { kind: 'hangman', bank } } };
  return (await readMap(JSON.stringify(map), { folder })).banks.get(bank);
}

function project() {
  const root = folderWith({
    'other.txt': 'not yours',
    'game/banks/words.txt': Buffer.from('\ufeffcafé\r\n', 'utf16le'),
    'game/..odd.txt': 'odd',
    'game/picture.txt': new Uint8Array(64),
    'game/huge.txt': '',
  });
  symlinkSync(join(root, 'other.txt'), join(root, 'game/out.txt'));
  symlinkSync(join(root, 'game/banks'), join(root, 'game/alias'));
  truncateSync(join(root, 'game/huge.txt'), MAX_BANK_BYTES + 1);
  return join(root, 'game');
}

test.each([
  ['banks/words.txt', { text: 'café\r\n' }],
  ['banks\\words.txt', { text: 'café\r\n' }],
  ['alias/words.txt', { text: 'café\r\n' }],
  ['..odd.txt', { text: 'odd' }],
  ['../other.txt', { problem: "it lies outside the map's folder" }],
  ['../absent.txt', { problem: "it lies outside the map's folder" }],
  ['out.txt', { problem: "it lies outside the map's folder" }],
  ['C:\\words.txt', { problem: expect.stringContaining('absolute') }],
  ['absent.txt', { problem: 'there is no such file or folder' }],
  ['banks', { problem: 'it is a folder' }],
  ['picture.txt', { problem: expect.stringContaining('binary data') }],
  ['huge.txt', { problem: 'it is larger than the limit of 64 MB' }],
])('the bank %s', async (bank, expected) => {
  expect(await bankOf(bank, project())).toEqual(expected);
});

test('an absolute path is refused even inside the folder', async () => {
  const folder = project();
  expect(await bankOf(join(folder, 'banks/words.txt'), folder)).toEqual({
    problem: expect.stringContaining('absolute'),
  });
});

test('a map read from memory reaches no file', async () => {
  expect(await bankOf('package.json', undefined)).toEqual({ problem: 'the map was not read from a folder' });
});
