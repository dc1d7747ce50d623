// Every check that a rubric can name.
import type { Examine, Examiner, Rubric } from './check.js';
import { playExaminer } from './classic-engine/play/examiner.js';
import { sourceExaminer } from './classic-engine/source/examiner.js';
import { gameExaminers } from './games/examiner.js';

/** The one check that needs nothing read or run. */
export const FILE_EXISTS = 'file-exists';

const EXAMINERS: readonly Examiner[] = [sourceExaminer, playExaminer, ...gameExaminers];

export const CHECK_TITLES: ReadonlyMap<string, string> = new Map([
  [FILE_EXISTS, 'The file has the right name'],
  ...EXAMINERS.flatMap(({ titles }) => Object.entries(titles)),
]);

export interface PreparedExaminer {
  /** Those of its checks that the rubric has. */
  readonly ids: readonly string[];
  readonly needsNoProgram: boolean;
  readonly examine: Examine;
}

/** Throws a `UserError` for a slip of the instructor's. */
export async function prepareExaminers(rubric: Rubric): Promise<PreparedExaminer[]> {
  const prepared: PreparedExaminer[] = [];
  for (const { titles, needsNoProgram = false, prepare } of EXAMINERS) {
    const ids = rubric.checks.map(({ check }) => check).filter((id) => Object.hasOwn(titles, id));
    if (ids.length > 0) prepared.push({ ids, needsNoProgram, examine: await prepare(rubric, ids) });
  }
  return prepared;
}
