import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { CLI, folderWith, ROOT } from './cli.js';

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Runs the built command in a real terminal, on a tmux server of its own. When the command ends, the terminal shows
 * `exit STATUS`, and then `restored` if its settings are as they were.
 */
export function inTerminal(args, { columns = 80, rows = 24, cwd = ROOT, env = {}, nodeArgs = [] } = {}) {
  // Hooks run last first, so the server stops before the folder with its socket goes.
  const folder = folderWith();
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...words], { encoding: 'utf8' });
  const settings = Object.entries({
    LC_ALL: 'C.UTF-8',
    NO_COLOR: '',
    FORCE_COLOR: '',
    MAPKIT_DATA_DIR: folder,
    ...env,
  });
  const command = [
    'env',
    ...settings.map(([name, value]) => `${name}=${value}`),
    process.execPath,
    ...nodeArgs,
    CLI,
    ...args,
  ];
  const script = [
    'before=$(stty -g)',
    `sh -c 'echo $$ > "$0"; exec "$@"' ${[join(folder, 'pid'), ...command].map(quoted).join(' ')}`,
    'echo "exit $?"',
    '[ "$(stty -g)" = "$before" ] && echo restored',
    'exec cat',
  ].join('\n');
  tmux(
    'set',
    '-g',
    'status',
    'off',
    ';',
    'new-session',
    '-d',
    '-x',
    `${columns}`,
    '-y',
    `${rows}`,
    '-c',
    cwd,
    'sh',
    '-c',
    script,
  );
  onTestFinished(() => void tmux('kill-server'));

  const text = (...flags) => tmux('capture-pane', '-p', ...flags);
  return {
    text,
    /** Waits until the screen matches. */
    shows: (expected) => expect.poll(() => text(), { timeout: 60_000, interval: 50 }).toMatch(expected),
    press: (...keys) => tmux('send-keys', ...keys),
    /** Sends all the lines at once, as a paste does. */
    type: (...lines) => tmux('send-keys', '-l', '--', lines.map((line) => `${line}\r`).join('')),
    resize: (width, height) => tmux('resize-window', '-x', `${width}`, '-y', `${height}`),
    signal: (name) => process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), name),
    /** The cursor's column and row, from 0. */
    cursor: () => tmux('display', '-p', '#{cursor_x} #{cursor_y}').trim(),
    /** Whether the alternate screen is on, the cursor is shown and lines wrap. */
    modes: () => tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim(),
  };
}
