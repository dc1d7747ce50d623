// A piece of text that knows where in the files each of its characters came from.
import type { Span } from '../../../model/finding.js';
import { lastAtMost } from '../../../util/search.js';

export class Excerpt {
  #sought: Map<string, readonly [from: number, at: number]> | undefined;
  #strings: Map<string, readonly [start: number, end: number]> | undefined;

  constructor(
    readonly text: string,
    private readonly offsetOf: (index: number) => number,
  ) {}

  static at(text: string, start: number): Excerpt {
    return new Excerpt(text, (index) => start + index);
  }

  get span(): Span {
    return this.spanOf(0, this.text.length);
  }

  spanOf(start: number, end: number): Span {
    return { start: this.offsetOf(start), end: this.offsetOf(end) };
  }

  slice(start: number, end = this.text.length): Excerpt {
    const { offsetOf } = this;
    return new Excerpt(this.text.slice(start, end), (index) => offsetOf(start + index));
  }

  trim(): Excerpt {
    const start = this.text.length - this.text.trimStart().length;
    return this.slice(start, Math.max(start, this.text.trimEnd().length));
  }

  /** Another text that stands for this one, such as the value of a string. Its places are as near as can be. */
  standingFor(text: string): Excerpt {
    return new Excerpt(text, (index) => this.offsetOf(Math.min(index, this.text.length)));
  }

  /** `pattern` is global. */
  rewrite(pattern: RegExp, replace: (found: string) => string): Excerpt {
    const [starts, shifts] = [[0], [0]];
    const text = this.text.replace(pattern, (found: string, index: number) => {
      const replacement = replace(found);
      const shift = shifts.at(-1)! + found.length - replacement.length;
      starts.push(index + found.length - shift);
      shifts.push(shift);
      return replacement;
    });
    const { offsetOf } = this;
    return starts.length === 1
      ? this
      : new Excerpt(text, (index) => offsetOf(index + shifts[lastAtMost(starts, index)]!));
  }

  /** As `indexOf`, but it remembers, so that many marks that are never closed cost linear time. */
  find(mark: string, from: number): number {
    this.#sought ??= new Map();
    const [lastFrom, lastAt] = this.#sought.get(mark) ?? [Number.POSITIVE_INFINITY, -1];
    if (from >= lastFrom && (lastAt === -1 || lastAt >= from)) return lastAt;
    const at = this.text.indexOf(mark, from);
    this.#sought.set(mark, [from, at]);
    return at;
  }

  /** Just past the quote that closes the one at `start`, or -1. */
  endOfString(start: number): number {
    const { text } = this;
    const quote = text[start]!;
    this.#strings ??= new Map();
    // A quote that is escaped in the last string has the same end.
    const [lastStart, lastEnd] = this.#strings.get(quote) ?? [Number.POSITIVE_INFINITY, -1];
    if (start >= lastStart && (lastEnd === -1 || start < lastEnd - 1)) return lastEnd;
    let at = start + 1;
    while (at < text.length && text[at] !== quote) at += text[at] === '\\' ? 2 : 1;
    const end = at < text.length ? at + 1 : -1;
    this.#strings.set(quote, [start, end]);
    return end;
  }
}

/** The match of a sticky or global pattern from an index. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}
