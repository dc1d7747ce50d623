// Every check of a rubric, on one submission.
import { dirname } from 'node:path';
import { CannotCopy, scratchCopy } from '../../node/scratch-copy.js';
import { UserError } from '../../util/user-error.js';
import type { CheckOutcome, Rubric, Work } from '../check.js';
import { wordsFor } from '../command.js';
import { FILE_EXISTS, type PreparedExaminer } from '../examiners.js';
import type { Submission } from '../submissions/find-submissions.js';
import { allowingForLoad } from './busy-machine.js';
import { allOf, type CheckOutcomes } from './marks.js';
import { createTidier } from './tidy.js';

export const DEFAULT_SECONDS = 5;
const PLAY_MAP = 'mapkit play {map}';

function whyNotChecked(error: unknown): string {
  if (error instanceof CannotCopy) return `The folder cannot be copied: ${error.reason}.`;
  if (error instanceof UserError) return error.message;
  return `mapkit failed to check this, which is no fault of the program's: ${String(error)}`;
}

async function attempt(
  { ids, examine }: PreparedExaminer,
  work: Omit<Work, 'seconds'>,
  limit: number,
): Promise<CheckOutcomes> {
  try {
    return await allowingForLoad((seconds) => examine({ ...work, seconds }), limit);
  } catch (error) {
    return allOf(ids, { status: 'inconclusive', message: whyNotChecked(error) });
  }
}

export interface MarkingJob {
  readonly rubric: Rubric;
  readonly submission: Submission;
  /** The instructor's home folder, to be kept out of the outcomes. A marker's own is a scratch one. */
  readonly home: string;
}

export async function examineSubmission(
  { rubric, submission: { path, handed, only }, home }: MarkingJob,
  examiners: readonly PreparedExaminer[],
): Promise<CheckOutcomes> {
  const ids = rubric.checks.map(({ check }) => check);
  const notFound: CheckOutcome = { status: 'failed', message: handed.note };
  if (!('file' in handed))
    return allOf(ids, handed.kind === 'missing' ? notFound : { ...notFound, status: 'inconclusive' });

  const { kind, folder, file, maps } = handed;
  const command = kind === 'map-alone' ? PLAY_MAP : rubric.command;
  const hasProgram = kind !== 'map-without-program';
  const words = hasProgram ? wordsFor({ ...rubric, command }, file) : [];
  const work = { folder, file, maps, words, copy: () => scratchCopy(folder, only) };
  const tidy = createTidier([folder, path, dirname(path), rubric.folder, home]);
  const outcomes = new Map(allOf(ids, notFound));
  if (kind === 'program' || kind === 'map-alone') outcomes.set(FILE_EXISTS, { status: 'passed' });
  for (const examiner of examiners.filter(({ needsNoProgram }) => hasProgram || needsNoProgram)) {
    const found = await attempt(examiner, work, rubric.timeout ?? DEFAULT_SECONDS);
    for (const id of examiner.ids) outcomes.set(id, tidy(found.get(id)!));
  }
  return outcomes;
}
