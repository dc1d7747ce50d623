// Tells the findings that a baseline knows from those that are new.
import type { Subject, Verdict } from '../../model/finding.js';
import type { BaselineEntry, BaselineMap } from '../../model/generated/baseline.js';
import type { RuleId, Severity } from '../../model/rule-ids.js';

export interface Identified {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly subjects: readonly Subject[];
}

/** The parts of a baseline that may be a map's. */
export interface Candidates {
  /** Listed under its name. */
  readonly own?: BaselineMap | undefined;
  /** Listed under names that no file has now. It may have been moved from one. */
  readonly strays?: readonly BaselineMap[];
}

export interface Sifting {
  /** The part of the baseline that was taken for the map's. */
  readonly listed: BaselineMap | undefined;
  readonly isKnown: readonly boolean[];
  /** The entries that no finding matched. */
  readonly unmatched: readonly BaselineEntry[];
}

const RANKS: Record<Verdict, number> = { winnable: 4, sandbox: 3, unknown: 2, unwinnable: 1, invalid: 0 };

export const isVerdictLost = (before: Verdict, now: Verdict): boolean => RANKS[now] < RANKS[before];

const keyOf = ({ rule, about }: { readonly rule: string; readonly about: Subject }): string =>
  JSON.stringify([rule, ...about]);

export function entriesOf(findings: readonly Omit<Identified, 'severity'>[]): BaselineEntry[] {
  const entries = findings.flatMap(({ rule, subjects }) => subjects.map((about) => ({ rule, about: [...about] })));
  const ofWholeMap = new Map(entries.filter(({ about }) => about.length === 0).map((entry) => [entry.rule, entry]));
  return [...ofWholeMap.values(), ...entries.filter(({ about }) => about.length > 0)];
}

/** Each entry excuses one subject, so a twin of a known finding is new. */
export function match(
  entries: readonly BaselineEntry[],
  findings: readonly Omit<Identified, 'severity'>[],
): Omit<Sifting, 'listed'> {
  const left = new Map<string, number>();
  const add = (key: string, count: number): unknown => left.set(key, (left.get(key) ?? 0) + count);
  const take = (key: string): boolean => (left.get(key) ?? 0) > 0 && add(key, -1) !== undefined;
  for (const entry of entries) add(keyOf(entry), 1);
  // One fault of the whole map may be told in more findings or fewer.
  const isListed = (rule: RuleId, about: Subject): boolean =>
    take(keyOf({ rule, about })) || (about.length === 0 && left.has(keyOf({ rule, about })));
  const isKnown = findings.map(({ rule, subjects }) => subjects.map((about) => isListed(rule, about)).every(Boolean));
  return { isKnown, unmatched: entries.filter((entry) => take(keyOf(entry))) };
}

/** The stray that has most of the map's findings, if at least half of its entries still apply. */
function likeliestOf(strays: readonly BaselineMap[], findings: readonly Identified[]): BaselineMap | undefined {
  const fits = strays.map((stray) => ({
    stray,
    shared: stray.findings.length - match(stray.findings, findings).unmatched.length,
  }));
  const likely = fits.filter(({ stray, shared }) => shared > 0 && 2 * shared >= stray.findings.length);
  return likely.sort((a, b) => b.shared - a.shared)[0]?.stray;
}

export function sift({ own, strays = [] }: Candidates, verdict: Verdict, findings: readonly Identified[]): Sifting {
  const listed = own ?? likeliestOf(strays, findings);
  // An invalid map is only partly checked, so nothing can be said of what it has kept or lost.
  if (!listed || verdict === 'invalid') return { listed, isKnown: findings.map(() => false), unmatched: [] };
  const { isKnown, unmatched } = match(listed.findings, findings);
  // An old fault may be all that is said of a game that it has now spoilt.
  const isShownAgain = ({ severity, rule }: Identified): boolean =>
    isVerdictLost(listed.verdict, verdict) && (severity === 'error' || rule === 'not-modelled');
  return { listed, isKnown: isKnown.map((known, at) => known && !isShownAgain(findings[at]!)), unmatched };
}
