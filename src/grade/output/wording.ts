import { countOf } from '../../util/text.js';
import type { MarkedCheck, MarkedSubmission } from '../marking/marks.js';

export const verdictOn = ({ status }: MarkedCheck): string => (status === 'inconclusive' ? 'set aside' : status);

/** `5 / 5`, or `? / 5` while it is set aside. */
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

/** What a check has to say. A note, such as a missing file, or the lines of one crash are not repeated under every check. */
export function detailsOf(
  check: MarkedCheck,
  { checks, notes }: MarkedSubmission,
): Pick<MarkedCheck, 'message' | 'lines'> {
  if (check.status === 'passed' || notes.includes(check.message)) return { message: '', lines: [] };
  if (check.lines.length === 0) return check;
  const sameLines = (other: MarkedCheck): boolean => other.lines.join('\n') === check.lines.join('\n');
  const first = checks.find(
    (other) => other.status !== 'passed' && other.message === check.message && sameLines(other),
  )!;
  return first === check ? check : { message: `For the same reason as "${first.title}".`, lines: [] };
}
