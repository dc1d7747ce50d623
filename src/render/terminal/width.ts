// Text measured in a terminal's columns, where a character may take none, one or two.
import stringWidth from 'string-width';
import { type Row, type Run, run } from './tones.js';

// Latin letters, common punctuation, arrows, lines and shapes. Measuring anything else takes a hundred times as long.
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2190-\u21ff\u2500-\u25cf★✓✗⬡⬢]*$/;

let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader counts them. */
export function graphemesOf(text: string): string[] {
  if (NARROW.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function widthOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

export function widthOfRow(row: Row): number {
  return row.reduce((sum, { text }) => sum + widthOf(text), 0);
}

/** The longest beginning of a text that fits. */
export function clip(text: string, width: number): string {
  if (NARROW.test(text)) return text.slice(0, Math.max(0, width));
  let kept = '';
  let room = width;
  for (const grapheme of graphemesOf(text.slice(0, Math.max(0, width) * 16))) {
    room -= widthOf(grapheme);
    if (room < 0) break;
    kept += grapheme;
  }
  return kept;
}

/** A text that fits, ending in the one-column `ellipsis` if it had to be cut. */
export function shorten(text: string, width: number, ellipsis: string): string {
  if (width < 1) return '';
  return clip(text, width) === text ? text : clip(text, width - 1) + ellipsis;
}

export function shortenRow(row: Row, width: number, ellipsis: string): Row {
  if (widthOfRow(row) <= width) return row;
  const kept: Run[] = [];
  let room = width - 1;
  for (const { text, tone } of row) {
    const part = clip(text, room);
    if (part !== text) return width < 1 ? [] : [...kept, run(part + ellipsis, tone)];
    kept.push(run(part, tone));
    room -= widthOf(part);
  }
  return kept;
}

/** Sets pieces side by side, and starts a new row wherever the next would not fit. */
export function flow(pieces: readonly Row[], width: number, gap = '  '): Row[] {
  const rows: Run[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    const needed = widthOfRow(piece);
    if (used + gap.length + needed > width) {
      rows.push([...piece]);
      used = needed;
    } else {
      rows.at(-1)!.push(run(gap), ...piece);
      used += gap.length + needed;
    }
  }
  return rows;
}
