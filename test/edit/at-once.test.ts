// Real processes that write one file at the same moment, or are killed as they do.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withFileLock } from '../../src/node/replace-file.js';
import { CLI, folderWith, mapkit, ROOT } from '../support/cli.js';

vi.setConfig({ testTimeout: 90_000 });

const MAP = JSON.stringify({
  mapkit: 1,
  rooms: { start: { exits: { n: 'end' }, mustvisit: 'false' }, end: { roomtype: 'win' } },
});

function start(cwd, ...args) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, stdio: 'ignore' });
  onTestFinished(() => child.kill('SIGKILL'));
  return { child, ended: once(child, 'close').then(([status, signal]) => status ?? signal) };
}

const link = (cwd, room, file = 'map.json', ...more) =>
  start(cwd, 'link', file, 'start', `to ${room}`, room, '--one-way', ...more).ended;
const roomsIn = (cwd) => JSON.parse(readFileSync(join(cwd, 'map.json'), 'utf8')).rooms;

/** A process that is half-way through replacing map.json. */
async function writer(cwd) {
  const run = start(cwd, 'generate', 'grid', '--rooms', '200000', '-o', 'map.json', '--force');
  await vi.waitUntil(() => readdirSync(cwd).some((name) => name.endsWith('.tmp')), { timeout: 60_000, interval: 5 });
  return run;
}

test('six links at once are all in the file', async () => {
  const cwd = folderWith({ 'map.json': MAP });
  expect(await Promise.all([...'abcdef'].map((room) => link(cwd, room)))).toEqual(Array(6).fill(0));
  expect(Object.keys(roomsIn(cwd)).sort()).toEqual([...'abcde', 'end', 'f', 'start']);
  expect(readdirSync(cwd)).toEqual(['map.json']);
});

test('every edit is in the file, whatever the command and the path', async () => {
  const cwd = folderWith({ 'map.json': MAP });
  symlinkSync('map.json', join(cwd, 'alias.json'));
  const statuses = await Promise.all([
    ...['a', 'b', 'c'].map((room) => link(cwd, room)),
    ...['d', 'e'].map((room) => link(cwd, room, 'alias.json')),
    link(cwd, 'f', 'map.json', '-o', 'alias.json', '--force'),
    start(cwd, 'rename', 'map.json', 'end', 'finish').ended,
    start(cwd, 'fmt', 'map.json').ended,
    start(cwd, 'validate', '--fix', 'map.json').ended,
    start(cwd, 'convert', 'map.json', '-o', 'map.json', '--force').ended,
  ]);
  expect(statuses).toEqual(Array(10).fill(0));
  expect(Object.keys(roomsIn(cwd)).sort()).toEqual([...'abcdef', 'finish', 'start']);
  expect(roomsIn(cwd).start.mustvisit).toBe(false);
  expect(readdirSync(cwd).sort()).toEqual(['alias.json', 'map.json']);
});

test('of several that would make one new file, one does', async () => {
  const cwd = folderWith();
  const statuses = await Promise.all([1, 2, 3, 4].map(() => start(cwd, 'init').ended));
  expect(statuses.sort()).toEqual([0, 2, 2, 2]);
});

test('a holder keeps its lock through long synchronous work', async () => {
  const cwd = folderWith({ 'map.json': MAP });
  let linked: unknown;
  await withFileLock(join(cwd, 'map.json'), (replace) => {
    linked = link(cwd, 'a');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6000);
    return replace([MAP.replaceAll('end', 'finish')]);
  });
  expect(await linked).toBe(0);
  expect(Object.keys(roomsIn(cwd))).toEqual(['start', 'finish', 'a']);
});

test('after a kill the file is whole, all who wait go on, and nothing is left', async () => {
  const cwd = folderWith({ 'map.json': MAP });
  const { child, ended } = await writer(cwd);
  child.kill('SIGKILL');
  await ended;
  expect(readdirSync(cwd)).toHaveLength(3);
  expect(await Promise.all([...'abcd'].map((room) => link(cwd, room)))).toEqual([0, 0, 0, 0]);
  expect(Object.keys(roomsIn(cwd)).sort()).toEqual([...'abcd', 'end', 'start']);
  expect(readdirSync(cwd)).toEqual(['map.json']);
});

test('writing another file clears up after a kill too', async () => {
  const cwd = folderWith({ '.mapkit-notes.tmp': 'mine' });
  const { child, ended } = await writer(cwd);
  child.kill('SIGKILL');
  await ended;
  for (const name of readdirSync(cwd)) utimesSync(join(cwd, name), 0, 0);
  expect(mapkit(['init', 'other.json'], { cwd }).status).toBe(0);
  expect(readdirSync(cwd).sort()).toEqual(['.mapkit-notes.tmp', 'other.json']);
});

test('Ctrl+C leaves nothing', async () => {
  const cwd = folderWith({ 'map.json': MAP });
  const { child, ended } = await writer(cwd);
  child.kill('SIGINT');
  expect(await ended).toBe('SIGINT');
  expect([readdirSync(cwd), readFileSync(join(cwd, 'map.json'), 'utf8')]).toEqual([['map.json'], MAP]);
});

test('a writer that was suspended fails, and does not overwrite what came after', async () => {
  const cwd = folderWith({ 'map.json': MAP });
  const { child, ended } = await writer(cwd);
  child.kill('SIGSTOP');
  expect(await link(cwd, 'a')).toBe(0);
  child.kill('SIGCONT');
  expect(await ended).toBe(2);
  expect([Object.keys(roomsIn(cwd)), readdirSync(cwd)]).toEqual([['start', 'end', 'a'], ['map.json']]);
});

test('validate loads the lock library only to write', () => {
  const cwd = folderWith({ 'map.json': MAP });
  for (const name of ['dist', 'package.json']) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  const scripts = readdirSync(join(cwd, 'dist'), { recursive: true }).filter((name) => /\.c?js$/.test(name));
  for (const path of scripts.map((name) => join(cwd, 'dist', name))) {
    if (readFileSync(path, 'utf8').includes('Lock file is already being held')) writeFileSync(path, 'throw "loaded"');
  }
  for (const launcher of ['dist/mapkit.cjs', 'dist/cli.js']) {
    const run = (...args) => spawnSync(process.execPath, [launcher, 'validate', ...args], { cwd, encoding: 'utf8' });
    expect(run('map.json')).toMatchObject({ stdout: expect.stringContaining('winnable'), stderr: '' });
    expect(run('map.json', '--fix').stderr).toContain('loaded');
  }
});

test('in a read-only folder an edit is refused, and one that changes nothing is not', ({ skip }) => {
  const cwd = folderWith({ 'map.json': MAP });
  chmodSync(join(cwd, 'map.json'), 0o666);
  // Root may write anywhere, and another user may not be able to reach this checkout.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  skip(spawnSync(process.execPath, ['--version'], { cwd: '/', ...user }).status !== 0, 'Only root can run this Node.');
  for (const name of ['dist', 'package.json']) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  const run = (...args) =>
    spawnSync(process.execPath, ['dist/mapkit.cjs', 'link', 'map.json', ...args], { cwd, encoding: 'utf8', ...user });
  chmodSync(cwd, 0o555);
  const [refused, needless] = [run('start', 's', 'yard'), run('start', 'n', 'end')];
  chmodSync(cwd, 0o700);
  expect(refused).toMatchObject({ status: 2, stderr: 'mapkit: Cannot write "map.json": permission is denied.\n' });
  expect(needless.status).toBe(0);
});
