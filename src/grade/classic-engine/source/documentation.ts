// The header comments and the docstrings.
import type { Statement } from '../../../formats/python/syntax/ast.js';
import { countOf, quoteList } from '../../../util/text.js';
import type { CheckOutcome } from '../../check.js';
import { definitionsIn } from './functions.js';
import { insideOf, lineAt, type PythonFile, type PythonText, quoteLine, type Token, tokensOf } from './python-file.js';

const HEADER_LENGTH = 3;
/** For the system or an editor, and not for a reader. */
const DIRECTIVE = /^#!|^#.*coding[:=]/;

const hasWords = ({ kind, text }: Token): boolean =>
  kind === 'comment' && /[\p{L}\p{N}]/u.test(text) && !DIRECTIVE.test(text);

export function checkHeader(file: PythonText): CheckOutcome {
  // The file's docstring may come before the comments, or among them.
  const code = file.tokens.findIndex(({ kind }) => kind !== 'comment' && kind !== 'string');
  const count = file.tokens.slice(0, code === -1 ? undefined : code).filter(hasWords).length;
  if (count >= HEADER_LENGTH) return { status: 'passed' };
  const lines = [1, 2, 3].filter((line) => line <= file.lines.count).map((line) => quoteLine(file, line));
  const found = count === 0 ? 'no comment' : `only ${countOf(count, 'comment')}`;
  return { status: 'failed', message: `The file begins with ${found}.`, lines };
}

/** Python takes neither bytes nor an f-string for a docstring, and an empty one says nothing. */
function hasDocstring([first]: readonly Statement[], { text }: PythonText): boolean {
  if (first?.type !== 'expression') return false;
  const tokens = tokensOf(text.slice(first.value.at.start, first.value.at.end)).filter(
    (token) => token.kind !== 'comment' && token.text !== '\\',
  );
  return (
    tokens.every((token) => /^[ru]?['"]/i.test(token.text)) && tokens.some((token) => insideOf(token).trim() !== '')
  );
}

export function checkDocstrings(file: PythonFile): CheckOutcome {
  const bare = definitionsIn(file).filter(({ body }) => !hasDocstring(body, file));
  const isFileBare = !hasDocstring(file.program, file);
  if (!isFileBare && bare.length === 0) return { status: 'passed' };
  const functions = `the ${bare.length === 1 ? 'function' : 'functions'} ${quoteList(bare.map(({ name }) => name))}`;
  const owners = [...(isFileBare ? ['the file'] : []), ...(bare.length > 0 ? [functions] : [])].join(', or for ');
  const places = [...(isFileBare ? file.program.slice(0, 1) : []), ...bare];
  return {
    status: 'failed',
    message: `There is no docstring for ${owners}. A docstring is a string that comes before any other statement.`,
    lines: [...new Set(places.map(({ at }) => quoteLine(file, lineAt(file, at.start))))],
  };
}
