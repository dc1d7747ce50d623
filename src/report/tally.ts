import type { Severity } from '../model/rule-ids.js';
import { countOf } from '../util/text.js';
import type { Diagnostic } from '../validate/report.js';

export type SeverityCounts = Record<Severity, number>;

/** Gravest first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const satisfies Severity[];

const NOUNS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'remark' };

/** Counts diagnostics by severity, on top of an earlier count if one is given. */
export function countSeverities(diagnostics: readonly Diagnostic[], earlier?: SeverityCounts): SeverityCounts {
  const tally = { error: 0, warning: 0, info: 0, ...earlier };
  for (const { severity } of diagnostics) tally[severity]++;
  return tally;
}

/** `1 error, 2 warnings`, or nothing if there is nothing. */
export function describeTally(
  tally: SeverityCounts,
  paint: (text: string, severity: Severity) => string = (text) => text,
): string {
  const found = SEVERITIES.filter((severity) => tally[severity] > 0);
  return found.map((severity) => paint(countOf(tally[severity], NOUNS[severity]), severity)).join(', ');
}
