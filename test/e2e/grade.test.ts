import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults } from '../support/accessibility.js';
import { launchChromium } from '../support/chromium.js';
import { CLI, folderWith, mapkit } from '../support/cli.js';
import { blocksOf, commandsOf } from '../support/markdown.js';
import { CLASSIC_ENGINE, LANTERN_GAME, LANTERN_MAP, MOVING_GAME } from '../support/student-games.js';
import { inTerminal } from '../support/tmux.js';

const NEVER_MOVES = MOVING_GAME.replace('here = rooms', 'there = rooms');

function classFor(template, files) {
  const cwd = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`submissions/${name}`, text])),
  );
  if (template) mapkit(['grade', '--init', template, '-o', 'rubric.json'], { cwd });
  return cwd;
}

/** For each student, the checks that did not pass. */
function faultsIn(cwd, rubric = 'rubric.json') {
  const { stdout } = mapkit(['grade', rubric, 'submissions', '--format', 'json'], { cwd });
  const faultsOf = (checks) =>
    checks.filter(({ status }) => status !== 'passed').map(({ id, status }) => `${id} ${status}`);
  return Object.fromEntries(JSON.parse(stdout).submissions.map(({ name, checks }) => [name, faultsOf(checks)]));
}

test("the manual's commands and rubric work", () => {
  const cwd = classFor(undefined, { 'ann/game.py': MOVING_GAME, 'bob/game.py': NEVER_MOVES });
  const blocks = blocksOf('docs/grading.md');
  for (const { command } of blocks.flatMap(commandsOf))
    expect(mapkit(command.split(' ').slice(1), { cwd }).status, command).toBe(0);
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toMatch(/"ann",100,100,0,.*\r\n"bob",60,100,0,/);
  expect(readdirSync(join(cwd, 'feedback'))).toEqual(['ann.html', 'bob.html']);

  const { file, content } = blocks.find((block) => block.file);
  writeFileSync(join(cwd, file), content);
  expect(faultsIn(cwd, file)).toEqual({ ann: [], bob: ['game-exits failed'] });
});

test('room-dictionary takes points only for what is wrong', () => {
  const cwd = classFor('room-dictionary', {
    'crashes/game.py': MOVING_GAME.replace(' and line[3:] in rooms[here]', ''),
    'once/game.py': MOVING_GAME.replace('while True:', 'for turn in [1]:'),
    'silent/game.py': MOVING_GAME.replace("print('You are in the', here)", 'pass'),
    'stays/game.py': MOVING_GAME.replace("== 'exit'", "== 'quit'"),
    'unfinished/game.py': MOVING_GAME.replace('while True:', 'while True'),
  });
  expect(faultsIn(cwd)).toEqual({
    crashes: ['game-refusal failed'],
    once: expect.arrayContaining(['game-exits inconclusive']),
    silent: expect.arrayContaining(['game-shows-room failed']),
    stays: ['game-quit failed'],
    unfinished: ['game-shows-room', 'game-exits', 'game-refusal', 'game-quit'].map((id) => `${id} failed`),
  });
});

test('console-game marks a Python game, or a map alone', () => {
  const cwd = classFor('console-game', {
    'map/map.json': LANTERN_MAP,
    'no-help/game.py': LANTERN_GAME.replace("== 'help'", "== 'aid'"),
    'python/game.py': LANTERN_GAME,
  });
  expect(faultsIn(cwd)).toEqual({ map: [], 'no-help': ['game-help failed'], python: [] });
});

test('console-game marks a program in another language by the map beside it', () => {
  const program = `import { spawnSync } from 'node:child_process';
spawnSync(process.execPath, [${JSON.stringify(CLI)}, 'play', process.argv[2]], { stdio: 'inherit' });`;
  const cwd = classFor('console-game', { 'ann/game.mjs': program, 'ann/data/world.json': LANTERN_MAP });
  const path = join(cwd, 'rubric.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace('*.py', '*.mjs').replace('python3', 'node'));
  expect(faultsIn(cwd)).toEqual({ ann: [] });
});

test('classic-engine marks a misnamed file', () => {
  const cwd = classFor('classic-engine', { 'ann/Adventure.py': CLASSIC_ENGINE });
  expect(faultsIn(cwd)).toEqual({ ann: ['file-exists failed'] });
});

test('a page of feedback is accessible, fits a phone and loads nothing', async () => {
  const cwd = classFor('console-game', {
    'ann/game.py': LANTERN_GAME.replace(' and not lit', ' and False')
      .replace('bright', 'dark')
      .replace("== 'help'", "== 'aid'"),
  });
  mapkit(['grade', 'rubric.json', 'submissions', '--feedback', 'feedback'], { cwd });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(join(cwd, 'feedback/ann.html')).href);
  expect(await page.innerText('main')).toMatch(/not final.*set aside.*failed.*> help/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(requests).toHaveLength(1);
});

test('a terminal shows progress, and Ctrl-C ends the programs and removes their copies', async () => {
  const [temporary, pids] = [folderWith(), folderWith()];
  const hang = `import os\nopen(${JSON.stringify(pids)} + '/' + str(os.getpid()), 'w')\nwhile True: pass\n`;
  const cwd = classFor('room-dictionary', { 'ann/game.py': hang, 'bob/game.py': hang });
  const env = { TMPDIR: temporary, NODE_DISABLE_COMPILE_CACHE: '1' };
  const terminal = inTerminal(['grade', 'rubric.json', 'submissions'], { cwd, env });
  await terminal.shows(/\[-+\] +0% Marked 0 of 2/);
  await expect.poll(() => readdirSync(pids), { timeout: 60_000 }).not.toEqual([]);
  terminal.signal('SIGINT');
  await terminal.shows(/exit 130/);
  const isRunning = (pid) => {
    try {
      return process.kill(Number(pid), 0);
    } catch {
      return false;
    }
  };
  await expect
    .poll(() => [...readdirSync(pids).filter(isRunning), ...readdirSync(temporary)], { timeout: 30_000 })
    .toEqual([]);
});
