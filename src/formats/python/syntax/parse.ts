import type { Tree } from '@lezer/common';
import { parser } from '@lezer/python';
import { indexLines } from '../../../util/line-index.js';
import { formatNumber } from '../../../util/text.js';
import type { Statement } from './ast.js';
import { bracketFault } from './brackets.js';
import { curlyQuote, explainError, type SyntaxFault, unclosedString } from './faults.js';
import { indentationFault } from './indentation.js';
import { statementsOf } from './statements.js';
import { type Token, tokenise } from './tokens.js';

/** Each costs about a kilobyte by the time that it is parsed and traced. */
const MAX_TOKENS = 1_000_000;

const TOO_LONG = {
  rule: 'limit',
  message: `The source has more than ${formatNumber(MAX_TOKENS)} names, values and signs, which is the limit for Python.`,
  help: 'Save the map as JSON in a native format, which may be far larger.',
} as const;

const strictParser = parser.configure({ strict: true });

function endOfBrackets(tokens: readonly Token[], opening: number): number {
  let depth = 0;
  let index = opening;
  do depth += Number(tokens[index]!.text === '(') - Number(tokens[index]!.text === ')');
  while (++index < tokens.length && depth > 0);
  return index;
}

/** What to write from the start of a token that is sound Python but trips the parser. */
function standIn(tokens: readonly Token[], index: number, text: string): string | undefined {
  const [before, token, after] = [tokens[index - 1], tokens[index]!, tokens[index + 1]];
  if (token.kind === 'comment') return ' '.repeat(token.text.length);
  switch (token.text) {
    case '.': {
      const endsNumber = before?.end === token.start && /^\d+$/.test(before.text);
      return endsNumber && (after?.start !== token.end || after.kind !== 'word') ? ' ' : undefined;
    }
    case 'yield':
      return !after || /^[#)]/.test(after.text) || /[\r\n]/.test(text.slice(token.end, after.start))
        ? 'None '
        : undefined;
    case 'with':
      return text.startsWith('with (', token.start) && tokens[endOfBrackets(tokens, index + 1)]?.text !== ':'
        ? 'with-'
        : undefined;
    case '(': {
      const isPattern =
        text.startsWith('()', token.start) &&
        /(^|[\r\n])[ \t]*case [^\r\n:]*\w$/.test(text.slice(Math.max(0, token.start - 120), token.start));
      return isPattern ? '  ' : undefined;
    }
    default:
      return undefined;
  }
}

/** The same source, offset for offset, in a form that the parser takes. */
function tidy(text: string, tokens: readonly Token[]): string {
  const pieces: string[] = [];
  let from = 0;
  for (const [index, token] of tokens.entries()) {
    const replacement = standIn(tokens, index, text);
    if (replacement === undefined) continue;
    pieces.push(text.slice(from, token.start), replacement);
    from = token.start + replacement.length;
  }
  pieces.push(text.slice(from));
  // A line that is carried on with a backslash must end in a bare line feed.
  const joined = pieces.join('').replaceAll('\f', ' ').replaceAll('\\\r\n', ' \\\n');
  return `${joined.trimEnd()}\n`;
}

/** The tree, or the offset at which parsing failed. Recovery is off, as it is slow on text that is not Python. */
function treeOf(source: string): Tree | number {
  const parse = strictParser.startParse(source);
  try {
    for (;;) {
      const tree = parse.advance();
      if (tree) return tree;
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return Number(/\d+$/.exec(error.message)?.[0] ?? parse.parsedPos);
  }
}

export function parsePython(text: string): { readonly program: Statement[] } | { readonly fault: SyntaxFault } {
  const lines = indexLines(text);
  const all = tokenise(text, MAX_TOKENS + 1);
  if (all.length > MAX_TOKENS) return { fault: { ...TOO_LONG, span: all.at(-1)! } };
  const tokens = all.filter(({ kind }) => kind !== 'comment');
  const fault = curlyQuote(tokens) ?? unclosedString(tokens) ?? bracketFault(tokens, lines);
  if (fault) return { fault };
  const tree = treeOf(tidy(text, all));
  const misfit = indentationFault(tokens, text, lines);
  if (typeof tree === 'number') {
    const error = explainError(tree, tokens, text, lines);
    return { fault: misfit && misfit.span.start <= error.span.start ? misfit : error };
  }
  if (misfit) return { fault: misfit };
  return { program: statementsOf(tree.topNode, text) };
}
