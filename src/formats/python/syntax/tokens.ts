export interface Token {
  readonly kind: 'string' | 'unclosed' | 'word' | 'symbol' | 'comment';
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const NEXT = /(#[^\r\n]*)|([rbuft]{0,2})('''|"""|'|")|([\p{L}\p{N}\p{M}_]+)|\S/giu;
const DEEPEST_FORMAT = 20;

/** The offset after the `}` of an f-string's replacement, in which the string's own quotes may appear again. */
function endOfReplacement(text: string, from: number, depth: number): number | undefined {
  let open = 1;
  for (let at = from; at < text.length && at < from + 2000; at++) {
    const char = text[at]!;
    if (char === '{') open++;
    if (char === '}' && --open === 0) return at + 1;
    if (char !== "'" && char !== '"') continue;
    const end = endOfString(text, at + 1, char, text[at - 1] === 'f' ? depth + 1 : undefined);
    if (end === undefined) return undefined;
    at = end - 1;
  }
  return undefined;
}

/** The offset after a string's closing quotes. `depth` is given for an f-string. */
function endOfString(text: string, from: number, quotes: string, depth: number | undefined): number | undefined {
  let isFormat = depth !== undefined && depth < DEEPEST_FORMAT;
  for (let at = from; at < text.length; at++) {
    const char = text[at];
    if (char === '\\') at += text.startsWith('\r\n', at + 1) ? 2 : Number(text[at + 1] !== '{');
    else if (text.startsWith(quotes, at)) return at + quotes.length;
    else if ((char === '\n' || char === '\r') && quotes.length === 1) return undefined;
    else if (char === '{' && isFormat) {
      const end = text[at + 1] === '{' ? at + 2 : endOfReplacement(text, at + 1, depth!);
      if (end === undefined) isFormat = false;
      else at = end - 1;
    }
  }
  return undefined;
}

/** Splits source roughly: enough to match its brackets and quotes. It ends at a string that is never closed. */
export function tokenise(text: string, most: number): Token[] {
  const tokens: Token[] = [];
  const next = new RegExp(NEXT);
  for (let found = next.exec(text); found && tokens.length < most; found = next.exec(text)) {
    const [whole, comment, prefix, quotes, word] = found;
    const start = found.index;
    if (quotes === undefined) {
      tokens.push({ kind: comment ? 'comment' : word ? 'word' : 'symbol', text: whole, start, end: next.lastIndex });
      continue;
    }
    const end = endOfString(text, next.lastIndex, quotes, /f/i.test(prefix!) ? 0 : undefined);
    tokens.push({ kind: end === undefined ? 'unclosed' : 'string', text: quotes, start, end: end ?? next.lastIndex });
    if (end === undefined) break;
    next.lastIndex = end;
  }
  return tokens;
}
