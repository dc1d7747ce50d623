import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';

const SHELLS = {
  bash: ['bash --norc --noprofile', 'source ./script'],
  zsh: ['zsh -f', 'autoload compinit; compinit -u -D; source ./script'],
  'zsh, from fpath': ['zsh -f', 'cp script _mapkit; fpath=($PWD $fpath); autoload compinit; compinit -u -D'],
  fish: ['fish --no-config --private', 'set fish_autosuggestion_enabled 0; source ./script'],
};

/** What is typed before Tab, and the arguments that the command then gets. */
const CASES = [
  ['valid', 'validate'],
  ['--vers', '--version'],
  ['help expl', 'help|explain'],
  ['validate --max-w', 'validate|--max-warnings'],
  ['validate --format sa', 'validate|--format|sarif'],
  ['validate --format=ju', 'validate|--format=junit'],
  ['validate --rule soft-lock=e', 'validate|--rule|soft-lock=error'],
  ['validate --rule geometry=off --strict a.json old', 'validate|--rule|geometry=off|--strict|a.json|old cave.json'],
  ['validate -o old', 'validate|-o|old cave.json'],
  ['validate --budget old', 'validate|--budget|old'],
  ['explain dang', 'explain|dangling-exit'],
  ['explain soft-lock dang', 'explain|soft-lock|dang'],
  ['completion fi', 'completion|fish'],
];

describe.each(Object.entries(SHELLS))('%s', (name, [start, load]) => {
  test('Tab completes commands, flags, choices and paths', async () => {
    const folder = folderWith({
      script: mapkit(['completion', name.split(',')[0]]).stdout,
      'old cave.json': '{}',
      // Stands in for the command, to show what the shell made of the line.
      'bin/mapkit': '#!/bin/sh\nIFS="|"; echo "got <$*>"\n',
    });
    execFileSync('chmod', ['+x', join(folder, 'bin/mapkit')]);
    const env = { PATH: `${join(folder, 'bin')}:${process.env.PATH}`, HOME: folder, HISTFILE: '', LANG: 'C.UTF-8' };
    const tmux = (...args) => execFileSync('tmux', ['-S', join(folder, 'tmux'), ...args], { env, encoding: 'utf8' });
    tmux('new-session', '-d', '-x', '160', '-y', '100', '-c', folder, start);
    onTestFinished(() => void tmux('kill-server'));
    const results = () => tmux('capture-pane', '-p').match(/(?<=got <).*(?=>$)/gm) ?? [];
    const waitFor = (count) => expect.poll(() => results().length, { timeout: 30_000 }).toBe(count);

    tmux('send-keys', `${load}; mapkit ready`, 'Enter');
    await waitFor(1);
    for (const [index, [typed]] of CASES.entries()) {
      tmux('send-keys', `mapkit ${typed}`, 'Tab', 'Enter');
      await waitFor(index + 2);
    }
    expect(results().slice(1)).toEqual(CASES.map(([, expected]) => expected));
  });
});
