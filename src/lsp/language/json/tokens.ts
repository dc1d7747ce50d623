// The tokens of JSON that is being typed. No fault spreads beyond its line.
import { commentEnd, isEscaped, isOddSpace, isQuote, isSpace, stringAt, wordEnd } from '../../../formats/json/scan.js';
import type { Span } from '../../../model/finding.js';

export interface JsonToken extends Span {
  /** An `open` string lacks its closing quote. */
  readonly kind: 'string' | 'open' | 'word' | '{' | '}' | '[' | ']' | ':' | ',';
  /** That of its line. */
  readonly indent: number;
  readonly beginsLine: boolean;
}

const PUNCTUATION = '{}[]:,';
const MAY_FOLLOW_STRING = /[ \t]*(?:[,:}\]\r\n#]|\/[/*]|$)|[ \t]+["'{[]/y;
const BETWEEN_VALUES = /[\s,:{}[\]]/;

export const isScalar = ({ kind }: JsonToken): boolean => kind === 'string' || kind === 'open' || kind === 'word';

/** Without its quotes. */
export function insideOf({ kind, start, end }: JsonToken): Span {
  return { start: kind === 'word' ? start : start + 1, end: kind === 'string' ? end - 1 : end };
}

export function textOf(text: string, { kind, start, end }: JsonToken): string {
  return kind === 'word' ? text.slice(start, end) : stringAt(text, start, kind === 'open' ? end + 1 : end);
}

/** In `"to": "ha, "when"` the quote before `when` does not close `"ha`, since no string can be followed by a word. */
function stringFrom(text: string, start: number, cursor: number): [JsonToken['kind'], end: number] {
  const mark = text[start];
  let end = start + 1;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r' && (text[end] !== mark || isEscaped(text, end)))
    end++;
  MAY_FOLLOW_STRING.lastIndex = end + 1;
  if (text[end] === mark && MAY_FOLLOW_STRING.test(text)) return ['string', end + 1];
  const typed = start < cursor && cursor <= end ? cursor : start + 1;
  while (end > typed && BETWEEN_VALUES.test(text[end - 1]!)) end--;
  return ['open', end];
}

export function tokenize(text: string, cursor = -1): JsonToken[] {
  const tokens: JsonToken[] = [];
  let [lineStart, indent] = [0, -1];
  for (let start = 0; start < text.length; ) {
    const code = text.charCodeAt(start);
    if (isSpace(code) || isOddSpace(code)) {
      start++;
      if (code === 0x0a || code === 0x0d) [lineStart, indent] = [start, -1];
      continue;
    }
    const beginsLine = indent === -1;
    if (beginsLine) indent = start - lineStart;
    const afterComment = commentEnd(text, start);
    if (afterComment !== start) {
      start = afterComment;
      continue;
    }
    // A comment that is never closed.
    if (text[start] === '/' && text[start + 1] === '*') break;
    const [kind, end]: [JsonToken['kind'], number] = isQuote(code)
      ? stringFrom(text, start, cursor)
      : PUNCTUATION.includes(text[start]!)
        ? [text[start] as JsonToken['kind'], start + 1]
        : ['word', Math.max(wordEnd(text, start), start + 1)];
    tokens.push({ kind, start, end, indent, beginsLine });
    start = end;
  }
  return tokens;
}

function isInComment(text: string, from: number, cursor: number): boolean {
  const gap = text
    .slice(from, cursor)
    .replace(/\/\*[\s\S]*?(\*\/|$)|(?:\/\/|#)[^\r\n]*([\r\n]|$)/g, (_, end, lineEnd) => (end || lineEnd ? '' : '\0'));
  return gap.includes('\0');
}

/**
 * The position in `tokens` of what is being typed. Where that is nothing yet, an empty word is added for it.
 * Undefined in a comment, and just after a string.
 */
export function placeCursor(text: string, tokens: JsonToken[], cursor: number): number | undefined {
  const before = tokens.findLastIndex(({ start }) => start < cursor);
  const last = tokens[before];
  if (last && isScalar(last) && cursor <= last.end)
    return last.kind === 'string' && cursor === last.end ? undefined : before;
  if (isInComment(text, last?.end ?? 0, cursor)) return undefined;
  const next = tokens[before + 1];
  if (next?.start === cursor && next.kind === 'word') return before + 1;
  const gap = text.slice(last?.end ?? 0, cursor);
  const indent = gap.length - 1 - Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r'));
  // At the margin, the cursor says nothing of how deep it is meant to be.
  tokens.splice(before + 1, 0, {
    kind: 'word',
    start: cursor,
    end: cursor,
    indent,
    beginsLine: indent > 0 && indent < gap.length,
  });
  return before + 1;
}
