// Steps through JSON as people write it: with comments, single quotes and Python's words. None of it builds values.

export const QUOTE = 0x22;
export const APOSTROPHE = 0x27;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const OPEN_BRACE = 0x7b;
export const CLOSE_BRACE = 0x7d;
export const OPEN_BRACKET = 0x5b;
export const CLOSE_BRACKET = 0x5d;
export const BACKSLASH = 0x5c;
const SLASH = 0x2f;
const HASH = 0x23;

// Ranges of letters, because with \p{L} a word of some megabytes overflows the stack.
const WORD = /[\w$+.\u00c0-\u167f\u1e00-\u1fff\u3040-\ud7ff-]+/y;
const LINE_END = /[\n\r]/g;
/** What pasting from a web page or a word processor leaves between values, and the end-of-file mark of DOS. */
const ODD_SPACE = /[\s\u200b\cZ]/;
const ESCAPE = /\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|["'\\/bfnrt])/g;
const SHORT_ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

export const PYTHON_WORDS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
]);

export const isSpace = (code: number): boolean => code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;
export const isQuote = (code: number): boolean => code === QUOTE || code === APOSTROPHE;
export const isOpener = (code: number): boolean => code === OPEN_BRACE || code === OPEN_BRACKET;
export const isCloser = (code: number): boolean => code === CLOSE_BRACE || code === CLOSE_BRACKET;

export function isOddSpace(code: number): boolean {
  return (code > 0x7e || code < 0x20) && !isSpace(code) && ODD_SPACE.test(String.fromCharCode(code));
}

/** The end of the comment that starts at `at`; `at` itself if none does, or if it is never closed. */
export function commentEnd(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if (code !== SLASH && code !== HASH) return at;
  if (code === HASH || text[at + 1] === '/') {
    LINE_END.lastIndex = at;
    return LINE_END.exec(text)?.index ?? text.length;
  }
  const close = text[at + 1] === '*' ? text.indexOf('*/', at + 2) : -1;
  return close === -1 ? at : close + 2;
}

/** Passes spaces and comments. */
export function skipBlank(text: string, from: number): number {
  for (let at = from; ; ) {
    const code = text.charCodeAt(at);
    const next = isSpace(code) || isOddSpace(code) ? at + 1 : commentEnd(text, at);
    if (next === at) return at;
    at = next;
  }
}

export function isEscaped(text: string, at: number): boolean {
  let first = at;
  while (text.charCodeAt(first - 1) === BACKSLASH) first--;
  return (at - first) % 2 === 1;
}

/** One past the quote that closes the string at `start`, or the end of the text. */
export function stringEnd(text: string, start: number): number {
  const mark = text[start]!;
  let close = text.indexOf(mark, start + 1);
  while (close !== -1 && isEscaped(text, close)) close = text.indexOf(mark, close + 1);
  return close === -1 ? text.length : close + 1;
}

export function wordEnd(text: string, start: number): number {
  WORD.lastIndex = start;
  return WORD.test(text) ? WORD.lastIndex : start;
}

/** The length of the escape at `at`, or 0 if neither JSON nor Python has such an escape. */
export function escapeLength(text: string, at: number): number {
  ESCAPE.lastIndex = 0;
  const found = ESCAPE.exec(text.slice(at, at + 10));
  return found?.index === 0 ? found[0].length : 0;
}

/** What the string from `start` to `end`, quotes included, stands for. */
export function stringAt(text: string, start: number, end: number): string {
  const written = text.slice(start + 1, end - 1);
  if (!written.includes('\\')) return written;
  return written.replace(ESCAPE, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (SHORT_ESCAPES[code] ?? code),
  );
}

/** The end of the string, comment, word or single character at `start`. */
export function tokenEnd(text: string, start: number): number {
  const code = text.charCodeAt(start);
  if (isQuote(code)) return stringEnd(text, start);
  if (isSpace(code) || isOpener(code) || isCloser(code) || code === COMMA || code === COLON) return start + 1;
  return Math.max(commentEnd(text, start), wordEnd(text, start), start + 1);
}

export function valueEnd(text: string, start: number): number {
  if (!isOpener(text.charCodeAt(start))) return tokenEnd(text, start);
  let depth = 0;
  for (let at = start; at < text.length; ) {
    const code = text.charCodeAt(at);
    if (isOpener(code)) depth++;
    else if (isCloser(code) && --depth === 0) return at + 1;
    at = isQuote(code) || code === SLASH || code === HASH ? tokenEnd(text, at) : at + 1;
  }
  return text.length;
}

/** A member of an object or an entry of a list. A list's entry has its position as `key`, and an empty key span. */
export interface JsonEntry {
  readonly key: string;
  readonly start: number;
  readonly keyEnd: number;
  readonly valueStart: number;
}

/**
 * Visits the entries of the object or list at `open`, in a text that is known to parse, and returns its end.
 * `visit` returns the end of the entry's value, so that it can go into it or pass over it.
 */
export function eachEntry(text: string, open: number, visit: (entry: JsonEntry) => number): number {
  const isList = text.charCodeAt(open) === OPEN_BRACKET;
  let start = skipBlank(text, open + 1);
  for (let position = 0; start < text.length && !isCloser(text.charCodeAt(start)); position++) {
    const keyEnd = isList ? start : stringEnd(text, start);
    const key = isList ? String(position) : stringAt(text, start, keyEnd);
    const valueStart = isList ? start : skipBlank(text, skipBlank(text, keyEnd) + 1);
    start = skipBlank(text, visit({ key, start, keyEnd, valueStart }));
    if (text.charCodeAt(start) === COMMA) start = skipBlank(text, start + 1);
  }
  return start + 1;
}
