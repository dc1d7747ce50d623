import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readMapFile } from '../../src/node/read-map.js';
import { withFileLock } from '../../src/node/replace-file.js';
import { saveEdit } from '../../src/node/save-edit.js';
import { folderWith } from '../support/cli.js';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const adding = (more) => (source) => ({ content: { ...source, text: source.text + more } });

test('a save keeps the encoding, the mode and a link', async () => {
  const folder = folderWith({ 'real.json': utf16('{}') });
  const [real, link] = [join(folder, 'real.json'), join(folder, 'link.json')];
  chmodSync(real, 0o640);
  symlinkSync(real, link);
  const { notes } = await saveEdit(link, await readMapFile(link), {}, adding(' // é'));
  expect([readFileSync(real), notes]).toEqual([utf16('{} // é'), []]);
  expect([statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([0o640, true]);
  expect(readdirSync(folder).sort()).toEqual(['link.json', 'real.json']);
});

test('a legacy encoding gives way to UTF-8, and that is said', async () => {
  const path = join(folderWith({ 'map.json': Buffer.from('{"é": 1}', 'latin1') }), 'map.json');
  const options = { encoding: 'windows-1252' };
  const { notes } = await saveEdit(path, await readMapFile(path, options), options, adding(' // 北'));
  expect(readFileSync(path, 'utf8')).toBe('{"é": 1} // 北');
  expect(notes).toEqual([expect.stringContaining('from windows-1252 to UTF-8')]);
});

test('an edit is made again on a file that has changed since it was read', async () => {
  const path = join(folderWith({ 'map.json': '{"a": 1}' }), 'map.json');
  const source = await readMapFile(path);
  writeFileSync(path, '{"b": 1}');
  await saveEdit(path, source, {}, adding('\n'));
  expect(readFileSync(path, 'utf8')).toBe('{"b": 1}\n');
});

test('what an editor saves in spite of the lock is not overwritten', async () => {
  const folder = folderWith({ 'map.json': 'old' });
  const path = join(folder, 'map.json');
  const writing = withFileLock(path, (replace) => {
    writeFileSync(path, 'theirs');
    return replace(['ours']);
  });
  await expect(writing).rejects.toThrow('has changed since');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['map.json'], 'theirs']);
});

test('a write that fails half-way leaves the old file and nothing else', async () => {
  const folder = folderWith({ 'map.json': 'old' });
  function* failing() {
    yield 'new';
    throw new Error('full');
  }
  await expect(withFileLock(join(folder, 'map.json'), (replace) => replace(failing()))).rejects.toThrow('full');
  expect([readdirSync(folder), readFileSync(join(folder, 'map.json'), 'utf8')]).toEqual([['map.json'], 'old']);
});

test('pieces reach the disk as they come, under the mode that was asked for', async () => {
  const folder = folderWith();
  let seen = statSync(folder);
  function* pieces() {
    for (let count = 0; count < 20; count++) yield 'x'.repeat(100_000);
    seen = statSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith('.tmp')),
      ),
    );
  }
  await withFileLock(join(folder, 'n'.repeat(255)), (replace) => replace(pieces(), 0o600));
  expect(seen.size).toBeGreaterThan(1_500_000);
  expect(seen.mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(['n'.repeat(255)]);
});
