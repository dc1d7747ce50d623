// A student's Python file, as the source checks see it. It is never run.
import type { Statement } from '../../../formats/python/syntax/ast.js';
import type { Span } from '../../../model/finding.js';
import { indexLines, type LineIndex } from '../../../util/line-index.js';

export interface Token extends Span {
  readonly kind: 'comment' | 'string' | 'name' | 'sign';
  readonly text: string;
}

export interface PythonText {
  /** With line feeds alone as its line endings. */
  readonly text: string;
  readonly lines: LineIndex;
  /** The syntax tree leaves out comments, and names in code that cannot bear on a map. These have them all. */
  readonly tokens: readonly Token[];
}

export interface PythonFile extends PythonText {
  readonly program: readonly Statement[];
}

const QUOTED = ["'''", '"""'].map((quotes) => String.raw`${quotes}(?:\\[^]|[^\\])*?(?:${quotes}|\\?$)`);
const QUOTED_ON_ONE_LINE = ["'", '"'].map((quote) => String.raw`${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`);
const TOKEN = new RegExp(
  String.raw`(?<comment>#[^\n]*)|(?<string>[rRbBuUfF]{0,2}(?:${[...QUOTED, ...QUOTED_ON_ONE_LINE].join('|')}))|(?<name>\p{ID_Continue}+)|\S`,
  'gu',
);

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: written, index, groups }) => ({
    kind: (['comment', 'string', 'name'] as const).find((kind) => groups![kind] !== undefined) ?? 'sign',
    text: written,
    start: index,
    end: index + written.length,
  }));
}

export const pythonTextOf = (text: string): PythonText => ({ text, lines: indexLines(text), tokens: tokensOf(text) });

/** What is between a string's quotes, as written. */
export const insideOf = ({ text }: Token): string => /^\w*('''|"""|'|")(.*?)\1?$/s.exec(text)![2]!;

export const lineAt = ({ lines }: PythonText, offset: number): number => lines.positionAt(offset).line;

export const quoteLine = ({ lines }: PythonText, line: number): string => `line ${line}: ${lines.textOf(line).trim()}`;

/** Whether there is more to it than comments and strings. An empty file should not earn points for tidiness. */
export const hasCode = ({ tokens }: PythonText): boolean => tokens.some(({ kind }) => kind === 'name');
