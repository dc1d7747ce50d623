// What the text and Markdown reports of a comparison say alike.
import { countOf, formatNumber, listOf } from '../../util/text.js';
import { isVerdictLost } from '../../validate/baseline/sift.js';
import type { Diagnostic } from '../../validate/report.js';
import { isGrave, type MapDiff, type VersionSummary } from '../compare.js';

export interface ListLimit {
  /** Lists everything, and not the first few of each kind. */
  readonly all?: boolean | undefined;
}

/** Several maps compared. Those whose files are the same, or differ only in layout, are just counted. */
export interface FolderDiff {
  readonly maps: readonly MapDiff[];
  readonly unchanged: number;
}

export function wordWalkthrough(version: VersionSummary): string {
  if (version.walkthrough === null) return 'none';
  return `${version.optimal ? '' : 'at most '}${countOf(version.walkthrough, 'command')}`;
}

export function isUnchanged({ old, new: now, changes, newFindings, mendedFindings, notes }: MapDiff): boolean {
  return (
    old?.verdict === now?.verdict && changes.length + newFindings.length + mendedFindings.length + notes.length === 0
  );
}

/** The sentence that the exit status stands for. */
export function conclude(comparison: MapDiff): string {
  const { old, new: now, worse, newFindings } = comparison;
  if (!now) return 'The map was removed.';
  if (!worse)
    return !old ? 'The map is new.' : isUnchanged(comparison) ? 'The game is the same.' : 'The game is no worse.';
  const grave = newFindings.filter(isGrave);
  const softLocks = grave.filter(({ rule }) => rule === 'soft-lock').length;
  const harms = [
    old && isVerdictLost(old.verdict, now.verdict) && `its verdict went from ${old.verdict} to ${now.verdict}`,
    grave.length > softLocks && `it has ${countOf(grave.length - softLocks, old ? 'new error' : 'error')}`,
    softLocks > 0 && `it has ${countOf(softLocks, old ? 'new soft-lock' : 'soft-lock')}`,
  ];
  return `${old ? 'The game got worse:' : 'The map is new, and'} ${listOf(harms.filter((harm) => typeof harm === 'string'))}.`;
}

export function concludeAll({ maps, unchanged }: FolderDiff): string {
  const worse = maps.filter((map) => map.worse).length;
  if (maps.length === 0) return `No game has changed, in ${countOf(unchanged, 'map')}.`;
  return `${formatNumber(maps.length)} of ${countOf(maps.length + unchanged, 'map')} changed, and ${worse === 0 ? 'none' : formatNumber(worse)} got worse.`;
}

/** Those that fail the comparison come first, so that no limit hides them. */
export const gravestFirst = (findings: readonly Diagnostic[]): Diagnostic[] =>
  findings.toSorted((a, b) => Number(isGrave(b)) - Number(isGrave(a)));

/** The first entries of a list, and a sentence about the rest. */
export function firstOf<Entry>(
  entries: readonly Entry[],
  most: number,
  { all }: ListLimit,
): [readonly Entry[], string[]] {
  if (all || entries.length <= most) return [entries, []];
  return [entries.slice(0, most), [`… and ${formatNumber(entries.length - most)} more, which --all shows.`]];
}
