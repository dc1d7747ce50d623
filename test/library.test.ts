import { expect, test } from 'vitest';
import * as core from '../src/core.js';
import * as library from '../src/index.js';
import { folderWith, mapkit } from './support/cli.js';
import { mapOf } from './support/maps.js';

const { generate, readMap, readMapFile, solve, startGame, step, UserError, validate } = library;

test('the exports are these and no others', () => {
  expect(Object.keys(library).sort()).toEqual([
    'UserError',
    'generate',
    'readMap',
    'readMapFile',
    'solve',
    'startGame',
    'step',
    'validate',
  ]);
});

test('the core has the same exports, but for files', () => {
  expect([...Object.keys(core), 'readMapFile'].sort()).toEqual(Object.keys(library).sort());
});

test('banks are handed in, or in Node found in a folder', async () => {
  const mapWith = (bank) => ({
    mapkit: 1,
    start: 'a',
    rooms: {
      a: { description: 'A.', exits: { north: { to: 'b', puzzle: 'door' } } },
      b: { description: 'B.', roomtype: 'win' },
    },
    puzzles: { door: { kind: 'hangman', bank } },
  });
  const said = async (entry, options, bank = 'words.txt') =>
    validate(await entry.readMap(mapWith(bank), options))
      .diagnostics.map(({ message }) => message)
      .join();
  const folder = folderWith({ 'words.txt': 'lantern\n' });
  expect(await said(library, { folder })).toBe('');
  expect(await said(core, { folder })).toContain('not among the "banks"');
  expect(await said(core, { banks: {} }, 'constructor')).toContain('not among the "banks"');
  for (const entry of [core, library]) {
    expect(await said(entry, { banks: { 'words.txt': '\ufefflantern\n' } })).toBe('');
    expect(await said(entry, { banks: { 'words.txt': Buffer.from('\ufefflantern', 'utf16le') } })).toBe('');
    expect(await said(entry, { folder, banks: { 'words.txt': Buffer.from('café', 'latin1') } })).toContain('not UTF-8');
  }
});

test('a generated map is validated, solved and won', async () => {
  const map = await readMap(generate({ shape: 'hex', rooms: 50, seed: 1 }));
  expect(validate(map)).toMatchObject({ rooms: 50, verdict: 'winnable', diagnostics: [] });
  expect(solve(map).moves.reduce(step, startGame(map)).status).toBe('won');
});

test('a report is what the command prints', async () => {
  const input = JSON.stringify(mapOf('start > win', 'start > pit', 'island'));
  const [printed] = JSON.parse(mapkit(['validate', '-', '--format', 'json'], { input }).stdout).files;
  expect(JSON.parse(JSON.stringify(validate(await readMap(input, { file: '<stdin>' }))))).toEqual(printed);
});

test('a turn can be stepped from twice', async () => {
  const first = startGame(await readMap(mapOf('start > win', 'start > lose')));
  expect([step(first, 'lose').status, step(first, 'win').status, first.status]).toEqual(['lost', 'won', 'playing']);
});

test('a turn has its counters, and remembers the command for "again"', async () => {
  const map = { mapkit: 1, counters: { n: { max: 5 } }, rooms: { start: { exits: { knock: { add: { n: 1 } } } } } };
  expect(['knock', 'again'].reduce(step, startGame(await readMap(map))).counters).toEqual({ n: 2 });
});

test('misuse is named', async () => {
  await expect(readMapFile('no such map.json')).rejects.toThrow(UserError);
  expect(() => validate(mapOf('start > win'))).toThrow(/readMap/);
  const broken = await readMap('{');
  expect([validate(broken).verdict, solve(broken).verdict]).toEqual(['invalid', 'invalid']);
  expect(() => startGame(broken)).toThrow(UserError);
});
