// tree-sitter is lax about line ends and indentation, where Python is strict.
import { type SyntaxFault, syntaxAt } from './faults.js';
import type { PythonNode, PythonTree } from './tree.js';

/** One line of code, with those that brackets and backslashes join to it. */
export interface LogicalLine {
  readonly tokens: PythonNode[];
  readonly indent: number;
  hasColon: boolean;
}

const HEADER = /^(if|elif|else|while|for|def|class|try|except|finally|with)$/;
const NEEDS_MORE = /^([-+*/%<>=!&|^]*=|[-+/%<>.&|^]|and|or|not|in|is)$/;
const HOLDS_LINES = /^(module|block|decorated_definition|\w+_statement|\w+_clause)$/;
const BEGINS_LINE = /_statement$|_definition$|^decorator$|^(elif|else|except|finally|case)_clause$/;

const widthOf = (indent: string): number =>
  [...indent].reduce((width, char) => (char === '\t' ? width + 8 - (width % 8) : char === '\f' ? 0 : width + 1), 0);

export function logicalLinesOf(tokens: readonly PythonNode[], text: string): LogicalLine[] {
  const lines: LogicalLine[] = [];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const gap = depth > 0 ? '' : text.slice(tokens[index - 1]?.end ?? 0, token.start);
    if (index === 0 || /#|(?<!\\\r?)\n/.test(gap)) {
      const lastLine = gap
        .replace(/#[^\n]*/g, '')
        .split(/(?<!\\\r?)\n/)
        .at(-1)!;
      lines.push({ tokens: [], indent: widthOf(/^[ \t\f]*/.exec(lastLine)![0]), hasColon: false });
    }
    const line = lines.at(-1)!;
    line.tokens.push(token);
    if ('([{'.includes(token.type)) depth++;
    else if (')]}'.includes(token.type)) depth--;
    else if (token.type === ':' && depth === 0) line.hasColon = true;
  }
  return lines;
}

function startsOfStatements(root: PythonNode): Set<number> {
  const starts = new Set<number>();
  const holders = [root];
  for (const holder of holders) {
    for (const child of holder.children) {
      if (BEGINS_LINE.test(child.type)) starts.add(child.start);
      if (HOLDS_LINES.test(child.type) || child.type.endsWith('_definition')) holders.push(child);
    }
  }
  return starts;
}

/** The first line that ends too soon, or is indented as no block is. */
export function lineFault(lines: readonly LogicalLine[], tree: PythonTree, text: string): SyntaxFault | undefined {
  const starts = tree.hasError ? undefined : startsOfStatements(tree.root);
  const levels = [0];
  for (const [index, line] of lines.entries()) {
    const [last, next] = [line.tokens.at(-1)!, lines[index + 1]];
    while (line.indent < levels.at(-1)!) levels.pop();
    if (line.indent !== levels.at(-1)) {
      const message =
        index === 0
          ? 'The first line of code is indented.'
          : "This line's indentation does not fit the lines above it.";
      return syntaxAt(line.tokens[0]!, message, 'Line it up with the rest of its block.');
    }
    const isNextDeeper = next !== undefined && next.indent > line.indent;
    const word = text.slice(line.tokens[0]!.start, line.tokens[0]!.end);
    if (!line.hasColon && (HEADER.test(word) || (isNextDeeper && (word === 'match' || word === 'case'))))
      return syntaxAt(last, 'This line needs a colon at its end.', 'Add ":".');
    if (NEEDS_MORE.test(last.type) || (next && starts && !starts.has(next.tokens[0]!.start)))
      return syntaxAt(last, 'This line stops short.', 'Finish it, or put brackets round all that belongs to it.');
    if (last.type !== ':') continue;
    if (!isNextDeeper)
      return syntaxAt(last, 'Nothing is indented under this line.', 'Indent the lines that belong to it.');
    levels.push(next.indent);
  }
  return undefined;
}
