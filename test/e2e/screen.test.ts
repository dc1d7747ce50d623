import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';
import { inTerminal } from '../support/tmux.js';

const LIGHTHOUSE = ['play', 'maps/lighthouse.json'];
const READY = /@ you.*Can be won in/s;

test.each([
  ['quit', (terminal) => terminal.type('quit'), /Goodbye\.\nexit 0/],
  ['Ctrl-C', (terminal) => terminal.press('C-c'), 'exit 0'],
  ['Ctrl-D', (terminal) => terminal.press('C-d'), 'exit 0'],
  ['SIGTERM', (terminal) => terminal.signal('SIGTERM'), 'exit 143'],
  ['SIGHUP', (terminal) => terminal.signal('SIGHUP'), 'exit 129'],
  ['a crash', (terminal) => terminal.signal('SIGUSR2'), /fault in mapkit.*Planted.*exit 2/s],
])('the terminal is restored after %s', async (_, leave, lastWords) => {
  const folder = folderWith({ 'crash.cjs': "process.on('SIGUSR2', () => { throw new Error('Planted'); });" });
  const terminal = inTerminal(LIGHTHOUSE, { nodeArgs: ['--require', join(folder, 'crash.cjs')] });
  await terminal.shows(READY);
  expect(terminal.modes()).toBe('1 1 0');
  leave(terminal);
  await terminal.shows('restored');
  expect(terminal.text()).toMatch(lastWords);
  expect(terminal.modes()).toBe('0 1 1');
});

test('a pasted walkthrough wins the 1,000-room hex map, with CI set', async () => {
  const moves = mapkit(['solve', 'maps/nightmare.json']).stdout.trim().split('\n');
  const terminal = inTerminal(['play', 'maps/nightmare.json'], { env: { CI: 'true' } });
  await terminal.shows(/█ {3}@ {3}█.*Can be won in/s);
  terminal.type(...moves);
  await terminal.shows(`You win! You took ${moves.length} moves.`);
});

test.each([
  { DEV: 'true' },
  { NODE_ENV: 'development' },
  { INK_SCREEN_READER: 'true' },
  { CONTINUOUS_INTEGRATION: 'true' },
  { KITTY_WINDOW_ID: '1', TERM_PROGRAM: 'WezTerm' },
])('%j, which Ink or React would heed, changes nothing', async (env) => {
  const terminal = inTerminal(LIGHTHOUSE, { env });
  await terminal.shows(/^─.{77}─\n(.*\n){21}F1 help/);
  await terminal.shows(READY);
  terminal.type('quit');
  await terminal.shows(/Goodbye\.\nexit 0\nrestored/);
});

test('follows resizing', async () => {
  const terminal = inTerminal(LIGHTHOUSE);
  await terminal.shows(READY);
  terminal.resize(140, 40);
  await terminal.shows(/^─.{137}─\n.*║ +start +╟/s);
  terminal.resize(40, 10);
  await terminal.shows(/^─ lighthouse\.json.{21}─\n(.*\n){7}>\n\n$/);
  terminal.resize(80, 24);
  await terminal.shows(/^─.{77}─\n(.*\n){21}F1 help/);
});

test('keeps the cursor at the prompt, and the rows in place', async () => {
  const terminal = inTerminal(LIGHTHOUSE);
  await terminal.shows(READY);
  terminal.type('n');
  await terminal.shows('1 move');
  terminal.press('a', '語', 'b');
  await terminal.shows(/^─.{77}─\n(.*\n){20}> a語b\nF1 help.*\n\n$/);
  await expect.poll(terminal.cursor).toBe('6 21');
  terminal.press('Left', 'Left');
  await expect.poll(terminal.cursor).toBe('3 21');
  terminal.resize(70, 20);
  await expect.poll(terminal.cursor).toBe('3 17');
  terminal.press('DC', 'BSpace');
  await terminal.shows(/^─.{67}─\n(.*\n){16}> b\nF1 help.*\n\n$/);
});

test('keeps the scroll-back when the terminal shrinks', async () => {
  const folder = folderWith({
    'earlier.cjs': "if (require('node:worker_threads').isMainThread) console.log('Earlier' + '\\n'.repeat(50));",
  });
  const terminal = inTerminal(LIGHTHOUSE, { nodeArgs: ['--require', join(folder, 'earlier.cjs')] });
  await terminal.shows(READY);
  terminal.resize(70, 12);
  await terminal.shows(/^─.{67}─\n(.*\n){9}F1 help/);
  terminal.type('quit');
  await terminal.shows('restored');
  expect(terminal.text('-S', '-')).toContain('Earlier');
});

test.each([
  [{}, true],
  [{ CI: 'true' }, true],
  [{ NO_COLOR: '1' }, false],
])('with %j, colour is %s', async (env, isColoured) => {
  const terminal = inTerminal(LIGHTHOUSE, { env });
  await terminal.shows(READY);
  expect(terminal.text('-e').includes('\x1b[')).toBe(isColoured);
});

test('falls back to ASCII in the C locale', async () => {
  const terminal = inTerminal(['play', 'maps/nightmare.json'], { env: { LC_ALL: 'C' } });
  await terminal.shows(/\| {3}@ {3}\|.*Can be won in/s);
  expect(terminal.text()).toMatch(/^[ -~\n]+$/);
});

test('a ten-room game is built from init, reloaded and won', async () => {
  const cwd = folderWith();
  mapkit(['init', 'game.json'], { cwd });
  const terminal = inTerminal(['play', 'game.json'], { cwd });
  await terminal.shows(READY);
  const digs = ['west pantry', 'down cellar', 'east crypt', 'south well', 'west tunnel', 'up shed', 'west orchard'];
  terminal.type(...digs.flatMap((dig) => [`/dig ${dig}`, dig.split(' ')[0], `/describe The ${dig.split(' ')[1]}.`]));
  terminal.type('/mark mustvisit', 'restart');
  await terminal.shows(/1\/10 rooms.*Can be won in 18 moves/s);
  expect(mapkit(['validate', '--strict', 'game.json'], { cwd }).status).toBe(0);

  const path = join(cwd, 'game.json');
  const good = readFileSync(path, 'utf8');
  terminal.type('/walk orchard');
  await terminal.shows('orchard  Exits');
  writeFileSync(path, good.slice(0, -9));
  await terminal.shows('File broken');
  writeFileSync(`${path}.new`, good.replace('The orchard.', 'Apples everywhere.'));
  renameSync(`${path}.new`, path);
  await terminal.shows(/Apples everywhere\..*orchard {2}Exits/s);
  terminal.type('/walk study', 'take key', 'w', 'n');
  await terminal.shows('You win!');
});

test('the gauntlet is failed, left, resumed, and won with /solve as a trial run', async () => {
  const env = { MAPKIT_DATA_DIR: folderWith() };
  const args = ['play', 'maps/gauntlet.json', '--seed', '5'];
  const answers = mapkit(['solve', 'maps/gauntlet.json', '--seed', '5']).stdout.trim().split('\n');

  const first = inTerminal(args, { env });
  await first.shows('What is your name?');
  first.type('Ada Lovelace', 'expert', ...answers.slice(0, 3));
  await first.shows('Stage 2: Git  Exits');
  first.type('pass', 'pass', 'pass');
  await first.shows('Try again?');
  first.type('no');
  await first.shows(/saved.*exit 0/s);

  const second = inTerminal([...args, '--player', 'Ada Lovelace'], { env, columns: 240 });
  await second.shows('Stage 2: Git  Exits');
  second.type('/solve');
  await second.shows('Show it? (yes or no)');
  second.type('yes');
  await second.shows(/Can be won in 2 moves: .*You have been told/s);
  const story = second.text().replace(/ *│.*\n/g, ' ');
  second.type(.../Can be won in 2 moves: (.*?)\. \W*You have been told/.exec(story)[1].split(', '));
  await second.shows(/You win!.*This was a trial run/s);
  expect(mapkit(['winners', 'maps/gauntlet.json'], { env }).stdout).toBe('');
});
