// A comparison for a pull request. A map's text must not become markup, a link or a mention there.
import { inert } from '../../report/escape.js';
import { formatRoute } from '../../report/wording.js';
import type { Diagnostic } from '../../validate/report.js';
import type { MapDiff, VersionSummary } from '../compare.js';
import {
  conclude,
  concludeAll,
  type FolderDiff,
  firstOf,
  gravestFirst,
  type ListLimit,
  wordWalkthrough,
} from './wording.js';

/** GitHub takes 65,536 characters in a comment. */
const MAX_LISTED = 25;
const MAX_MAPS = 20;

const QUOTED = /("(?:[^"\\]|\\.)+")/;

function code(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, pad] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return `${fence}${pad}${inert(text)}${pad}${fence}`;
}

/** GitHub finds mentions and issues after it has undone escapes, so a zero-width space breaks those. */
function plain(text: string): string {
  return inert(text)
    .replace(/[\\`*_[\]<>&~$|]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replace(/[@#]/g, '$&&#8203;');
}

/** A message, with each quoted name as code. */
const sentence = (message: string): string =>
  message
    .split(QUOTED)
    .map((piece, at) => (at % 2 === 1 ? code(piece.slice(1, -1)) : plain(piece)))
    .join('');

export function comparisonMarkdown(comparison: MapDiff, options: ListLimit): string {
  const { old, new: now, changes, skippable, newFindings, mendedFindings, notes, worse } = comparison;
  const row = (title: string, word: (version: VersionSummary) => string): string =>
    `| ${title} | ${[old, now].map((version) => (version ? word(version) : '')).join(' | ')} |`;
  const section = <Entry>(title: string, entries: readonly Entry[], lineOf: (entry: Entry) => string): string[] => {
    const [shown, rest] = firstOf(entries, MAX_LISTED, options);
    return shown.length === 0
      ? []
      : [`#### ${title}`, [...shown.map(lineOf), ...rest].map((line) => `- ${line}`).join('\n')];
  };
  const findingLine = ({ severity, rule, file, line, message, moves }: Diagnostic): string => {
    const place = `line ${line}${file === undefined ? '' : ` of ${code(file)}`}`;
    const route = moves?.length ? ` Route: ${code(formatRoute(moves, options.all))}` : '';
    return `**${severity} ${rule}**, ${place}: ${sentence(message)}${route}`;
  };
  const blocks = [
    `### ${code((now ?? old)!.file)}`,
    worse ? `**${conclude(comparison)}**` : conclude(comparison),
    [
      '| | Before | After |',
      '| --- | --- | --- |',
      row('Verdict', ({ verdict }) => verdict),
      row('Walkthrough', wordWalkthrough),
    ].join('\n'),
    ...section('New findings', gravestFirst(newFindings), findingLine),
    ...section(
      'Needed before, but can now be skipped',
      skippable,
      ({ step, room }) => `${code(step)}${room === undefined ? '' : ` in ${code(room)}`}`,
    ),
    ...section('Mended findings', mendedFindings, ({ rule, message }) => `**${rule}**: ${sentence(message)}`),
    ...section('Changes', changes, ({ message }) => sentence(message)),
    ...notes,
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function comparisonsMarkdown(comparisons: FolderDiff, options: ListLimit): string {
  const [shown, rest] = firstOf(
    comparisons.maps.toSorted((a, b) => Number(b.worse) - Number(a.worse)),
    MAX_MAPS,
    options,
  );
  return [
    `${concludeAll(comparisons)}\n`,
    ...shown.map((map) => comparisonMarkdown(map, options)),
    ...rest.map((line) => `${line}\n`),
  ].join('\n');
}
