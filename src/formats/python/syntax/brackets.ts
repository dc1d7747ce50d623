import type { LineIndex } from '../../../util/line-index.js';
import { MAX_DEPTH } from '../../limits.js';
import type { SyntaxFault } from './faults.js';
import type { PythonNode, PythonTree } from './tree.js';

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

interface Open {
  readonly token: PythonNode;
  readonly line: number;
  readonly indent: number;
  /** Whether it is the value of a key that begins its line, as a room is. */
  readonly isEntry: boolean;
}

/** Follows the brackets of a source. Indentation shows which of them the author meant to have closed. */
class BracketWalk {
  readonly #open: Open[] = [];
  /** The first bracket that was still open when the indentation said that it had ended. */
  #outlived: Open | undefined;
  #line = 0;
  #indent = 0;
  #firstOnLine = 0;

  constructor(
    private readonly tokens: readonly PythonNode[],
    private readonly lines: LineIndex,
  ) {}

  firstFault(isWhole: boolean): SyntaxFault | undefined {
    for (const [index, token] of this.tokens.entries()) {
      const { line, column } = this.lines.positionAt(token.start);
      if (line !== this.#line) this.#beginLine(index, line, column);
      const fault = this.#step(token, index);
      if (fault) return fault;
    }
    return isWhole && this.#open.length > 0 ? this.#neverClosed(this.#open.at(-1)!) : undefined;
  }

  #beginLine(index: number, line: number, indent: number): void {
    [this.#line, this.#indent, this.#firstOnLine] = [line, indent, index];
    const inner = this.#open.at(-1);
    if (!inner) this.#outlived = undefined;
    if (!inner?.isEntry) return;
    const [first, second, third] = this.tokens.slice(index, index + 3).map(({ type }) => type);
    const isSibling = indent <= inner.indent && second === ':' && third === inner.token.type;
    if (isSibling || (indent < inner.indent && first === '}')) this.#outlived ??= inner;
  }

  #step(token: PythonNode, index: number): SyntaxFault | undefined {
    if (CLOSERS.has(token.type)) {
      const isEntry =
        this.tokens[index - 1]?.type === ':' && (this.#open.length === 1 || index - this.#firstOnLine === 2);
      const keyColumn = isEntry ? this.lines.positionAt(this.tokens[index - 2]!.start).column : this.#indent;
      this.#open.push({ token, line: this.#line, indent: keyColumn, isEntry });
      if (this.#open.length <= MAX_DEPTH) return undefined;
      const message = `Brackets are nested more than ${MAX_DEPTH} deep here.`;
      return { rule: 'limit', span: token, message, help: 'Flatten the data: no map needs so many levels.' };
    }
    if (!')]}'.includes(token.type)) return undefined;
    const inner = this.#open.pop();
    if (inner) return CLOSERS.get(inner.token.type) === token.type ? undefined : this.#neverClosed(inner);
    const help = 'Remove it, or look above it for a bracket that closes too early or was never opened.';
    return { rule: 'syntax', span: token, message: `This "${token.type}" closes nothing.`, help };
  }

  #neverClosed(last: Open): SyntaxFault {
    const { token, line } = this.#outlived ?? last;
    const effect = line === last.line ? '' : `, which leaves the "${last.token.type}" on line ${last.line} open`;
    return {
      rule: 'syntax',
      span: token,
      message: `The "${token.type}" on line ${line} is never closed${effect}.`,
      help: `Add the missing "${CLOSERS.get(token.type)}"${this.#outlived ? ' and a comma before the next entry' : ''}.`,
    };
  }
}

export function bracketFault({ tokens, isWhole }: PythonTree, lines: LineIndex): SyntaxFault | undefined {
  return new BracketWalk(tokens, lines).firstFault(isWhole);
}
