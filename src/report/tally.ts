import type { Severity } from '../model/rules.js';
import { countOf } from '../model/text.js';
import type { Diagnostic } from '../validate/report.js';

export type Tally = Record<Severity, number>;

/** Gravest first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const satisfies Severity[];

const NOUNS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'remark' };

/** Counts diagnostics by severity, on top of an earlier count if one is given. */
export function tallyOf(diagnostics: readonly Diagnostic[], earlier?: Tally): Tally {
  const tally = { error: 0, warning: 0, info: 0, ...earlier };
  for (const { severity } of diagnostics) tally[severity]++;
  return tally;
}

/** `1 error, 2 warnings`, or nothing if there is nothing. */
export function describeTally(
  tally: Tally,
  paint: (text: string, severity: Severity) => string = (text) => text,
): string {
  const found = SEVERITIES.filter((severity) => tally[severity] > 0);
  return found.map((severity) => paint(countOf(tally[severity], NOUNS[severity]), severity)).join(', ');
}
