import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replaceFile } from '../../src/edit/replace-file.js';
import { saveEdit } from '../../src/edit/save.js';
import { readMapFile } from '../../src/read/read-map.js';
import { folderWith } from '../support/cli.js';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('a save keeps the encoding, the mode and a link', async () => {
  const folder = folderWith({ 'real.json': utf16('{}') });
  const [real, link] = [join(folder, 'real.json'), join(folder, 'link.json')];
  chmodSync(real, 0o640);
  symlinkSync(real, link);
  const source = await readMapFile(link);
  await saveEdit(link, source, { ...source, text: '{"é": 1}' });
  expect(readFileSync(real)).toEqual(utf16('{"é": 1}'));
  expect([statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([0o640, true]);
  expect(readdirSync(folder).sort()).toEqual(['link.json', 'real.json']);
});

test("someone else's change is not overwritten", async () => {
  const path = join(folderWith({ 'map.json': '{"a": 1}' }), 'map.json');
  const source = await readMapFile(path);
  writeFileSync(path, '{"b": 1}');
  await expect(saveEdit(path, source, { ...source, text: '{}' })).rejects.toThrow('has changed since');
  expect(readFileSync(path, 'utf8')).toBe('{"b": 1}');
});

test('a write that fails half-way leaves the old file and nothing else', () => {
  const folder = folderWith({ 'map.json': 'old' });
  function* failing() {
    yield 'new';
    throw new Error('full');
  }
  expect(() => replaceFile(join(folder, 'map.json'), failing())).toThrow('full');
  expect([readdirSync(folder), readFileSync(join(folder, 'map.json'), 'utf8')]).toEqual([['map.json'], 'old']);
});
