// The story so far, and the rows of it that are in view.
import wrapAnsi from 'wrap-ansi';
import type { Paragraph, ParagraphKind } from '../../engine/output.js';
import { type Row, run, type Tone } from '../../render/terminal/tones.js';
import { widthOf } from '../../render/terminal/width.js';
import { printableLines } from '../../util/text.js';

/** A line and its reply, or something that was announced. */
export interface StoryEntry {
  readonly line?: string;
  readonly paragraphs: readonly Paragraph[];
}

export interface Story {
  readonly entries: readonly StoryEntry[];
  /** How many rows the view is above the end; `latest` is wherever shows the last entry best. */
  readonly scroll: number | 'latest';
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const EMPTY_STORY: Story = { entries: [], scroll: 'latest' };

const MAX_ENTRIES = 2000;
/** In a narrower pane, a table's second column goes under its first. */
const MIN_COLUMN = 20;

const TONES: Record<ParagraphKind, Tone> = {
  title: 'strong',
  intro: 'plain',
  room: 'heading',
  description: 'plain',
  items: 'accent',
  exits: 'faint',
  message: 'plain',
  refusal: 'caution',
  question: 'strong',
  right: 'good',
  wrong: 'bad',
  won: 'won',
  lost: 'lost',
  help: 'plain',
  notice: 'accent',
  warning: 'caution',
};

function wrap(line: string, width: number): string[] {
  if (widthOf(line) <= width) return [line];
  return wrapAnsi(line, Math.max(2, width), { hard: true }).split('\n');
}

function tableRows(line: string, width: number): Row[] {
  const [, head, text] = /^(\S.*? {2,})(\S.*)$/.exec(line) ?? [];
  if (head === undefined || text === undefined) return wrap(line, width).map((part) => [run(part)]);
  const indent = widthOf(head);
  if (width - indent < MIN_COLUMN) {
    return [[run(head.trimEnd(), 'accent')], ...wrap(text, width - 2).map((part) => [run(`  ${part}`)])];
  }
  return wrap(text, width - indent).map((part, at) => [
    at === 0 ? run(head, 'accent') : run(' '.repeat(indent)),
    run(part),
  ]);
}

function bannerRows(text: string, width: number, tone: Tone, ascii: boolean): Row[] {
  const [topLeft, topRight, bottomLeft, bottomRight, level, side] = ascii ? '******' : '╔╗╚╝═║';
  const inside = Math.max(2, Math.min(width - 2, widthOf(text) + 8));
  const centred = (line: string): string => {
    const spare = Math.max(0, inside - widthOf(line));
    return side + ' '.repeat(spare >> 1) + line + ' '.repeat(spare - (spare >> 1)) + side;
  };
  const rule = level!.repeat(inside);
  const lines = [topLeft + rule + topRight, ...wrap(text, inside).map(centred), bottomLeft + rule + bottomRight];
  return [[], ...lines.map((line) => [run(line, tone)])];
}

/** In a route, `east ×3` stays on one line. */
function noticeLines(line: string, width: number, ascii: boolean): string[] {
  const spelt = ascii ? line.replaceAll('…', '...') : line;
  const parts = wrap(spelt.replace(/ ×(?=\d)/g, '\u00a0×'), width);
  return parts.map((part) => part.replaceAll('\u00a0×', ascii ? ' x' : ' ×'));
}

function paragraphRows({ kind, text }: Paragraph, width: number, ascii: boolean): Row[] {
  const lines = printableLines(text).replaceAll('\t', '    ').split('\n');
  const tone = TONES[kind];
  if (kind === 'won' || kind === 'lost') return bannerRows(lines.join(' '), width, tone, ascii);
  if (kind === 'help') return lines.flatMap((line) => tableRows(line, width));
  if (kind === 'notice')
    return lines.flatMap((line) => noticeLines(line, width, ascii)).map((line) => [run(line, tone)]);
  // A warning has a bar beside it, so that it stands out without colour too.
  const bar = kind === 'warning' ? (ascii ? '! ' : '▌ ') : '';
  return lines.flatMap((line) => wrap(line, width - bar.length)).map((line) => [run(bar + line, tone)]);
}

const laidOut = new WeakMap<StoryEntry, { readonly width: number; readonly rows: readonly Row[] }>();

function rowsOf(entry: StoryEntry, width: number, ascii: boolean): readonly Row[] {
  const known = laidOut.get(entry);
  if (known?.width === width) return known.rows;
  const echo =
    entry.line === undefined ? [] : wrap(printableLines(entry.line), width).map((line) => [run(line, 'strong')]);
  const said = entry.paragraphs.flatMap((paragraph, at) => {
    const isNewScene = at > 0 && (paragraph.kind === 'room' || paragraph.kind === 'title');
    return [...(isNewScene ? [[]] : []), ...paragraphRows(paragraph, width, ascii)];
  });
  const rows = [...echo, ...said];
  laidOut.set(entry, { width, rows });
  return rows;
}

export function addEntry({ entries }: Story, entry: StoryEntry): Story {
  return { entries: [...entries.slice(1 - MAX_ENTRIES), entry], scroll: 'latest' };
}

/** A reply that is too long for the pane is shown from its beginning, unless its end is what matters. */
function scrollOf({ entries, scroll }: Story, { width, height }: Size, ascii: boolean): number {
  const last = entries.at(-1);
  if (scroll !== 'latest') return scroll;
  if (!last || last.paragraphs.some(({ kind }) => kind === 'question' || kind === 'won' || kind === 'lost')) return 0;
  return Math.max(0, rowsOf(last, width, ascii).length - height);
}

export interface StoryView {
  readonly rows: readonly Row[];
  readonly rowsBelow: number;
}

/** Lays out only as many entries as it takes to fill the pane. */
export function viewOf(story: Story, size: Size, ascii: boolean): StoryView {
  const scroll = scrollOf(story, size, ascii);
  const parts: (readonly Row[])[] = [];
  let count = -1;
  for (let at = story.entries.length - 1; at >= 0 && count < scroll + size.height; at--) {
    const rows = rowsOf(story.entries[at]!, size.width, ascii);
    parts.push(rows, [[]]);
    count += rows.length + 1;
  }
  const rows = parts.reverse().flat().slice(1);
  const top = Math.max(0, rows.length - scroll - size.height);
  return { rows: rows.slice(top, top + size.height), rowsBelow: Math.max(0, rows.length - top - size.height) };
}

/** Moves by pages: positive is back in time. */
export function scrollStory(story: Story, pages: number, size: Size, ascii: boolean): Story {
  const scroll = Math.max(0, viewOf(story, size, ascii).rowsBelow + pages * Math.max(1, size.height - 2));
  return { ...story, scroll };
}
