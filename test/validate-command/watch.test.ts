import { spawn } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, folderWith, mapkit } from '../support/cli.js';
import { broken, clean } from './maps.js';

function startWatch(files, ...args) {
  const cwd = folderWith(files);
  const child = spawn(process.execPath, [CLI, 'validate', '--watch', ...args], { cwd, env: { NO_COLOR: '1' } });
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (data) => {
      output += data;
    });
  }
  return {
    cwd,
    /** As editors do: by renaming a new file over the old. */
    save(name, content) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, `${name}.new`), JSON.stringify(content));
      renameSync(join(cwd, `${name}.new`), join(cwd, name));
    },
    async sees(text) {
      await expect.poll(() => output, { timeout: 30_000 }).toContain(text);
      output = '';
    },
  };
}

test('a file is followed through saves, removal and new settings', async () => {
  const { cwd, save, sees } = startWatch({ 'maps/a.json': clean }, 'maps/a.json');
  await sees('Watching');
  save('maps/a.json', broken);
  await sees('error unreachable-room');
  save('mapkit.config.json', { rule: {} });
  await sees('Did you mean "rules"?');
  save('mapkit.config.json', { rules: { 'unreachable-room': 'warning' } });
  await sees('warning unreachable-room');
  rmSync(join(cwd, 'maps'), { recursive: true });
  await sees('Cannot open');
  save('maps/a.json', clean);
  await sees('2 rooms');
});

test.each(['maps', 'maps/**/*.json'])('%s takes in a map in a new folder', async (pattern) => {
  const { save, sees } = startWatch({ 'maps/a.json': clean }, pattern);
  await sees('Watching');
  save('maps/new/b.json', broken);
  await sees('b.json:1:');
});

test('a bank is followed too', async () => {
  const rooms = { start: { exits: { on: { to: 'win', puzzle: 'word' } } }, win: { roomtype: 'win' } };
  const map = { mapkit: 1, rooms, puzzles: { word: { kind: 'hangman', bank: 'banks/words.txt' } } };
  const { save, sees } = startWatch({ 'a.json': map, 'banks/words.txt': 'lantern' }, 'a.json');
  await sees('Watching');
  save('banks/words.txt', 1234);
  await sees('invalid-puzzle');
});

test('standard input cannot be watched', () => {
  expect(mapkit(['validate', '-', '--watch'])).toMatchObject({ status: 2, stderr: expect.stringContaining('--watch') });
});
