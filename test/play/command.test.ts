import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runClassic } from '../../src/play/lines/classic.js';
import { readLines } from '../../src/play/lines/read-lines.js';
import { folderWith, mapkit } from '../support/cli.js';
import { mapOf, worldOf } from '../support/maps.js';

const MAP = mapOf('start = shed!', 'start > win', 'start > lose');
const NOISY = { ...MAP, start: { ...MAP.start, description: 'Red\x1b[31m\x9b\u2028.' } };

function play(map, flags, input = '') {
  const cwd = folderWith({ 'map.json': map });
  const result = mapkit(['play', 'map.json', ...flags], { cwd, input, env: { MAPKIT_DATA_DIR: join(cwd, 'data') } });
  return { ...result, wroteData: existsSync(join(cwd, 'data')) };
}

describe('--plain', () => {
  test('is the default through a pipe, reports first, and names the room on each turn', () => {
    const { status, stdout, stderr, wroteData } = play(MAP, [], 'win\r\nShed');
    expect([status, wroteData]).toEqual([0, false]);
    expect(stderr).toContain('winnable');
    expect(stdout).toBe(
      "[start]\nThis is start.\nExits: shed, win, lose.\n\n> win\n[start]\nYou aren't ready to go there yet.\n\n" +
        '> Shed\n[shed]\nThis is shed.\nExits: start.\n\n> \n',
    );
  });

  test('loses none of many lines, and stops at the win', () => {
    const { stdout } = play(MAP, ['--plain'], `${'shed\nstart\n'.repeat(7000)}win\nrestart\n`);
    expect(stdout).toMatch(/You win! You took 14,001 moves\.\n$/);
  });

  test('escapes control characters', () => {
    expect(play(NOISY, []).stdout).toContain('Red\\u001b[31m\\u009b\\u2028.');
  });
});

describe('--classic', () => {
  test('gives the bytes and nothing else', () => {
    expect(play(NOISY, ['--classic'], 'save\r\nlose\nshed\n')).toEqual({
      status: 0,
      stdout: `${NOISY.start.description}\n> You can't go that way.\n\n${NOISY.start.description}\n> This is lose.\n`,
      stderr: '',
      wroteData: false,
    });
  });

  test('escapes control characters on a terminal', async () => {
    const shown = [];
    await runClassic(worldOf(NOISY), { lines: [], write: (text) => shown.push(text), columns: 80 });
    expect(shown).toEqual(['Red\\u001b[31m\\u009b\\u2028.\n> ']);
  });
});

describe('--jsonl', () => {
  const recordsOf = (stdout) =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));

  test('answers each line with one line', () => {
    const { stdout } = play(NOISY, ['--jsonl'], '\nhelp\na\rb\u2028c\nshed\nundo\n');
    const records = recordsOf(stdout);
    expect(records.map(({ room }) => room)).toEqual(['start', 'start', 'start', 'start', 'shed', 'start']);
    expect(records[0].text).toContain(NOISY.start.description);
    expect(stdout).not.toMatch(/[\x9b\u2028]/);
    expect(records[4]).toEqual({
      room: 'shed',
      status: 'playing',
      text: 'shed\nThis is shed.\nExits: start.',
      exits: ['start'],
      items: [],
      inventory: [],
    });
  });

  test.each([
    ['give up', 'lost'],
    ['quit', 'quit'],
  ])('ends after %s', (line, ending) => {
    const { status, stdout } = play(MAP, ['--jsonl'], `${line}\nlook\n`);
    expect([status, ...recordsOf(stdout).map((record) => record.status)]).toEqual([0, 'playing', ending]);
    expect(stdout).not.toContain('Play again');
  });
});

test('--no-spoilers keeps warnings to itself, but not errors', () => {
  expect(play(mapOf('start > win', 'start > trap'), ['--no-spoilers']).stderr).toBe('');
  expect(play(mapOf('start > trap'), ['--no-spoilers']).stderr).toContain('no-win-room');
});

test('a draft with errors is played, unless --strict', () => {
  const draft = { ...MAP, shed: { ...MAP.shed, exits: { start: 'start', up: 'attic' } } };
  expect(play(draft, [], 'shed\n')).toMatchObject({ status: 0, stderr: expect.stringContaining('dangling-exit') });
  expect(play(draft, ['--strict'])).toMatchObject({ status: 1, stdout: '' });
});

test.each([
  [mapOf('hall > win'), [], 1, 'cannot be played'],
  [MAP, ['--plain', '--jsonl'], 2, 'cannot be used with'],
  [MAP, ['--difficulty', '4'], 2, 'beginner, intermediate or expert'],
  [MAP, ['--player', ' '], 2, 'not blank'],
])('refusal %#', (map, flags, status, words) => {
  expect(play(map, flags)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
});

test.each(['maps/gauntlet.json', 'maps/library.json'])('the walkthrough of %s wins it', (map) => {
  const { stdout: input } = mapkit(['solve', map, '--seed', '9']);
  const env = { MAPKIT_DATA_DIR: folderWith() };
  const { stdout } = mapkit(['play', map, '--seed', '9', '--player', 'Ann'], { input, env });
  expect(stdout).toContain('You win!');
  expect(stdout).not.toMatch(/^(Wrong|No,)/m);
});

test('lines are whole however the bytes arrive', async () => {
  const bytes = [...Buffer.from('\ufeffé\r\n\nlast')].map((byte) => Uint8Array.of(byte));
  const lines = [];
  for await (const line of readLines(bytes)) lines.push(line);
  expect(lines).toEqual(['é', '', 'last']);
});
