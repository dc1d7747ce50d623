// Lays a map out with a line for each field of a room. Below that, the author's choice of one line or many stands.
import { commentEnd, eachEntry, isOpener, type JsonEntry, skipBlank, valueEnd } from '../formats/json/scan.js';
import type { MapSource } from '../formats/source.js';
import { editableDocument } from './editable.js';
import { commentsIn, isLineBreak, newlineOf } from './spacing.js';
import { strictToken } from './strict-json.js';

const STEP = '  ';
const WIDTH = 120;
const TABLES = new Set(['rooms', 'items', 'puzzles']);

/** Where a value stands. */
interface Setting {
  readonly indent: string;
  /** How many levels, from this one down, get a line for each entry whatever the author chose. */
  readonly levelsToSpread: number;
  /** The columns left for it. Limited only where the author made no choice, having written all on one line. */
  readonly room: number;
}

/** The comments between two tokens. */
interface Gap {
  /** Those on the line of the token before. */
  readonly beside: string;
  /** Those on lines of their own, with '' for a run of empty lines. */
  readonly lines: readonly string[];
}

class Formatter {
  private readonly newline: string;

  constructor(
    private readonly text: string,
    private readonly isFull: boolean,
  ) {
    this.newline = newlineOf(text);
  }

  document(): string {
    const { text, newline } = this;
    const start = skipBlank(text, 0);
    const end = valueEnd(text, start);
    const before = this.gap(0, start, 1).lines;
    const after = this.gap(end, text.length);
    const body = this.value(start, end, { indent: '', levelsToSpread: this.isFull ? 1 : 2, room: WIDTH });
    const head = before[0] === '' ? before.slice(1) : before;
    return [...head, body + after.beside, ...withoutLastBlank(after.lines), ''].join(newline);
  }

  private gap(start: number, end: number, breaksBefore = 0): Gap {
    const { text } = this;
    let beside = '';
    const lines: string[] = [];
    let breaks = breaksBefore;
    for (let at = start; at < end; at++) {
      if (isLineBreak(text[at]) && !text.startsWith('\r\n', at) && ++breaks === 2) lines.push('');
      const next = commentEnd(text, at);
      if (next === at) continue;
      const comment = text.slice(at, next).trimEnd();
      if (breaks === 0 && lines.length === 0) beside += ` ${comment}`;
      else lines.push(comment);
      breaks = 0;
      at = next - 1;
    }
    return { beside, lines };
  }

  private nameOf({ start, keyEnd }: JsonEntry): string {
    return keyEnd > start ? `${strictToken(this.text.slice(start, keyEnd))}: ` : '';
  }

  private oneLine(start: number, end: number): string {
    const { text } = this;
    if (!isOpener(text.charCodeAt(start))) return strictToken(text.slice(start, end));
    const entries: string[] = [];
    eachEntry(text, start, (entry) => {
      const entryEnd = valueEnd(text, entry.valueStart);
      entries.push(this.nameOf(entry) + this.oneLine(entry.valueStart, entryEnd));
      return entryEnd;
    });
    if (text[start] === '[') return `[${entries.join(', ')}]`;
    return entries.length === 0 ? '{}' : `{ ${entries.join(', ')} }`;
  }

  private value(start: number, end: number, setting: Setting): string {
    const { text } = this;
    if (!isOpener(text.charCodeAt(start))) return this.oneLine(start, end);
    const written = text.slice(start, end);
    const wasOneLine = !/[\r\n]/.test(written);
    const isEmpty = skipBlank(text, start + 1) === end - 1;
    const mayBeOneLine = isEmpty || (wasOneLine && setting.levelsToSpread <= 0);
    if (mayBeOneLine && !(/[/#]/.test(written) && commentsIn(text, { start, end }).length > 0)) {
      const line = this.oneLine(start, end);
      if (isEmpty || line.length <= setting.room) return line;
    }
    return this.spread(start, setting, wasOneLine);
  }

  private spread(open: number, { indent, levelsToSpread }: Setting, wasOneLine: boolean): string {
    const { text, newline } = this;
    const inner = indent + STEP;
    const lineOf = (content: string): string => (content === '' ? newline : newline + inner + content);
    const pieces = [text[open]!];
    let last = open + 1;
    const afterClose = eachEntry(text, open, (entry) => {
      const isFirst = pieces.length === 1;
      const { beside, lines } = this.gap(last, entry.start);
      const above = isFirst && lines[0] === '' ? lines.slice(1) : lines;
      const within = commentsIn(text, { start: entry.keyEnd, end: entry.valueStart }).map((each) => each.trimEnd());
      const name = this.nameOf(entry);
      const isTable = this.isFull && indent === '' && TABLES.has(entry.key);
      last = valueEnd(text, entry.valueStart);
      const value = this.value(entry.valueStart, last, {
        indent: inner,
        levelsToSpread: isTable ? 2 : levelsToSpread - 1,
        room: wasOneLine ? WIDTH - inner.length - name.length - 1 : Number.POSITIVE_INFINITY,
      });
      pieces.push((isFirst ? '' : ',') + beside + [...above, ...within, name + value].map(lineOf).join(''));
      return last;
    });
    const { beside, lines } = this.gap(last, afterClose - 1);
    pieces.push(beside, withoutLastBlank(lines).map(lineOf).join(''), newline, indent, text[afterClose - 1]!);
    return pieces.join('');
  }
}

function withoutLastBlank(lines: readonly string[]): readonly string[] {
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** The map's text, tidied. Comments, order, repeated keys and line endings stay. */
export function formatMap(source: MapSource): string {
  editableDocument(source);
  return new Formatter(source.text, source.format === 'mapkit').document();
}
