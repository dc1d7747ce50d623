import { IntList } from './int-list.js';
import { lastAtMost } from './search.js';

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into lines and columns, both from 1, and gives back the text of a line. */
export interface LineIndex {
  readonly count: number;
  positionAt(offset: number): Position;
  offsetAt(position: Position): number;
  /** Without its line ending. */
  textOf(line: number): string;
}

/** In a typed array, since a file within the limits can have more lines than an ordinary array can hold. */
function lineStartsOf(text: string): Int32Array {
  const starts = new IntList();
  const ending = text.includes('\n') ? '\n' : '\r';
  starts.push(0);
  for (let at = text.indexOf(ending); at !== -1; at = text.indexOf(ending, at + 1)) starts.push(at + 1);
  return starts.toArray();
}

export function indexLines(text: string): LineIndex {
  const starts = lineStartsOf(text);
  return {
    count: starts.length,
    positionAt(offset) {
      const before = lastAtMost(starts, offset);
      return { line: before + 1, column: offset - starts[before]! + 1 };
    },
    offsetAt: ({ line, column }) => starts[line - 1]! + column - 1,
    textOf(line) {
      const start = starts[line - 1] ?? text.length;
      let end = starts[line] ?? text.length;
      while (end > start && (text[end - 1] === '\n' || text[end - 1] === '\r')) end--;
      return text.slice(start, end);
    },
  };
}
