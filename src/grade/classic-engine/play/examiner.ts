// The checks that run an engine: on the built-in maps and the instructor's, in a new scratch copy for each play.
import { rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type RunLimits, runProgram } from '../../../node/run-program.js';
import { withMap } from '../../../program/classic/command-line.js';
import type { Examiner, Work } from '../../check.js';
import { builtInPlays, type MarkedPlay } from './built-in-maps.js';
import { markPlays, type PlayRun } from './mark.js';
import { playsOnOwnMap } from './own-maps.js';
import { MARKED_RULES } from './rules.js';
import { changeIn, listFolder } from './written-files.js';

/** The map is dated back, so that even a write of the same bytes shows, however coarse the file system's clock. */
const LONG_AGO = new Date('2000-01-01');

/** The map lies beside the program and is named without a folder, as when students run their own. */
async function runPlay({ file, script }: MarkedPlay, work: Work, limits: RunLimits): Promise<PlayRun> {
  const { folder, env, remove } = work.copy();
  try {
    const path = join(folder, file.name);
    rmSync(path, { recursive: true, force: true });
    writeFileSync(path, file.bytes);
    utimesSync(path, LONG_AGO, LONG_AGO);
    const before = listFolder(folder);
    const words = withMap(work.words, file.name.replace(/^-/, './-'));
    const input = script.commands.map((command) => `${command}\n`).join('');
    const run = await runProgram(words, input, limits, { folder, environment: env });
    return { run, change: changeIn(folder, before) };
  } finally {
    remove();
  }
}

export const playExaminer: Examiner = {
  titles: MARKED_RULES,
  async prepare({ folder, maps = [] }) {
    const plays = builtInPlays();
    for (const name of maps) plays.push(...(await playsOnOwnMap(folder, name)));
    return (work) => markPlays(plays, work.seconds, (play, limits) => runPlay(play, work, limits));
  },
};
