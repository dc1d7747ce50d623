// What Python 3 refuses, though mapkit's reader takes it so that it can read old and untidy games.
import type { Definition, Expression, Statement } from '../../../formats/python/syntax/ast.js';
import { nodesIn } from '../../../formats/python/syntax/walk.js';
import type { PythonFile } from './python-file.js';

export interface Invalidity {
  readonly offset: number;
  readonly message: string;
}

const repeatIn = (names: readonly (string | undefined)[]): string | undefined =>
  names.find((name, at) => name !== undefined && names.indexOf(name) < at);

/** After a star, the order is free. The syntax tree has no bare star, so the text is looked at. */
function lacksDefault({ parameters, at, body }: Definition, text: string): boolean {
  const first = parameters.findIndex(({ fallback }) => fallback !== undefined);
  const isLacking = first !== -1 && parameters.slice(first).some(({ fallback, gathers }) => !fallback && !gathers);
  return isLacking && !text.slice(at.start, body[0]?.at.start ?? at.end).includes('*');
}

function faultOfNode(node: Expression | Statement, { text }: PythonFile): string | undefined {
  if (node.type === 'def') {
    const repeated = repeatIn(node.parameters.map(({ name }) => name));
    if (repeated) return `The parameter "${repeated}" is named twice.`;
    return lacksDefault(node, text) ? 'A parameter with no default follows one that has one.' : undefined;
  }
  if (node.type !== 'call') return undefined;
  // The reader makes a call of Python 2's print statement, and has no place to give for its name but the whole.
  const isStatement =
    node.callee.at.end === node.at.end && !/^print\s*(>>|\()/.test(text.slice(node.at.start, node.at.end));
  if (isStatement) return 'In Python 3, "print" needs brackets.';
  const repeated = repeatIn(node.keywords.map(({ name }) => name));
  return repeated && `The argument "${repeated}" is given twice.`;
}

function faultOfToken({ text: source, tokens }: PythonFile, at: number): string | undefined {
  const { kind, text, start, end } = tokens[at]!;
  const next = tokens[at + 1];
  const isWhole = !/[.+-]/.test(source[start - 1] ?? '') && source[end] !== '.';
  if (isWhole && /^0+[1-9]\d*$/.test(text)) return 'In Python 3, a whole number cannot begin with a zero.';
  if (text === 'except' && tokens[at + 2]?.text === ',') return 'In Python 3, "as" names what "except" catches.';
  if (text === '<' && next?.text === '>' && next.start === end) return 'In Python 3, "<>" is written "!=".';
  if (text === '`') return 'Python 3 has no backquotes.';
  return kind === 'sign' && text > '\x7f'
    ? `Python does not take ${JSON.stringify(text)} outside a string.`
    : undefined;
}

/** Two lines must compare alike whether a tab counts as one space or as eight. */
function mixedIndent({ text, tokens }: PythonFile): Invalidity | undefined {
  const levels = [''];
  let [depth, last] = [0, tokens[0]];
  for (const token of tokens.filter(({ kind }) => kind !== 'comment')) {
    const gap = text.slice(last!.end, token.start);
    if (depth === 0 && last!.text !== '\\' && gap.includes('\n')) {
      const indent = gap.slice(gap.lastIndexOf('\n') + 1).replace(/^.*\f/, '');
      const width = (of: string): number => of.replace(/ {0,7}\t| {8}/g, ' '.repeat(8)).length;
      while (width(indent) < width(levels.at(-1)!)) levels.pop();
      const level = levels.at(-1)!;
      if (Math.sign(width(indent) - width(level)) !== Math.sign(indent.length - level.length))
        return {
          offset: token.start,
          message: 'This line is indented with tabs where its block has spaces, or the reverse.',
        };
      if (indent.length > level.length) levels.push(indent);
    }
    if (token.kind === 'sign') depth += Number('([{'.includes(token.text)) - Number(')]}'.includes(token.text));
    last = token;
  }
  return undefined;
}

export function python3Fault(file: PythonFile): Invalidity | undefined {
  for (const node of nodesIn(file.program)) {
    const message = faultOfNode(node, file);
    if (message) return { offset: node.at.start, message };
  }
  for (const [at, token] of file.tokens.entries()) {
    const message = faultOfToken(file, at);
    if (message) return { offset: token.start, message };
  }
  return mixedIndent(file);
}
