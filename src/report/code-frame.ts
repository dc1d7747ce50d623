import type { LineIndex } from '../util/line-index.js';
import type { Diagnostic } from '../validate/report.js';
import { inert } from './escape.js';
import type { Paint, Palette } from './palette.js';

/** Columns of source in a frame, which with the gutter fit a terminal of 80. */
const WIDTH = 72;
/** Columns kept before the fault when the start of its line has to go. */
const LEAD_IN = 24;
const TAB = '  ';

/** What a character of the source looks like, and where it came from. */
interface Cell {
  readonly offset: number;
  readonly text: string;
  readonly width: number;
}

/** The cells of a part of a line. Only that part is looked at, since one line may be the whole of a huge file. */
async function cellsOf(line: string, from: number, to: number): Promise<Cell[]> {
  const part = line.slice(from, to);
  const cell = (character: string, index: number, widthOf: (text: string) => number): Cell => {
    const offset = from + index;
    const isCommand = character.startsWith('[') && offset >= 2 && line.startsWith('##', offset - 2);
    const text = character === '\t' ? TAB : isCommand ? inert(`##${character}`).slice(2) : inert(character);
    return { offset, text, width: widthOf(text) };
  };
  if (!/[\u0080-\uffff]/.test(part)) return [...part].map((each, index) => cell(each, index, (text) => text.length));
  // Unicode's tables take longer to load than a small map does to validate.
  const { default: widthOf } = await import('string-width');
  return Array.from(new Intl.Segmenter().segment(part), ({ segment, index }) => cell(segment, index, widthOf));
}

const widthOfAll = (cells: readonly Cell[]): number => cells.reduce((sum, { width }) => sum + width, 0);

/** The leading cells that fit in `room` columns. */
function fitting(cells: readonly Cell[], room: number): Cell[] {
  let used = 0;
  return cells.filter(({ width }) => {
    used += width;
    return used <= room;
  });
}

/** Enough code units to fill a frame, even with some that take no room. */
const REACH = 4 * WIDTH;

/** The cells of a line from `from` on that fit, with an ellipsis for each end that is cut. */
async function windowOf(line: string, from: number): Promise<Cell[]> {
  const ellipsis = (offset: number): Cell => ({ offset, text: '…', width: 1 });
  const cells = [...(from > 0 ? [ellipsis(-1)] : []), ...(await cellsOf(line, from, from + REACH))];
  if (from + REACH >= line.length && widthOfAll(cells) <= WIDTH) return cells;
  return [...fitting(cells, WIDTH - 1), ellipsis(Number.POSITIVE_INFINITY)];
}

/** Where to start showing a line so that the fault is in view. */
async function startOfWindow(line: string, start: number, end: number): Promise<number> {
  const before = await cellsOf(line, Math.max(0, start - REACH), start);
  const fault = await cellsOf(line, start, Math.min(end, start + LEAD_IN));
  if (start <= REACH && widthOfAll(before) + widthOfAll(fault) < WIDTH) return 0;
  const leadIn = fitting(before.toReversed(), LEAD_IN);
  return leadIn.at(-1)?.offset ?? start;
}

const textOf = (cells: readonly Cell[]): string => cells.map(({ text }) => text).join('');

/** The line of a fault, underlined, between its neighbours. `gutter` is the width of the line numbers. */
export async function codeFrame(
  lines: LineIndex,
  { line, column, endLine, endColumn }: Diagnostic,
  { gutter, palette, paint }: { readonly gutter: number; readonly palette: Palette; readonly paint: Paint },
): Promise<string[]> {
  const row = (label: number | '', text: string): string =>
    `${palette.faint(`${String(label).padStart(gutter)} |`)} ${text}`.trimEnd();
  const source = lines.textOf(line);
  const [start, end] = [column - 1, endLine === line ? endColumn - 1 : source.length];
  const from = await startOfWindow(source, start, end);
  const cells = await windowOf(source, from);
  const indent = widthOfAll(cells.filter(({ offset }) => offset < start));
  const marked = widthOfAll(cells.filter(({ offset }) => offset >= start && offset < end));

  // Beside a line that is shifted sideways, neighbours would mislead.
  const neighbour = async (number: number): Promise<string[]> => {
    const text = from === 0 && number >= 1 && number <= lines.count ? lines.textOf(number) : '';
    return text === '' ? [] : [row(number, palette.faint(textOf(await windowOf(text, 0))))];
  };
  return [
    ...(await neighbour(line - 1)),
    row(line, textOf(cells)),
    row('', ' '.repeat(indent) + paint('^'.repeat(Math.max(1, marked)))),
    ...(await neighbour(line + 1)),
  ];
}
