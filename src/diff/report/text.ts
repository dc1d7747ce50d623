import { inert, inertName } from '../../report/escape.js';
import type { Palette } from '../../report/palette.js';
import { formatLocation, formatRoute } from '../../report/wording.js';
import { quote } from '../../util/text.js';
import type { Diagnostic } from '../../validate/report.js';
import type { PartChange } from '../changes.js';
import type { MapDiff, VersionSummary } from '../compare.js';
import type { Skip } from '../skips.js';
import {
  conclude,
  concludeAll,
  type FolderDiff,
  firstOf,
  gravestFirst,
  type ListLimit,
  wordWalkthrough,
} from './wording.js';

export interface TextOptions extends ListLimit {
  readonly palette: Palette;
}

const MAX_LISTED = 40;

const MARKS: Record<PartChange['change'], [mark: string, tone: keyof Palette]> = {
  added: ['+', 'good'],
  removed: ['-', 'error'],
  renamed: ['~', 'accent'],
  changed: ['~', 'accent'],
};

export function comparisonText(comparison: MapDiff, options: TextOptions): string {
  const { palette, all } = options;
  const { old, new: now, changes, skippable, newFindings, mendedFindings, notes, worse } = comparison;
  const both = (word: (version: VersionSummary) => string): string =>
    [...new Set([old, now].flatMap((version) => (version ? word(version) : [])))].join(' → ');
  const section = <Entry>(
    title: string,
    entries: readonly Entry[],
    linesOf: (entry: Entry) => string | string[],
  ): string[] => {
    const [shown, rest] = firstOf(entries, MAX_LISTED, options);
    return shown.length === 0
      ? []
      : ['', palette.strong(title), ...[...shown.flatMap(linesOf), ...rest].map((line) => `  ${line}`)];
  };
  const changeLine = ({ change, message }: PartChange): string =>
    `${palette[MARKS[change][1]](MARKS[change][0])} ${inert(message)}`;
  const skipLine = ({ step, room }: Skip): string =>
    `- ${inert(step)}${room === undefined ? '' : palette.faint(` (in ${inert(quote(room))})`)}`;
  const findingLines = (found: Diagnostic): string[] => [
    `${formatLocation(now!.file, found)} ${palette[found.severity](`${found.severity} ${found.rule}`)}: ${inert(found.message)}`,
    ...(found.moves?.length ? [`  ${palette.accent('route:')} ${formatRoute(found.moves, all)}`] : []),
    `  ${palette.accent('help:')} ${inert(found.help)}`,
  ];
  const lines = [
    palette.strong(both(({ file }) => inertName(file))),
    `  verdict      ${both(({ verdict }) => verdict)}`,
    `  walkthrough  ${both(wordWalkthrough)}`,
    ...section('Changes', changes, changeLine),
    ...section('Needed before, but can now be skipped', skippable, skipLine),
    ...section('Mended findings', mendedFindings, ({ rule, message }) => `${palette.good(rule)}: ${inert(message)}`),
    ...section('New findings', gravestFirst(newFindings), findingLines),
    '',
    ...notes.map((note) => `${palette.accent('note:')} ${note}`),
    palette[worse ? 'error' : 'good'](conclude(comparison)),
  ];
  return `${lines.join('\n')}\n`;
}

export function comparisonsText(comparisons: FolderDiff, options: TextOptions): string {
  return [
    ...comparisons.maps.map((map) => comparisonText(map, options)),
    `${options.palette.strong(concludeAll(comparisons))}\n`,
  ].join('\n');
}
