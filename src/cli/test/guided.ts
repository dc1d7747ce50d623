import type { ReadOptions } from '../../formats/source.js';
import { statOf } from '../../node/files.js';
import { wordsOf } from '../../program/classic/command-line.js';
import { checkProgram } from '../../program/guided/check-program.js';
import { launchOf } from '../../program/guided/launch.js';
import { planPlays } from '../../program/guided/plan.js';
import { guidedRecord, guidedSuite, guidedText } from '../../program/guided/report.js';
import type { Told } from '../../program/guided/types.js';
import { printable, quote } from '../../util/text.js';
import { WITHOUT_SLOW_WARNINGS } from '../budget.js';
import { checkNotInput } from '../check-inputs.js';
import { checkMap, openMap } from '../open-map.js';
import { type OutputFlags, say } from '../output.js';
import { startProgress } from '../terminal.js';
import type { TestResult } from './result.js';

type Flags = ReadOptions & OutputFlags & Told & { readonly budget?: number };

/** All the checks may take as long as this many of the slowest replies. */
const REPLIES_IN_ALL = 60;

export async function isForGuidedPlay(path: string, flags: Flags): Promise<boolean> {
  if (path === '-' || !statOf(path)?.isFile()) return false;
  return (await checkMap(path, { rules: WITHOUT_SLOW_WARNINGS, ...flags })).world?.form !== 'classic';
}

export async function testProgram(path: string, engine: string, seconds: number, flags: Flags): Promise<TestResult> {
  const words = wordsOf(engine);
  checkNotInput(
    flags,
    words.filter((word) => word !== '-'),
    'named in the command of --engine',
  );
  const map = await openMap(path, flags);
  const { file } = map.report;
  const { launch, cutFolder } = launchOf(words, path, map.source);
  if (cutFolder)
    say(`${printable(file)}: note: ${quote(cutFolder)} is large, so the program's copy has only part of it.`);
  const plan = await planPlays(map, flags.budget);
  const progress = startProgress();
  const limits = { seconds, totalSeconds: seconds * REPLIES_IN_ALL };
  const checks = await checkProgram(plan, launch, limits, { ...flags, onProgress: progress.update }).finally(
    progress.clear,
  );
  const run = { map: file, engine, checks };
  return {
    status: checks.some(({ status }) => status === 'failed') ? 1 : 0,
    text: (palette) => guidedText(run, palette),
    record: () => guidedRecord(run),
    suites: () => [guidedSuite(run)],
  };
}
