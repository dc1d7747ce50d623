import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { expect } from 'vitest';
import { folderWith } from './cli.js';

// Debian keeps its interpreters in a folder that root's PATH lacks.
const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games`, LC_ALL: 'C.UTF-8' };

export function run(program, args, { cwd, input = '' }) {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input,
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
  if (error) throw error;
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

/** Compiles Inform 6 source, and gives a function that plays lines and returns the transcript. */
export function compile(source) {
  const cwd = folderWith({ 'game.inf': source });
  expect(run('inform6', ['game.inf', 'game.story'], { cwd })).not.toMatch(/warning/i);
  return (lines) => {
    const transcript = run('dfrotz', ['-m', '-q', '-w', '250', 'game.story'], {
      cwd,
      input: `${[...lines, 'quit', 'y'].join('\n')}\n`.replaceAll('\\', '\\\\'),
    });
    expect(transcript).not.toContain('Programming error');
    return transcript;
  };
}

export const outcomeOf = (transcript) =>
  /^You win!/m.test(transcript) ? 'won' : /^You lose\./m.test(transcript) ? 'lost' : 'playing';
