// The fast path: JSON.parse, and a proof that it dropped no repeated key.
import { jsonValueOf } from '../../model/document.js';
import { keysOf } from '../../util/keys.js';
import { MAX_DEPTH } from '../limits.js';
import { isEscaped, isSpace, QUOTE } from './scan.js';

/** At least as many as the text has keys, and more only if a string starts with a colon. */
export function countKeysWritten(text: string): number {
  let count = 0;
  for (let colon = text.indexOf(':'); colon !== -1; colon = text.indexOf(':', colon + 1)) {
    let before = colon - 1;
    while (isSpace(text.charCodeAt(before))) before--;
    if (text.charCodeAt(before) === QUOTE && !isEscaped(text, before)) count++;
  }
  return count;
}

/** Not a number if the nesting is too deep. */
export function countKeysParsed(value: object, depth: number): number {
  if (depth > MAX_DEPTH) return Number.NaN;
  let count = 0;
  if (Array.isArray(value)) {
    for (const entry of value) if (typeof entry === 'object' && entry) count += countKeysParsed(entry, depth + 1);
    return count;
  }
  for (const key in value) {
    const entry = (value as Record<string, unknown>)[key];
    count += typeof entry === 'object' && entry ? 1 + countKeysParsed(entry, depth + 1) : 1;
  }
  return count;
}

/** As `countKeysParsed`, where a table of rooms may stand: its list of keys is needed again later. */
function countKeysOfTable(table: object, depth: number): number {
  if (Array.isArray(table)) return countKeysParsed(table, depth);
  const keys = keysOf(table);
  let count = keys.length;
  for (const key of keys) {
    const entry = (table as Record<string, unknown>)[key];
    if (typeof entry !== 'object' || !entry) continue;
    count += depth === 1 && key === 'rooms' ? countKeysOfTable(entry, 2) : countKeysParsed(entry, depth + 1);
  }
  return count;
}

/** The value of a text that is strict JSON, within the limit of nesting, with no key twice. Otherwise undefined. */
export function parseStrict(text: string): unknown {
  const value = jsonValueOf(text);
  if (typeof value !== 'object' || value === null) return value;
  return countKeysOfTable(value, 1) === countKeysWritten(text) ? value : undefined;
}
