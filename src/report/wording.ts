// The phrases that several formats share.

import { formatNamed } from '../formats/formats.js';
import type { Verdict } from '../model/finding.js';
import { abridge, countOf, formatNumber, quote } from '../util/text.js';
import type { Diagnostic, FileReport } from '../validate/report.js';
import { inert, inertName } from './escape.js';
import type { Palette } from './palette.js';
import { countSeverities, describeTally } from './tally.js';

const MOVES_AT_EACH_END = 6;
const LONGEST_MOVE = 60;

const VERDICTS: Record<Verdict, { readonly words: string; readonly tone: keyof Palette }> = {
  winnable: { words: 'winnable', tone: 'good' },
  sandbox: { words: 'sandbox', tone: 'good' },
  unwinnable: { words: 'unwinnable', tone: 'error' },
  invalid: { words: 'invalid', tone: 'error' },
  unknown: { words: 'verdict unknown', tone: 'warning' },
};

/** `cave.json:14:25`, which terminals and editors turn into a link. */
export function formatLocation(
  map: string,
  { file = map, line, column }: Pick<Diagnostic, 'file' | 'line' | 'column'>,
): string {
  return `${inertName(file)}:${line}:${column}`;
}

function spell(move: string, isWhole: boolean): string {
  const kept = isWhole ? move : abridge(move, LONGEST_MOVE);
  return inert(/^$|^\s|\s$|,/.test(kept) ? `"${kept}"` : kept);
}

/** `east, north, take key`. A long route loses its middle, unless `isWhole`. */
export function formatRoute(moves: readonly string[], isWhole = false): string {
  const list = (part: readonly string[]): string => part.map((move) => spell(move, isWhole)).join(', ');
  const hidden = moves.length - 2 * MOVES_AT_EACH_END;
  if (isWhole || hidden <= MOVES_AT_EACH_END) return list(moves);
  const [first, last] = [moves.slice(0, MOVES_AT_EACH_END), moves.slice(-MOVES_AT_EACH_END)];
  return `${list(first)}, … ${formatNumber(hidden)} more …, ${list(last)}`;
}

/** The message, route and help, a line each, for the formats that have one field for them all. */
export function describeDetails({ message, moves, help }: Diagnostic): string[] {
  return [inert(message), ...(moves?.length ? [`route: ${formatRoute(moves)}`] : []), `help: ${inert(help)}`];
}

/** `cave.json: classic map, 12 rooms, 21 exits, winnable (1 warning)`. */
export function summariseReport(
  { file, story, format, rooms, exits, verdict, proviso, baselined, diagnostics }: FileReport,
  palette: Palette,
): string {
  const { words, tone } = VERDICTS[verdict];
  const isUnread = verdict === 'invalid' && rooms === 0;
  const [room, exit] = format === 'twee' ? ['passage', 'link'] : ['room', 'exit'];
  const size = isUnread ? [] : [countOf(rooms, room), countOf(exits, exit)];
  const judged = palette[tone](words) + (proviso ? `: ${inert(proviso)}` : '');
  const isNotRead = format === 'unknown' || (isUnread && diagnostics.some(({ rule }) => rule === 'not-read'));
  const title = story === undefined ? '' : ` ${inert(quote(story))}`;
  const facts = isNotRead ? palette[tone]('not read') : [formatNamed(format).title + title, ...size, judged].join(', ');
  const tally = describeTally(countSeverities(diagnostics), (text, severity) => palette[severity](text));
  const known = baselined
    ? `${countOf(baselined, tally ? 'more' : 'finding', tally ? 'more' : 'findings')} in the baseline`
    : '';
  const found = [tally, known].filter(Boolean).join('; ');
  return `${palette.strong(inertName(file))}: ${facts}${found && ` (${found})`}`;
}
