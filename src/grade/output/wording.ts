import { countOf } from '../../util/text.js';
import type { MarkedCheck, MarkedSubmission } from '../marking/marks.js';

export function verdictOn({ status, score }: MarkedCheck): string {
  if (status === 'inconclusive') return 'set aside';
  return status === 'failed' && score > 0 ? 'partly passed' : status;
}

/** `3 / 5`, or `? / 5` while it is set aside. */
export function pointsOf({ status, score, maxScore }: MarkedCheck): string {
  return `${status === 'inconclusive' ? '?' : score} / ${maxScore}`;
}

export const hasSetAside = ({ checks }: MarkedSubmission): boolean =>
  checks.some(({ status }) => status === 'inconclusive');

/** A sentence, if any check is inconclusive. */
export function setAsideNotice(marked: MarkedSubmission): string[] {
  if (!hasSetAside(marked)) return [];
  const { setAside, score } = marked;
  const points = `${countOf(setAside, 'point')} ${setAside === 1 ? 'is' : 'are'}`;
  return [`This score is not final: ${points} set aside for a person to mark, on top of the ${score} earned.`];
}

/** What a check has to say. One cause, such as a missing file, is told once and not under every check. */
export function detailsOf(
  check: MarkedCheck,
  { checks, notes }: MarkedSubmission,
): Pick<MarkedCheck, 'message' | 'lines'> {
  if (check.status === 'passed' || notes.includes(check.message)) return { message: '', lines: [] };
  const sameLines = (other: MarkedCheck): boolean => other.lines.join('\n') === check.lines.join('\n');
  const first = checks.find(
    (other) => other.status !== 'passed' && other.message === check.message && sameLines(other),
  )!;
  return first === check ? check : { message: `For the same reason as "${first.title}".`, lines: [] };
}
