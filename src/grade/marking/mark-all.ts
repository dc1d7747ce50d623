import type { OnProgress } from '../../util/progress.js';
import type { Rubric } from '../check.js';
import type { Submission } from '../submissions/find-submissions.js';
import { Marker } from './marker.js';
import { type MarkedSubmission, marksOf } from './marks.js';

/** Marks `jobs` submissions at a time. The results are in the order of the submissions. */
export async function markAll(
  rubric: Rubric,
  submissions: readonly Submission[],
  jobs: number,
  onProgress: OnProgress,
): Promise<MarkedSubmission[]> {
  const marked: MarkedSubmission[] = [];
  const waiting = submissions.entries();
  const markers = Array.from({ length: Math.min(jobs, submissions.length) }, () => new Marker(rubric));
  let done = 0;
  const report = (): void => onProgress(`Marked ${done} of ${submissions.length}`, done, submissions.length);
  const work = async (marker: Marker): Promise<void> => {
    for (const [at, submission] of waiting) {
      marked[at] = marksOf(rubric, submission.name, submission.handed, await marker.examine(submission));
      done++;
      report();
    }
  };
  // The bar shows only once a job has proved slow, which may be in the middle of the first submission.
  const timer = setTimeout(report, 500);
  try {
    await Promise.all(markers.map(work));
  } finally {
    clearTimeout(timer);
    for (const marker of markers) marker.close();
  }
  return marked;
}
