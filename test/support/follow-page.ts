import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CLI, folderWith, ROOT } from './cli.js';
import { GIT_SETTINGS } from './git.js';
import { blocksOf, commandsOf } from './markdown.js';

/** Standard error and output may interleave in any way. */
const linesOf = (text) =>
  text
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .sort();

/** npm is run by test/e2e/install.test.ts, and the editor's server, which runs until stopped, by test/e2e/editor. */
const RUN_ELSEWHERE = /^(npm |mapkit edit (?!--page))/;

/** Runs the commands of a page, checks that they print what it shows, and says how many there were. */
export function followPage(page) {
  const cwd = folderWith();
  cpSync(join(ROOT, 'maps'), join(cwd, 'maps'), { recursive: true });
  const env = {
    ...process.env,
    FORCE_COLOR: undefined,
    ...GIT_SETTINGS,
    LC_ALL: 'C.UTF-8',
    TERM: 'xterm',
    MAPKIT_DATA_DIR: folderWith(),
  };
  const withCli = (command) => command.replace(/(?<=^|\| )mapkit /g, () => `"${process.execPath}" "${CLI}" `);
  let printed = '';
  let ran = 0;
  for (const block of blocksOf(page)) {
    if (block.file) writeFileSync(join(cwd, block.file), block.content);
    if (block.language === 'text') expect(linesOf(printed)).toEqual(linesOf(block.content));
    printed = '';
    for (const { command, status } of commandsOf(block).filter(({ command }) => !RUN_ELSEWHERE.test(command))) {
      const result = spawnSync(withCli(command), { shell: true, cwd, env, input: '', encoding: 'utf8' });
      expect(result.status, `${command}\n${result.stderr}`).toBe(status);
      printed += result.stdout + result.stderr;
      ran++;
    }
  }
  return ran;
}
