import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';
import { broken, clean } from './maps.js';

const PROJECT = {
  'b.json': clean,
  'a/[x].JSON': clean,
  'a/deep/c.json': clean,
  'a/d.map': clean,
  'a/notes.md': '# Notes',
  'package.json': { name: 'game', version: '1.0.0' },
  'mapkit.config.json': {},
  'node_modules/x/e.json': broken,
  '.cache/f.json': broken,
};

function check(cwd, ...args) {
  const result = mapkit(['validate', '--format', 'json', ...args], { cwd });
  const files = result.stdout ? JSON.parse(result.stdout).files : [];
  return { ...result, files: files.map(({ file }) => file.replaceAll('\\', '/')) };
}

test.each([
  [['.'], ['a/[x].JSON', 'a/deep/c.json', 'b.json']],
  [['**/*.json'], ['a/deep/c.json', 'b.json']],
  [['a/*'], ['a/[x].JSON', 'a/deep/c.json']],
  [['a/*.map'], ['a/d.map']],
  [['a/[x].JSON'], ['a/[x].JSON']],
  [
    ['b.json', './b.json', '*.json', 'a/deep'],
    ['b.json', 'a/deep/c.json'],
  ],
])('%j stands for %j', (patterns, files) => {
  expect(check(folderWith(PROJECT), ...patterns)).toMatchObject({ status: 0, stderr: '', files });
});

test.each(['*.yaml', 'pack*.json', 'empty', 'missing.json'])('%s matches no map: status 2 and no report', (pattern) => {
  const result = check(folderWith({ ...PROJECT, 'empty/a.txt': '' }), pattern);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(`"${pattern}"`) });
});

test('a glob may start in a folder above, or one with brackets in its name', () => {
  const folder = folderWith({ 'maps (1)/[old]/a.json': clean, 'here/b.txt': '' });
  const cwd = join(folder, 'here');
  expect(check(cwd, '../maps (1)/[old]/*.json').files).toEqual(['../maps (1)/[old]/a.json']);
  expect(check(cwd, join(folder, 'maps (1)/**/*.json')).files).toHaveLength(1);
});

test('a named file is checked even if a search would skip it', () => {
  expect(check(folderWith(PROJECT), '.', 'package.json')).toMatchObject({
    status: 1,
    files: expect.arrayContaining(['package.json']),
  });
});

test('a search reports a map that does not parse, and a link that leads nowhere', () => {
  const cwd = folderWith({ 'a.json': '{ "start": { "exits": ' });
  expect(check(cwd, '.')).toMatchObject({ status: 1, files: ['a.json'] });
  symlinkSync('gone', join(cwd, 'b.json'));
  expect(check(cwd, '.')).toMatchObject({ status: 2, files: ['a.json'], stderr: expect.stringContaining('b.json') });
});

test('a file that cannot be opened hides no other report', () => {
  const result = check(folderWith({ 'a.json': broken, 'c.json': clean }), 'a.json', 'b.json', 'c.json');
  expect(result).toMatchObject({ status: 2, files: ['a.json', 'c.json'], stderr: expect.stringContaining('b.json') });
});

test('- reads standard input', () => {
  const { stdout } = mapkit(['validate', '-'], { input: JSON.stringify(clean) });
  expect(stdout).toBe('<stdin>: classic map, 2 rooms, 1 exit, winnable\n');
});

test('-o needs --force to replace a file, and never replaces a named map', () => {
  const cwd = folderWith({ 'a.json': broken });
  expect(check(cwd, '.', '-o', 'report.json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'Found 1 error. The report is in "report.json".\n',
  });
  expect(check(cwd, '.', '-o', 'report.json').status).toBe(2);
  expect(check(cwd, '.', '-o', 'report.json', '--force').status).toBe(1);
  expect(JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8')).files).toHaveLength(1);
  expect(check(cwd, 'a.json', '-o', './a.json', '--force').status).toBe(2);
  expect(JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8'))).toEqual(broken);
});

test('colour is for the pretty format alone', () => {
  const cwd = folderWith({ 'a.json': broken });
  const env = { FORCE_COLOR: '1' };
  expect(mapkit(['validate', '.'], { cwd, env }).stdout).toContain('\x1b[');
  expect(mapkit(['validate', '.', '--format', 'github'], { cwd, env }).stdout).not.toContain('\x1b');
});
