import type { ReadOptions } from '../../formats/source.js';
import { checkProgram } from '../../program/guided/check-program.js';
import { launchOf } from '../../program/guided/launch.js';
import { planPlays } from '../../program/guided/plan.js';
import { guidedRecord, guidedSuite, guidedText } from '../../program/guided/report.js';
import type { Told } from '../../program/guided/types.js';
import { printable, quote } from '../../util/text.js';
import { say } from '../output.js';
import { startProgress } from '../terminal.js';
import type { EngineTest } from './engine-test.js';
import type { TestResult } from './result.js';

type Flags = ReadOptions & Told & { readonly budget?: number };

/** All the checks may take as long as this many of the slowest replies. */
const REPLIES_IN_ALL = 60;

export async function testProgram(
  { path, map, engine, words, seconds }: EngineTest,
  flags: Flags,
): Promise<TestResult> {
  const { file } = map.report;
  const { launch, cutFolder } = launchOf(words, path, map.source);
  if (cutFolder)
    say(`${printable(file)}: note: ${quote(cutFolder)} is large, so the program's copy has only part of it.`);
  const isOverridden = Boolean(flags.start ?? flags.villain ?? flags.win?.[0] ?? flags.lose?.[0]);
  const plan = await planPlays(map, flags.budget, isOverridden);
  const progress = startProgress();
  const limits = { seconds, totalSeconds: seconds * REPLIES_IN_ALL };
  const options = { ...flags, onProgress: progress.update };
  const checks = await checkProgram(plan, launch, limits, options).finally(progress.clear);
  const run = { map: file, engine, checks };
  return {
    status: checks.some(({ status }) => status === 'failed') ? 1 : 0,
    text: (palette) => guidedText(run, palette),
    record: () => guidedRecord(run),
    suites: () => [guidedSuite(run)],
  };
}
