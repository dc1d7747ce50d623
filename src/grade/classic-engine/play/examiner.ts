// The checks that run an engine: on the built-in maps and the instructor's, in a new scratch copy for each play.
import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type RunLimits, runProgram } from '../../../node/run-program.js';
import { withMap } from '../../../program/classic/command-line.js';
import { LONG_AGO } from '../../../program/classic/map-copy.js';
import { withoutPythonSleep } from '../../../program/guided/run/python-hook.js';
import type { Examiner, Work } from '../../check.js';
import { sourceOf } from '../../submissions/find-program.js';
import { builtInPlays, type MarkedPlay } from './built-in-maps.js';
import { type Concession, concessionsFor } from './concessions.js';
import { markPlays, type PlayRun } from './mark.js';
import { playsOnOwnMap } from './own-maps.js';
import { MARKED_RULES } from './rules.js';
import { changeIn, listFolder } from './written-files.js';

function placeMap(path: string, bytes: Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { recursive: true, force: true });
  writeFileSync(path, bytes);
  utimesSync(path, LONG_AGO, LONG_AGO);
}

/** The map lies beside the program and is named without a folder, as when students run their own. */
async function runPlay(
  work: Work,
  { file, script }: MarkedPlay,
  limits: RunLimits,
  { answers = 0, mapPath = file.name }: Concession,
): Promise<PlayRun> {
  const scratch = work.copy();
  const { folder, env } = scratch;
  try {
    for (const path of new Set([file.name, mapPath])) placeMap(join(folder, path), file.bytes);
    const before = listFolder(folder);
    const words = withMap(work.words, file.name.replace(/^-/, './-'));
    const input = `${file.name}\n`.repeat(answers) + script.commands.map((command) => `${command}\n`).join('');
    const run = await runProgram(words, input, limits, { folder, environment: withoutPythonSleep(scratch) });
    return { run, change: changeIn(folder, before) ?? changeIn(env.HOME!, new Map(), 'home folder') };
  } finally {
    scratch.remove();
  }
}

export const playExaminer: Examiner = {
  titles: MARKED_RULES,
  async prepare({ folder, maps = [] }) {
    const plays = builtInPlays();
    for (const name of maps) plays.push(...(await playsOnOwnMap(folder, name)));
    return (work) => {
      const concessions = concessionsFor(sourceOf(join(work.folder, work.file)));
      return markPlays(plays, work.seconds, (...how) => runPlay(work, ...how), concessions);
    };
  },
};
