import { toCsv } from '../../util/csv.js';
import { printable } from '../../util/text.js';
import type { MarkedSubmission } from '../marking/marks.js';

/** A row for each student, with a column for each check. */
export function gradebookCsv(all: readonly MarkedSubmission[]): string {
  const ids = all[0]!.checks.map(({ id }) => id);
  return toCsv([
    ['name', 'score', 'maxScore', 'setAside', ...ids, 'notes'],
    ...all.map(({ name, score, maxScore, setAside, checks, notes }) => [
      printable(name),
      score,
      maxScore,
      setAside,
      ...checks.map((check) => (check.status === 'inconclusive' ? 'set aside' : check.score)),
      notes.join(' '),
    ]),
  ]);
}
