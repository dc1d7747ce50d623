import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';
import { mapOf } from '../support/maps.js';
import { inTerminal } from '../support/tmux.js';

test('a full-screen game with an undo, a jump and an edit replays, though it was killed', async () => {
  const cwd = folderWith({ 'map.json': mapOf('start = shed!', 'start > win', 'start > lose') });
  const terminal = inTerminal(['play', 'map.json', '--record', 'map.transcript'], { cwd });
  await terminal.shows('This is start.');
  terminal.type('lose', 'undo', '/goto shed', 'start', '/describe A new start.', 'win');
  await terminal.shows('You win!');
  terminal.signal('SIGKILL');
  await terminal.shows('exit 137');
  expect(readFileSync(join(cwd, 'map.transcript'), 'utf8')).toMatch(/A new start.*@ undo.*@ set/s);
  expect(mapkit(['test', 'map.json'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 commands, ends in a win'),
  });
});
