import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLASSIC_STARTER, FULL_STARTER } from '../../src/edit/starter.js';
import { folderWith, mapkit } from '../support/cli.js';
import { reportOf } from '../support/maps.js';

const textOf = (cwd, file) => readFileSync(join(cwd, file), 'utf8');
const squashed = JSON.stringify(JSON.parse(CLASSIC_STARTER));
const PYTHON = "rooms = {'Hall': {'South': 'Yard'}, 'Yard': {'North': 'Hall'}}\n";

test.each([FULL_STARTER, CLASSIC_STARTER])('a starter is winnable and has no finding of any level', async (text) => {
  expect(await reportOf(text, { verbose: true })).toMatchObject({ verdict: 'winnable', diagnostics: [] });
});

test('init writes a starter, and replaces nothing unasked', () => {
  const cwd = folderWith();
  expect(mapkit(['init'], { cwd }).status).toBe(0);
  expect(mapkit(['init', '--classic', 'map.json'], { cwd }).status).toBe(2);
  expect(textOf(cwd, 'map.json')).toBe(FULL_STARTER);
  expect(mapkit(['init', '--classic', '--force'], { cwd }).status).toBe(0);
  expect(textOf(cwd, 'map.json')).toBe(CLASSIC_STARTER);
});

test('fmt checks and formats the maps of a folder, and nothing else in it', () => {
  const others = { 'package.json': '{"name":"x","dependencies":{}}', 'game.py': PYTHON };
  const cwd = folderWith({ 'a.json': squashed, 'b.json': FULL_STARTER, ...others });
  expect(mapkit(['fmt', '--check', '.'], { cwd })).toMatchObject({ status: 1, stdout: 'a.json\n' });
  expect(textOf(cwd, 'a.json')).toBe(squashed);
  expect(mapkit(['fmt', '.'], { cwd }).status).toBe(0);
  expect(textOf(cwd, 'a.json')).toBe(CLASSIC_STARTER);
  for (const [file, text] of Object.entries(others)) expect(textOf(cwd, file)).toBe(text);
  expect(mapkit(['fmt', '--check', '.'], { cwd })).toMatchObject({ status: 0, stdout: '' });
});

test('fmt goes on after a broken file', () => {
  const cwd = folderWith({ 'a.json': '{"start": {', 'b.json': squashed });
  expect(mapkit(['fmt', '.'], { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining('a.json:1:11') });
  expect([textOf(cwd, 'a.json'), textOf(cwd, 'b.json')]).toEqual(['{"start": {', CLASSIC_STARTER]);
});

test('standard input goes to standard output', () => {
  expect(mapkit(['fmt', '-'], { input: squashed })).toEqual({ status: 0, stdout: CLASSIC_STARTER, stderr: '' });
  const { stdout } = mapkit(['rename', '-', 'study', 'den'], { input: squashed });
  expect(stdout).toBe(squashed.replaceAll('"study"', '"den"'));
});

test('rename takes the kind of thing from a flag', () => {
  const mapWith = (flag) =>
    JSON.stringify({ mapkit: 1, sandbox: true, rooms: { start: { exits: { on: { set: [flag] } } } } });
  const input = mapWith('start');
  expect(mapkit(['rename', '-', '--flag', 'start', 'begun'], { input }).stdout).toBe(mapWith('begun'));
  expect(mapkit(['rename', '-', '--flag', '--item', 'start', 'begun'], { input }).status).toBe(2);
});

test('link edits in place, keeping comments and layout', () => {
  const before = `// Mine\n${CLASSIC_STARTER}`;
  const cwd = folderWith({ 'map.json': before });
  expect(mapkit(['link', 'map.json', 'study', 'u', 'loft'], { cwd }).status).toBe(0);
  const loft =
    '"description": "",\n    "exits": { "down": "study" },\n    "roomtype": "normal",\n    "mustvisit": false';
  expect(textOf(cwd, 'map.json')).toBe(
    before
      .replace('"west": "start"', '"west": "start", "up": "loft"')
      .replace(/\n}\n$/, `,\n  "loft": {\n    ${loft}\n  }\n}\n`),
  );
});

test.each([
  ['map.json', squashed, ['link', 'map.json', 'start', 'east', 'shed'], 'already has an exit'],
  ['game.py', PYTHON, ['rename', 'game.py', 'Hall', 'Den'], 'work on a copy: mapkit convert'],
  ['package.json', '{"dependencies":{}}', ['fmt', '.'], 'No classic or full map'],
])('%s is untouched by a refusal', (file, text, args, words) => {
  const cwd = folderWith({ [file]: text });
  expect(mapkit(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(textOf(cwd, file)).toBe(text);
});
