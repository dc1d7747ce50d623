import { jsonAt } from './escape.js';

/** Writes a JSON array an entry at a time, since a whole report can be too long for one string. */
export interface JsonList {
  /** What goes before the next entry: the opening bracket, or a comma. */
  next(): string;
  add(value: unknown): string;
  close(): string;
}

/** `opening` is the text that leads up to the array, which stands `depth` levels deep. */
export function jsonList(depth: number, opening = ''): JsonList {
  const indent = '  '.repeat(depth);
  let isEmpty = true;
  const next = (): string => {
    const lead = isEmpty ? `${opening}[` : ',';
    isEmpty = false;
    return `${lead}\n${indent}  `;
  };
  return {
    next,
    add: (value) => next() + jsonAt(depth + 1, value),
    close: () => (isEmpty ? `${opening}[]` : `\n${indent}]`),
  };
}
