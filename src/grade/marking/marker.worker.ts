// The other end of `Marker`.
import { type PreparedExaminer, prepareExaminers } from '../examiners.js';
import { examineSubmission, type MarkingJob } from './examine.js';

let examiners: PreparedExaminer[] | undefined;

process.on('message', async (job: MarkingJob) => {
  examiners ??= await prepareExaminers(job.rubric);
  process.send!(await examineSubmission(job, examiners));
});
process.on('disconnect', () => process.exit());
