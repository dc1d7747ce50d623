import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { readAllowList } from '../../src/serve/addresses.js';
import { folderWith, mapkit } from '../support/cli.js';

const LABEL = ['--encoding', 'windows-1251'];
const cyrillic = (text) => Buffer.from(createSinglebyteEncoder('windows-1251')(text));
const textOf = (...path) => readFileSync(join(...path), 'utf8');
const rooms = {
  start: { description: 'Зал.', exits: { север: 'end' }, roomtype: 'normal', mustvisit: false },
  end: { description: 'Сад.', exits: {}, roomtype: 'win', mustvisit: false },
};
const MAP = JSON.stringify(rooms);
const withBank = (bank) => JSON.stringify({ mapkit: 1, rooms, puzzles: { word: { kind: 'hangman', bank } } });

test('every command that reads a map has the flag', async () => {
  const { commands } = await createProgram();
  const without = commands.filter(({ options }) => !options.some(({ long }) => long === '--encoding'));
  expect(without.map((command) => command.name()).sort()).toEqual([
    'bot',
    'completion',
    'explain',
    'generate',
    'init',
    'lsp',
  ]);
});

test.each([
  [['solve', 'map.json'], 'север'],
  [['convert', 'map.json', '--to', 'yaml'], 'Зал.'],
  [['play', 'map.json', '--plain'], 'Зал.'],
  [['rename', 'map.json', 'end', 'сад', '-o', '-'], '"север":"сад"'],
])('%j refuses without a label, and obeys the flag and the setting', (args, words) => {
  const files = { 'map.json': cyrillic(MAP) };
  const cwd = folderWith(files);
  const refused = mapkit(args, { cwd, input: '' });
  expect(refused.status).not.toBe(0);
  expect(refused.stderr).toMatch(/not UTF-8.*--encoding/s);
  expect(mapkit([...args, ...LABEL], { cwd, input: '' }).stdout).toContain(words);
  const project = folderWith({ ...files, 'mapkit.config.json': { encoding: 'windows-1251' } });
  expect(mapkit(args, { cwd: project, input: '' }).stdout).toContain(words);
});

test('other commands mind only the faults of settings that name an encoding', () => {
  const solve = (settings) =>
    mapkit(['solve', 'map.json'], { cwd: folderWith({ 'map.json': MAP, 'mapkit.config.json': settings }) });
  expect(solve({ strict: 'very' }).status).toBe(0);
  expect(solve({ encoding: 'ansi' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Unknown encoding "ansi"'),
  });
});

test('a second edit does not decode what the first saved as UTF-8', () => {
  const cwd = folderWith({ 'map.json': cyrillic(MAP), 'mapkit.config.json': { encoding: 'windows-1251' } });
  expect(mapkit(['rename', 'map.json', 'end', '出口'], { cwd }).stderr).toContain('from windows-1251 to UTF-8');
  expect(mapkit(['rename', 'map.json', '出口', 'сад'], { cwd }).stderr).not.toContain('UTF-8');
  expect(textOf(cwd, 'map.json')).toBe(MAP.replaceAll('"end"', '"сад"'));
});

test('--fix saves the banks too, so that the label is needed no more', () => {
  const map = withBank('words.txt');
  const cwd = folderWith({ 'map.json': map, 'words.txt': cyrillic('чай\r\nкофе\r\n') });
  const fix = () => mapkit(['validate', '--fix', 'map.json', ...LABEL], { cwd }).stderr;
  expect(fix()).toContain('the bank "words.txt" from windows-1251 to UTF-8; check that "чай"');
  expect(fix()).toBe('');
  expect([textOf(cwd, 'map.json'), textOf(cwd, 'words.txt')]).toEqual([map, 'чай\r\nкофе\r\n']);
});

test("--fix leaves a bank outside the map's folder alone", () => {
  const other = join(folderWith({ 'words.txt': cyrillic('чай\n') }), 'words.txt');
  const cwd = folderWith({ 'map.json': withBank('words.txt') });
  symlinkSync(other, join(cwd, 'words.txt'));
  expect(mapkit(['validate', '--fix', 'map.json', ...LABEL], { cwd }).stdout).toContain('outside');
  expect(readFileSync(other)).toEqual(cyrillic('чай\n'));
});

test('a transcript is read with the label, and --update saves it as UTF-8', () => {
  const cwd = folderWith({ 'map.json': MAP });
  mapkit(['play', 'map.json', '--plain', '--record', 'first.txt'], { cwd, input: 'север\n' });
  const recorded = textOf(cwd, 'first.txt');
  const old = folderWith({ 'map.json': MAP, 'map-win.transcript': cyrillic(recorded) });
  const run = (...flags) => mapkit(['test', 'map.json', ...flags], { cwd: old });
  expect(run('--update')).toMatchObject({ status: 2, stderr: expect.stringMatching(/not UTF-8.*--encoding/) });
  expect(run(...LABEL).status).toBe(0);
  expect(readFileSync(join(old, 'map-win.transcript'))).toEqual(cyrillic(recorded));
  expect(run('--update', ...LABEL).stderr).toContain('from windows-1251 to UTF-8');
  expect(textOf(old, 'map-win.transcript')).toBe(recorded);
});

test('the list of addresses is read with the label', async () => {
  const path = join(folderWith({ 'class.txt': cyrillic('оля@example.org\n') }), 'class.txt');
  await expect(readAllowList(path)).rejects.toThrow('--encoding');
  expect(await readAllowList(path, 'windows-1251')).toEqual(new Set(['оля@example.org']));
});
