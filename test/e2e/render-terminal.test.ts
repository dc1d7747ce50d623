import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, ROOT } from '../support/cli.js';

const IN_A_TERMINAL = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';

test('a PNG goes down a pipe, but not to a terminal', () => {
  const command = [CLI, 'render', 'maps/starter.json', '--format', 'png'];
  const options = { cwd: ROOT, encoding: 'latin1' };
  expect(spawnSync(process.execPath, command, options).stdout.slice(0, 4)).toBe('\x89PNG');
  const { status, stdout } = spawnSync('python3', ['-c', IN_A_TERMINAL, process.execPath, ...command], options);
  expect([status, stdout.trim()]).toEqual([
    2,
    expect.stringMatching(/^mapkit: A PNG cannot be shown in a terminal\..*file\.$/),
  ]);
});
