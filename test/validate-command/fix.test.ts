import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mend } from '../../src/cli/validate/fix.js';
import { readMapFile } from '../../src/node/read-map.js';
import { folderWith, mapkit } from '../support/cli.js';
import { mapOf } from '../support/maps.js';

const mended = `${JSON.stringify(mapOf('start > attic > win'), undefined, 4)}\n`;
const misspelt = mended.replace('"attic": "attic"', '"attic": "atic"');
const faulty = misspelt.replace('"roomtype": "win"', '"roomtype": "Win"');

test('--fix makes the safe repairs, lists them and reports the rest; --fix-unsafe makes the likely ones', () => {
  const cwd = folderWith({ 'a.json': faulty });
  const saved = () => readFileSync(join(cwd, 'a.json'), 'utf8');

  const safe = mapkit(['validate', 'a.json', '--fix', '--format', 'json'], { cwd });
  expect(safe).toMatchObject({ status: 1, stderr: expect.stringMatching(/^a\.json: made 1 change:\n {2}- .*"win"/) });
  expect(JSON.parse(safe.stdout).files[0].diagnostics.map(({ rule }) => rule)).toEqual(['dangling-exit']);
  expect(saved()).toBe(misspelt);

  expect(mapkit(['validate', '.', '--fix-unsafe'], { cwd }).status).toBe(0);
  expect(saved()).toBe(mended);
});

test('a file with nothing to repair is not written', () => {
  const cwd = folderWith({ 'a.json': mended });
  const before = statSync(join(cwd, 'a.json'));
  expect(mapkit(['validate', 'a.json', '--fix'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(statSync(join(cwd, 'a.json'))).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });
});

test.each([
  ['mended', faulty, mended, 0],
  ['sound', mended, mended, 0],
  ['past mending', '{ "start": ', '{ "start": ', 1],
])('a map from standard input is printed when %s, with the report apart', (_, input, stdout, status) => {
  const result = mapkit(['validate', '-', '--fix-unsafe'], { input });
  expect(result).toEqual({ status, stdout, stderr: expect.stringContaining('<stdin>: classic map') });
});

test('a file in a foreign format is reported as it stands', async () => {
  const path = join(folderWith({ 'a.json': faulty }), 'a.json');
  const result = await mend(path, { ...(await readMapFile(path)), format: 'yaml' }, { unsafe: true });
  expect(result).toMatchObject({
    hasFailed: false,
    message: expect.stringContaining('work on a copy: mapkit convert'),
  });
  expect(result.validation.report.diagnostics.map(({ rule }) => rule)).toEqual(['dangling-exit', 'schema']);
  expect(readFileSync(path, 'utf8')).toBe(faulty);
});
