import type { Span } from '../../model/finding.js';

const KEYWORDS = new Set(
  `after all any before cmd dir do drop endstyle except exit false finish follow from get give given go goto hidden
  ignore it item join keep last leave length link lose lost map need nodrop nolink none nopath note oneway require room
  safe score start style tag task them times title to true undef until with n ne e se s sw w nw north northeast east
  southeast south southwest west northwest u up d down in out`.split(/\s+/),
);

export interface IfmToken extends Span {
  readonly kind: 'keyword' | 'tag' | 'number' | 'string' | 'unclosed-string' | 'sign' | 'end';
  /** As written, but a string's is its value. */
  readonly text: string;
}

const GAP = /\s+|#[^\r\n]*/y;
const WORD = /[\p{L}_][\p{L}\p{M}\d_]*/uy;
const NUMBER = /\d*\.\d+|\d+/y;
const QUOTE_OR_ESCAPE = /"|\\./gs;

/** Reads tokens as they are asked for, one ahead. */
export class IfmTokens {
  next: IfmToken;
  /** The last that was taken. */
  previous: IfmToken;

  constructor(private readonly text: string) {
    this.next = this.#tokenFrom(0);
    this.previous = this.next;
  }

  take(): IfmToken {
    this.previous = this.next;
    this.next = this.#tokenFrom(this.next.end);
    return this.previous;
  }

  /** Whether the next token is this keyword or sign. */
  isAt(word: string): boolean {
    return (this.next.kind === 'keyword' || this.next.kind === 'sign') && this.next.text === word;
  }

  skip(word: string): boolean {
    const isThere = this.isAt(word);
    if (isThere) this.take();
    return isThere;
  }

  /** The token that lies so many beyond the next. */
  peek(beyond: number): IfmToken {
    let token = this.next;
    for (let left = beyond; left > 0; left--) token = this.#tokenFrom(token.end);
    return token;
  }

  hasLineBreak(start: number, end: number): boolean {
    return /[\r\n]/.test(this.text.slice(start, end));
  }

  #endOf(pattern: RegExp, start: number): number | undefined {
    pattern.lastIndex = start;
    return pattern.test(this.text) ? pattern.lastIndex : undefined;
  }

  #tokenFrom(offset: number): IfmToken {
    const { text } = this;
    let start = offset;
    for (let end: number | undefined = start; end !== undefined; end = this.#endOf(GAP, start)) start = end;
    if (start >= text.length) return { kind: 'end', text: '', start: offset, end: offset };
    if (text[start] === '"') return this.#stringFrom(start);
    const wordEnd = this.#endOf(WORD, start);
    const end = wordEnd ?? this.#endOf(NUMBER, start);
    if (end === undefined) {
      const sign = String.fromCodePoint(text.codePointAt(start)!);
      return { kind: 'sign', text: sign, start, end: start + sign.length };
    }
    const written = text.slice(start, end);
    const kind = wordEnd === undefined ? 'number' : KEYWORDS.has(written) ? 'keyword' : 'tag';
    return { kind, text: written, start, end };
  }

  #stringFrom(start: number): IfmToken {
    const { text } = this;
    QUOTE_OR_ESCAPE.lastIndex = start + 1;
    for (let found = QUOTE_OR_ESCAPE.exec(text); found; found = QUOTE_OR_ESCAPE.exec(text)) {
      if (found[0] !== '"') continue;
      const value = text.slice(start + 1, found.index).replace(/\\?[\r\n]\s*|\\(.)/gs, (_, escaped) => escaped ?? ' ');
      return { kind: 'string', text: value, start, end: found.index + 1 };
    }
    return { kind: 'unclosed-string', text: '', start, end: text.length };
  }
}
