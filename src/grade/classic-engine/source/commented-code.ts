// Finds code that has been turned into a comment. Much prose parses as Python ("import modules", "if valid:"),
// so a comment must also be made of the file's own names, or have what prose has not, such as a call on a string.
import type { Expression, Statement } from '../../../formats/python/syntax/ast.js';
import { parsePython } from '../../../formats/python/syntax/parse.js';
import { countOf } from '../../../util/text.js';
import type { CheckOutcome } from '../../check.js';
import { insideOf, lineAt, type PythonText, quoteLine, type Token, tokensOf } from './python-file.js';

type Likeness = 'code' | 'maybe' | 'prose';

interface Comment {
  readonly line: number;
  /** Without its marks. */
  readonly text: string;
  readonly followsCode: boolean;
  /** The first line of code after it. */
  readonly next: string;
}

/** Each costs a parse. */
const MAX_COMMENTS = 2000;
const MAX_STATEMENT_LINES = 100;
const KEYWORDS = 'and as def elif else except for from if import in is lambda not or return while with True False None';
const BUILT_INS = 'print input open len range str int list dict set exit quit self';
const USUAL_MODULES = /^(json|sys|os|re|time|random|math|pathlib|argparse|textwrap|collections|pprint|pdb)\b/;
/** What follows such a line, in its run of comments, is shown and not disabled. */
const INTRODUCTION =
  /\b(e\.g\.|i\.e\.|examples?\b|usage\b|such as\b|like( this| so)?:?$|for instance\b|TODO\b|FIXME\b)|^>>>|^(\w+ ){2,}\w+:$/i;
/** Found in code, and next to never in a sentence. */
const SIGN_OF_CODE = /\w\(|\w\[|[=!<>+-]=|= ?([[{]|[rfb]?['"])|= ?(True|False|None)\b/;

/** A line of a block, made whole enough to parse by itself. */
function completed(text: string): string {
  const body = /:\s*(#.*)?$/.test(text) ? `${text}\n    pass` : text;
  const whole = /^(elif|else)\b/.test(text)
    ? `if x: pass\n${body}`
    : /^(except|finally)\b/.test(text)
      ? `try: pass\n${body}`
      : body;
  return `def f():\n while x:\n${whole.replace(/^/gm, '  ')}`;
}

async function statementIn(text: string): Promise<Statement | undefined> {
  const parsed = await parsePython(completed(text));
  if ('fault' in parsed) return undefined;
  const [outer] = parsed.program;
  const loop = outer?.type === 'def' ? outer.body[0] : undefined;
  return loop?.type === 'while' ? loop.body[0] : undefined;
}

/** "Ann (second year)" is a call too, but for the space. */
const isCall = (value: Expression, text: string): boolean =>
  value.type === 'call' && /^[^\s(]+\(|^print ?\(/.test(text);

function likenessOf(statement: Statement, comment: Comment, known: ReadonlySet<string>): Likeness {
  const { text, next } = comment;
  const tokens = tokensOf(text);
  const names = tokens.filter(
    (token, at) => token.kind === 'name' && !/^\d/.test(token.text) && tokens[at - 1]?.text !== '.',
  );
  const isOwn = names.every((name) => known.has(name.text));
  const hasSign = SIGN_OF_CODE.test(text);
  // "return result" above a return, or "load(path)" above its def, is a heading.
  const isHeading = next.includes(text.replace(/\(.*/, '(')) && /^(def|class|import|from|return)\b/.test(next);
  switch (statement.type) {
    case 'expression':
      if (!isCall(statement.value, text) || isHeading) return 'prose';
      return isOwn || /['"._]|\(\)/.test(text) ? 'code' : 'prose';
    case 'import':
      return !isHeading && (USUAL_MODULES.test(statement.module) || statement.names) ? 'code' : 'prose';
    case 'assign':
    case 'update':
      // "Name: Ann" declares a variable, and "N = North" is a key to the map.
      if (/^\w+\s*:/.test(text) || /^\d/.test(text)) return 'prose';
      return hasSign || (isOwn && text.includes('_')) ? 'code' : isOwn ? 'maybe' : 'prose';
    case 'def':
    case 'class':
      return /:$/.test(text) && !isHeading ? 'code' : 'prose';
    case 'break':
    case 'continue':
      return next.startsWith(text) ? 'prose' : 'maybe';
    case 'return':
    case 'raise':
    case 'delete':
    case 'global':
      if (next.startsWith(tokens[0]!.text)) return hasSign && isOwn ? 'maybe' : 'prose';
      return hasSign && isOwn ? 'code' : 'prose';
    default:
      if (!/:\s*(#.*)?$/.test(text) && !hasSign) return 'prose';
      return hasSign || text === 'while True:' ? 'code' : isOwn && names.length > 1 ? 'maybe' : 'prose';
  }
}

function commentsOf(file: PythonText): Comment[] {
  const comments: Comment[] = [];
  let next = '';
  for (const { kind, text, start } of file.tokens.toReversed()) {
    const { line, column } = file.lines.positionAt(start);
    const isFirst = column === 1 || /^\s*$/.test(file.text.slice(start - Math.min(column - 1, 200), start));
    if (kind === 'comment')
      comments.push({ line, text: text.replace(/^[#\s]+/, '').trim(), followsCode: !isFirst, next });
    else if (isFirst) next = file.lines.textOf(line).trim();
  }
  return comments.reverse().slice(0, MAX_COMMENTS);
}

const depthOf = (text: string): number =>
  tokensOf(text).reduce(
    (depth, token) => depth + Number(/^[([{]$/.test(token.text)) - Number(/^[)\]}]$/.test(token.text)),
    0,
  );

/** The comment, and those after it that close its brackets. */
function statementAt(comments: readonly Comment[], at: number): Comment[] {
  const first = comments[at]!;
  let depth = 0;
  for (const [row, { line, text }] of comments.slice(at, at + MAX_STATEMENT_LINES).entries()) {
    if (line !== first.line + row) break;
    depth += depthOf(text);
    if (depth <= 0) return comments.slice(at, at + row + 1);
  }
  return [first];
}

async function judgeComments(comments: readonly Comment[], known: ReadonlySet<string>): Promise<Map<number, Likeness>> {
  const found = new Map<number, Likeness>();
  let isExample = false;
  for (const [at, comment] of comments.entries()) {
    if (comments[at - 1]?.line !== comment.line - 1 || comment.followsCode) isExample = false;
    // After code, a comment explains it, often in the same notation.
    if (isExample || found.has(comment.line) || (comment.followsCode && !/^print\(/.test(comment.text))) continue;
    const parts = statementAt(comments, at);
    const text = parts.map((part) => part.text).join('\n');
    const statement = await statementIn(text);
    const likeness = statement ? likenessOf(statement, { ...comment, text }, known) : 'prose';
    if (likeness === 'prose') isExample = INTRODUCTION.test(comment.text);
    else for (const { line } of parts) found.set(line, likeness);
  }
  return found;
}

/** Code is also disabled by making a string of it. A docstring, which may give examples, is not looked at. */
async function disabledInStrings(file: PythonText, known: ReadonlySet<string>): Promise<number[]> {
  const code = file.tokens.filter(({ kind }) => kind !== 'comment');
  const standsAlone = ({ text, start }: Token, at: number): boolean =>
    /^('''|""")/.test(text) &&
    at > 0 &&
    /[\w)\]}'"]$/.test(code[at - 1]!.text) &&
    lineAt(file, code[at - 1]!.end) < lineAt(file, start);
  const lines: number[] = [];
  for (const token of code.filter(standsAlone).slice(0, MAX_COMMENTS)) {
    const rows = insideOf(token).split('\n').slice(0, MAX_STATEMENT_LINES);
    const first = lineAt(file, token.start);
    const comments = rows.map((text, row) => ({ line: first + row, text: text.trim(), followsCode: false, next: '' }));
    const found = [...(await judgeComments(comments, known))].filter(([, likeness]) => likeness === 'code');
    if (found.length * 2 >= comments.filter(({ text }) => text !== '').length)
      lines.push(...found.map(([line]) => line));
  }
  return lines;
}

export async function checkCommentedCode(file: PythonText): Promise<CheckOutcome> {
  const names = file.tokens.filter(({ kind }) => kind === 'name').map(({ text }) => text);
  const known = new Set([...names, ...`${KEYWORDS} ${BUILT_INS}`.split(' ')]);
  const found = await judgeComments(commentsOf(file), known);
  for (const line of await disabledInStrings(file, known)) found.set(line, 'code');
  if (found.size === 0) return { status: 'passed' };
  const sure = [...found.keys()].filter((line) => found.get(line) === 'code');
  const lines = (sure.length > 0 ? sure : [...found.keys()]).sort((a, b) => a - b).map((line) => quoteLine(file, line));
  return sure.length > 0
    ? { status: 'failed', message: `It has ${countOf(sure.length, 'line')} of code commented out.`, lines }
    : { status: 'inconclusive', message: 'A comment could be either code or an explanation.', lines };
}
