import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, folderWith, mapkit, ROOT } from '../../support/cli.js';

const read = (name) => readFileSync(join(ROOT, 'test/program/guided/fixtures', name), 'utf8');
const FILES = { 'maps/mill.json': read('mill.json'), 'mill.cjs': read('mill.cjs') };
const node = (words) => `"${process.execPath}" ${words}`;

test('a failure exits 1 and shows its lines, and nothing is left behind', () => {
  const [cwd, temporary] = [folderWith(FILES), folderWith()];
  const args = ['test', 'maps/mill.json', '--engine', node('mill.cjs saves no-quit')];
  const { status, stdout } = mapkit(args, { cwd, env: { TMPDIR: temporary } });
  expect(status).toBe(1);
  expect(stdout).toContain('failed quit: It offers "quit". The game goes on after "quit".\n  typed: quit\n');
  expect(stdout).toContain('  | > quit\n  | Eh?\n');
  expect(stdout).toContain('6 checks, 5 passed, 1 failed.');
  expect(readdirSync(cwd).sort()).toEqual(['maps', 'mill.cjs']);
  expect(readdirSync(temporary).filter((name) => name.startsWith('mapkit-'))).toEqual([]);
});

test('the program has its modules, packages and data, and a copy of a map from elsewhere', () => {
  const start = `require('fs').writeFileSync(process.argv[2], require('words') + require('fs').readFileSync('data/a'));
    require('./mill.cjs');`;
  const folder = folderWith({
    'mill.json': read('mill.json'),
    'game/src/start.cjs': start,
    'game/src/mill.cjs': read('mill.cjs'),
    'game/data/a': '',
    'game/node_modules/words/index.js': 'module.exports = "";',
  });
  const args = ['test', '../mill.json', '--engine', node('src/start.cjs {map} odd-ending'), '--format', 'json'];
  const { status, stdout } = mapkit(args, { cwd: join(folder, 'game') });
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { passed: 5, failed: 0, inconclusive: 1 }]);
  expect(readFileSync(join(folder, 'mill.json'), 'utf8')).toBe(read('mill.json'));
  expect(existsSync(join(folder, 'game/node_modules/words/index.js'))).toBe(true);
});

test('a flag asks for guided play of a classic map', () => {
  const rooms = {
    start: { description: 'A yard.', exits: { east: 'end' } },
    end: { description: '', roomtype: 'win' },
  };
  const cwd = folderWith({ 'map.json': rooms, 'broken.cjs': 'throw new RangeError("no \\x1b[31mgame")' });
  const args = ['test', 'map.json', '--engine', node('broken.cjs'), '--move', 'n', '--format', 'junit'];
  const { status, stdout } = mapkit(args, { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain('<failure message="It crashes as it starts: &quot;RangeError: no game&quot;.">');
});

test.each([
  [['--move', 'n'], /--move is for --engine/],
  [['--engine', 'node', '--win-text', ' '], /must not be empty/],
  [['--engine', 'node', '--before', 'a\nb'], /must be one line/],
  [['--engine', 'no-such-program-here {map}'], /there is no such program/],
])('%j is refused', (flags, message) => {
  const { status, stderr } = mapkit(['test', 'maps/mill.json', ...flags], { cwd: folderWith(FILES) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.runIf(process.platform === 'linux')('Ctrl-C leaves no process and no copy', async () => {
  const [temporary, signals] = [folderWith(), folderWith()];
  const file = join(signals, 'pid');
  const parent = `const { pid } = require('child_process').spawn('sleep', ['600']);
    require('fs').writeFileSync(process.argv[2], pid + '\\n');`;
  const cwd = folderWith({ ...FILES, 'parent.cjs': parent });
  const args = [CLI, 'test', 'maps/mill.json', '--engine', node(`parent.cjs "${file}"`), '--timeout', '100'];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR: temporary } });
  await expect.poll(() => readFileSync(file, 'utf8'), { timeout: 60_000 }).toMatch(/\n/);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  const stat = `/proc/${Number(readFileSync(file, 'utf8'))}/stat`;
  await expect.poll(() => !existsSync(stat) || /\) Z/.test(readFileSync(stat, 'utf8')), { timeout: 10_000 }).toBe(true);
  expect(readdirSync(temporary).filter((name) => name.startsWith('mapkit-'))).toEqual([]);
});
