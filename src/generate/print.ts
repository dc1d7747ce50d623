// Writes a map with a line for each field of a room, so that a change to one field is a change to one line.
import type { Entries, MapParts } from './furnish.js';

const ENTRIES_PER_PIECE = 250;

function inline(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  const fields = fieldsOf(value, ', ');
  return fields === '' ? '{}' : `{ ${fields} }`;
}

/** Keys are field names, directions and generated ids, none of which needs escaping. */
function fieldsOf(object: object, separator: string): string {
  let text = '';
  for (const [key, value] of Object.entries(object)) text += `${text && separator}"${key}": ${inline(value)}`;
  return text;
}

function* printTable(entries: Entries, indent: string, onCount?: (count: number) => void): Generator<string> {
  const outer = `\n${indent}  `;
  const inner = `${outer}  `;
  let piece = '{';
  let count = 0;
  for (const [id, value] of entries) {
    piece += `${count === 0 ? '' : ','}${outer}"${id}": {${inner}${fieldsOf(value, `,${inner}`)}${outer}}`;
    if (++count % ENTRIES_PER_PIECE !== 0) continue;
    yield piece;
    piece = '';
    onCount?.(count);
  }
  yield `${piece}\n${indent}}`;
}

export function* print({ head, rooms, items }: MapParts, onRooms?: (count: number) => void): Generator<string> {
  if (head) yield `{\n  ${fieldsOf(head, ',\n  ')},\n  "rooms": `;
  yield* printTable(rooms, head ? '  ' : '', onRooms);
  if (items) {
    yield ',\n  "items": ';
    yield* printTable(items, '  ');
  }
  yield head ? '\n}\n' : '\n';
}
