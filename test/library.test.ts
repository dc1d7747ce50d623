import { expect, test } from 'vitest';
import * as library from '../src/index.js';
import { mapkit } from './support/cli.js';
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

test('misuse is named', async () => {
  await expect(readMapFile('no such map.json')).rejects.toThrow(UserError);
  expect(() => validate(mapOf('start > win'))).toThrow(/readMap/);
  const broken = await readMap('{');
  expect([validate(broken).verdict, solve(broken).verdict]).toEqual(['invalid', 'invalid']);
  expect(() => startGame(broken)).toThrow(UserError);
});
