// The slow path: a parser that forgives what can mean only one thing, and notes each liberty that it allowed.
// jsonc-parser would not do: it knows neither single quotes nor Python's words.
import { type JsonObject, type JsonPath, setOwn } from '../../model/document.js';
import type { Span } from '../../model/finding.js';
import { MAX_DEPTH, MAX_REPEATED_KEYS } from '../limits.js';
import {
  APOSTROPHE,
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  commentEnd,
  escapeLength,
  isOddSpace,
  isQuote,
  isSpace,
  OPEN_BRACE,
  OPEN_BRACKET,
  PYTHON_WORDS,
  stringAt,
  wordEnd,
} from './scan.js';

export type Extension = 'comment' | 'trailing-comma' | 'single-quotes' | 'python-word' | 'escape' | 'tab' | 'odd-space';
export type Extensions = Map<Extension, { readonly first: Span; count: number }>;

export interface Repeat {
  readonly path: JsonPath;
  readonly earlier: number;
  readonly span: Span;
}

export interface Parsed {
  readonly value: unknown;
  readonly liberties: Extensions;
  readonly repeats: readonly Repeat[];
}

/** Where the parser could not go on. `after` is the end of the token before, or the start of an open string. */
export class ParseStop {
  constructor(
    readonly wanted:
      | 'value'
      | 'key'
      | 'colon'
      | 'comma'
      | 'end'
      | 'closing-quote'
      | 'escape'
      | 'less-depth'
      | 'fewer-repeats',
    readonly at: number,
    readonly after: number,
  ) {}
}

const LITERAL = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;
const TAB = 0x09;

class Parser {
  readonly liberties: Extensions = new Map();
  readonly repeats: Repeat[] = [];
  private readonly path: (string | number)[] = [];
  private at = 0;
  private after = 0;

  constructor(private readonly text: string) {}

  document(): unknown {
    this.advance(0);
    const value = this.value();
    if (this.at < this.text.length) this.stop('end');
    return value;
  }

  private stop(wanted: ParseStop['wanted']): never {
    throw new ParseStop(wanted, this.at, this.after);
  }

  private allow(liberty: Extension, start: number, end: number): void {
    const known = this.liberties.get(liberty);
    if (known) known.count++;
    else this.liberties.set(liberty, { first: { start, end }, count: 1 });
  }

  /** Moves to the first token after `end`. */
  private advance(end: number): void {
    const { text } = this;
    this.after = end;
    for (this.at = end; ; ) {
      const code = text.charCodeAt(this.at);
      if (isSpace(code)) {
        this.at++;
        continue;
      }
      const isOdd = isOddSpace(code);
      const next = isOdd ? this.at + 1 : commentEnd(text, this.at);
      if (next === this.at) return;
      this.allow(isOdd ? 'odd-space' : 'comment', this.at, next);
      this.at = next;
    }
  }

  private take(code: number): boolean {
    if (this.text.charCodeAt(this.at) !== code) return false;
    this.advance(this.at + 1);
    return true;
  }

  private value(): unknown {
    const code = this.text.charCodeAt(this.at);
    if (isQuote(code)) return this.string();
    if (code !== OPEN_BRACE && code !== OPEN_BRACKET) return this.word();
    if (this.path.length >= MAX_DEPTH) this.stop('less-depth');
    this.advance(this.at + 1);
    return code === OPEN_BRACE ? this.object() : this.list();
  }

  private word(): unknown {
    const end = wordEnd(this.text, this.at);
    const written = this.text.slice(this.at, end);
    const translated = PYTHON_WORDS.get(written);
    if (translated) this.allow('python-word', this.at, end);
    else if (!LITERAL.test(written)) this.stop('value');
    this.advance(end);
    return JSON.parse(translated ?? written);
  }

  private string(): string {
    const { text, at: start } = this;
    const mark = text.charCodeAt(start);
    let at = start + 1;
    for (let code = text.charCodeAt(at); code !== mark; code = text.charCodeAt(at)) {
      if (code === BACKSLASH) at += this.escape(at, start);
      else if (code >= 0x20) at++;
      else if (code === TAB) this.allow('tab', at, ++at);
      else throw new ParseStop('closing-quote', at, start);
    }
    if (mark === APOSTROPHE) this.allow('single-quotes', start, at + 1);
    this.advance(at + 1);
    return stringAt(text, start, at + 1);
  }

  private escape(at: number, start: number): number {
    const length = escapeLength(this.text, at);
    if (length === 0) throw new ParseStop('escape', at, start);
    if (this.text[start] === '"' && "'xU".includes(this.text[at + 1]!)) this.allow('escape', at, at + length);
    return length;
  }

  /** After an entry: whether another follows. */
  private continues(closer: number): boolean {
    if (this.take(closer)) return false;
    const comma = this.at;
    if (!this.take(COMMA)) this.stop('comma');
    if (!this.take(closer)) return true;
    this.allow('trailing-comma', comma, comma + 1);
    return false;
  }

  private list(): unknown[] {
    const list: unknown[] = [];
    if (this.take(CLOSE_BRACKET)) return list;
    do {
      this.path.push(list.length);
      list.push(this.value());
      this.path.pop();
    } while (this.continues(CLOSE_BRACKET));
    return list;
  }

  private object(): JsonObject {
    const object: JsonObject = {};
    if (this.take(CLOSE_BRACE)) return object;
    const starts = new Map<string, number>();
    do {
      const start = this.at;
      if (!isQuote(this.text.charCodeAt(start))) this.stop('key');
      const key = this.string();
      this.path.push(key);
      const earlier = starts.get(key);
      if (earlier !== undefined) this.repeats.push({ path: [...this.path], earlier, span: { start, end: this.after } });
      if (this.repeats.length > MAX_REPEATED_KEYS) throw new ParseStop('fewer-repeats', start, start);
      starts.set(key, start);
      if (!this.take(COLON)) this.stop('colon');
      setOwn(object, key, this.value());
      this.path.pop();
    } while (this.continues(CLOSE_BRACE));
    return object;
  }
}

export function parseForgiving(text: string): Parsed | ParseStop {
  const parser = new Parser(text);
  try {
    return { value: parser.document(), liberties: parser.liberties, repeats: parser.repeats };
  } catch (error) {
    if (error instanceof ParseStop) return error;
    throw error;
  }
}
