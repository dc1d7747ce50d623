// The other end of `Marker`.
import type { Rubric } from '../check.js';
import { type PreparedExaminer, prepareExaminers } from '../examiners.js';
import type { Submission } from '../submissions/find-submissions.js';
import { examineSubmission } from './examine.js';

let examiners: PreparedExaminer[] | undefined;

process.on('message', async ({ rubric, submission }: { rubric: Rubric; submission: Submission }) => {
  examiners ??= await prepareExaminers(rubric);
  process.send!(await examineSubmission(rubric, examiners, submission));
});
process.on('disconnect', () => process.exit());
