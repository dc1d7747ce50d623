import { diffArrays } from 'diff';
import { countOf } from '../model/text.js';
import { inert } from '../report/escape.js';
import type { Paint, Palette } from '../report/palette.js';

const MOST_LINES = 20;
const MOST_EDITS = 200;
const LONGEST_LINE = 1000;

function marked(mark: string, lines: readonly string[], paint: Paint): string[] {
  const cut = (line: string): string => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
  const shown = lines.slice(0, MOST_LINES).map((line) => paint(`${mark} ${inert(cut(line))}`.trimEnd()));
  const hidden = lines.length - shown.length;
  return hidden > 0 ? [...shown, paint(`${mark} … ${countOf(hidden, 'more line')}`)] : shown;
}

/** Two texts line by line, under a key: `-` marks what only the first has, and `+` what only the second has. */
export function diffOf(
  expected: readonly string[],
  actual: readonly string[],
  [expectedName, actualName]: readonly [string, string],
  { error, good, faint }: Palette,
): string[] {
  const parts = diffArrays([...expected], [...actual], { maxEditLength: MOST_EDITS }) ?? [
    { value: expected, removed: true, added: false },
    { value: actual, removed: false, added: true },
  ];
  const lines = parts.flatMap(({ value, added, removed }) =>
    removed ? marked('-', value, error) : added ? marked('+', value, good) : marked('|', value, faint),
  );
  return [faint(`(- ${expectedName}, + ${actualName})`), ...lines];
}
