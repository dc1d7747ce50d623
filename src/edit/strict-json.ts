import {
  COMMA,
  commentEnd,
  isCloser,
  isOddSpace,
  isQuote,
  isSpace,
  PYTHON_WORDS,
  skipBlank,
  stringAt,
  tokenEnd,
} from '../formats/json/scan.js';
import { spacesBefore, withItsLines } from './spacing.js';
import { type Splice, spliceAll } from './splice.js';

interface Rewrite {
  readonly text: string;
  /** Each comment that went, as it was written. */
  readonly removedComments: readonly string[];
}

/** A string or word in strict JSON. One that is strict already keeps its spelling, such as its escapes. */
export function strictToken(token: string): string {
  if (!isQuote(token.charCodeAt(0))) return PYTHON_WORDS.get(token) ?? token;
  if (token[0] === '"' && !/\t|\\['xU]/.test(token)) return token;
  const inner = token.slice(1, -1).replace(/\\(x..|U.{8}|.)|["\t]/g, (found) => {
    const isStrict = /^\\["\\/bfnrtu]/.test(found);
    return isStrict ? found : JSON.stringify(stringAt(`"${found}"`, 0, found.length + 2)).slice(1, -1);
  });
  return `"${inner}"`;
}

function isTrailingComma(text: string, at: number): boolean {
  return text.charCodeAt(at) === COMMA && isCloser(text.charCodeAt(skipBlank(text, at + 1)));
}

/** Makes a text that parses strict JSON, keeping its layout and, if asked, its comments. */
export function toStrictJson(text: string, { keepComments = false } = {}): Rewrite {
  const splices: Splice[] = [];
  const removedComments: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    const code = text.charCodeAt(start);
    end = tokenEnd(text, start);
    if (isSpace(code)) continue;
    const token = text.slice(start, end);
    if (commentEnd(text, start) > start) {
      if (keepComments) continue;
      removedComments.push(token);
      const span = withItsLines(text, { start, end }) ?? { start: spacesBefore(text, start), end };
      splices.push({ ...span, text: '' });
    } else if (isOddSpace(code)) splices.push({ start, end, text: /\p{Zs}/u.test(token) ? ' ' : '' });
    else if (isTrailingComma(text, start)) splices.push({ start, end, text: '' });
    else if (strictToken(token) !== token) splices.push({ start, end, text: strictToken(token) });
  }
  const strict = spliceAll(text, splices);
  return { text: removedComments.length > 0 ? strict.trimStart() : strict, removedComments };
}
