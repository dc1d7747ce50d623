import { diffArrays } from 'diff';
import { inert } from '../report/escape.js';
import type { Paint, Palette } from '../report/palette.js';
import { abridge, countOf } from '../util/text.js';

const MAX_LINES = 20;
const MAX_EDITS = 200;
const LONGEST_LINE = 1000;
const EXCERPT = 30;

function marked(mark: string, lines: readonly string[], paint: Paint): string[] {
  const shown = lines
    .slice(0, MAX_LINES)
    .map((line) => paint(`${mark} ${inert(abridge(line, LONGEST_LINE))}`.trimEnd()));
  const hidden = lines.length - shown.length;
  return hidden > 0 ? [...shown, paint(`${mark} … ${countOf(hidden, 'more line')}`)] : shown;
}

/** A description is often one long line, in which a changed word is hard to find. */
function pinpoint(expected: readonly string[], actual: readonly string[]): string[] {
  const row = expected.findIndex((line, at) => line !== actual[at]);
  const [was = '', is = ''] = [expected[row], actual[row]];
  let column = 0;
  while (column < was.length && was[column] === is[column]) column++;
  if (column <= EXCERPT) return [];
  const excerpt = (line: string): string => {
    const end = column + EXCERPT;
    return `"…${inert(line.slice(column - EXCERPT / 2, end))}${end < line.length ? '…' : ''}"`;
  };
  return [`first change: ${excerpt(was)} became ${excerpt(is)}`];
}

/** Two texts line by line, under a key: `-` marks what only the first has, and `+` what only the second has. */
export function formatDiff(
  expected: readonly string[],
  actual: readonly string[],
  [expectedName, actualName]: readonly [string, string],
  { error, good, faint }: Palette,
): string[] {
  const parts = diffArrays([...expected], [...actual], { maxEditLength: MAX_EDITS }) ?? [
    { value: expected, removed: true, added: false },
    { value: actual, removed: false, added: true },
  ];
  const lines = parts.flatMap(({ value, added, removed }) =>
    removed ? marked('-', value, error) : added ? marked('+', value, good) : marked('|', value, faint),
  );
  return [faint(`(- ${expectedName}, + ${actualName})`), ...lines, ...pinpoint(expected, actual)];
}
