// The findings that only the search over items and flags can give, and when their absence proves nothing.
import type { Verdict } from '../model/finding.js';
import type { RuleId } from '../model/rule-ids.js';

type Findings = readonly { readonly rule: RuleId }[];

const OF_LIMITS: readonly RuleId[] = ['undecided', 'partly-checked'];
/** Nothing is said of these in a game that cannot be won. */
const OF_WINNABLE: readonly RuleId[] = ['soft-lock', 'never-applies'];

export const SEARCHED_RULES: ReadonlySet<RuleId> = new Set([
  ...OF_LIMITS,
  ...OF_WINNABLE,
  'unwinnable',
  'locked-out-room',
  'unobtainable-item',
  'expectation',
]);

export const isCutShort = (findings: Findings): boolean => findings.some(({ rule }) => OF_LIMITS.includes(rule));

/** The rules whose faults a map may have, though a check with this outcome did not report them. */
export function unsettledRules(verdict: Verdict, findings: Findings): ReadonlySet<RuleId> {
  if (isCutShort(findings)) return new Set([...SEARCHED_RULES].filter((rule) => !OF_LIMITS.includes(rule)));
  return new Set(verdict === 'unwinnable' ? OF_WINNABLE : []);
}
