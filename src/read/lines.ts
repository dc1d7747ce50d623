export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into lines and columns, both from 1, and gives back the text of a line. */
export interface LineIndex {
  readonly count: number;
  positionAt(offset: number): Position;
  /** Without its line ending. */
  textOf(line: number): string;
}

/** In a typed array, since a file within the limits can have more lines than an ordinary array can hold. */
function lineStartsOf(text: string): Uint32Array {
  let starts = new Uint32Array(256);
  let count = 1;
  const ending = text.includes('\n') ? '\n' : '\r';
  for (let at = text.indexOf(ending); at !== -1; at = text.indexOf(ending, at + 1)) {
    if (count === starts.length) {
      const full = starts;
      starts = new Uint32Array(count * 2);
      starts.set(full);
    }
    starts[count++] = at + 1;
  }
  return starts.subarray(0, count);
}

export function indexLines(text: string): LineIndex {
  const starts = lineStartsOf(text);
  return {
    count: starts.length,
    positionAt(offset) {
      let low = 0;
      let high = starts.length - 1;
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (starts[middle]! <= offset) low = middle;
        else high = middle - 1;
      }
      return { line: low + 1, column: offset - starts[low]! + 1 };
    },
    textOf(line) {
      const start = starts[line - 1] ?? text.length;
      let end = starts[line] ?? text.length;
      while (end > start && (text[end - 1] === '\n' || text[end - 1] === '\r')) end--;
      return text.slice(start, end);
    },
  };
}
