import type { Finding } from '../model/finding.js';
import { formatNumber } from '../util/text.js';

export const MEGABYTE = 1_000_000;

/** Just under the longest string that Node can hold. */
export const MAX_BYTES = 500 * MEGABYTE;
/** Names, values, signs and line ends. Parsing costs by these, at some hundreds of bytes each, and not by length. */
export const MAX_YAML_TOKENS = 3_000_000;
export const MAX_PASSAGES = 1_000_000;
/** Those that are written, and also those that passages show of one another, which could grow as the square. */
export const MAX_TWEE_LINKS = 3_000_000;
export const MAX_XML_ELEMENTS = 8_000_000;
export const MAX_BANK_BYTES = 64 * MEGABYTE;
/** All the modules and data files that one program brings in. */
export const MAX_INCLUDED_BYTES = 16 * MEGABYTE;
/** Objects and lists inside one another. Code may recurse this deep. */
export const MAX_DEPTH = 100;
export const MAX_VALUES = 25_000_000;
/** Not far above this, adding a key to a JavaScript object takes seconds. */
export const MAX_KEYS = 6_000_000;
/** No shorter JSON text can pass the limits on keys and values. */
export const LONGEST_WITHIN_LIMITS = 48_000_000;
/** Each is a finding, and a finding weighs far more than a key. */
export const MAX_REPEATED_KEYS = 100_000;

export function megabytes(bytes: number): string {
  return `${formatNumber(Math.ceil(bytes / MEGABYTE))} MB`;
}

export function pastLimit(message: string, help: string, at = 0): Finding {
  return { rule: 'limit', message, help, path: [], span: { start: at, end: at + 1 } };
}

export function tooMany(most: number, things: string): Finding {
  const message = `The file has more than ${formatNumber(most)} ${things}, which is the limit.`;
  return pastLimit(message, 'Keep a map of this size as JSON, which may be far larger.');
}

/** Counts without building anything, so that a refusal is quick. `pattern` matches at least one character. */
export function pastCount(text: string, pattern: RegExp, most: number, things: string): Finding | undefined {
  if (text.length <= most) return undefined;
  const search = new RegExp(pattern, 'g');
  for (let count = 1; search.test(text); count++) if (count > most) return tooMany(most, things);
  return undefined;
}

export function tooDeep(at: number): Finding {
  return pastLimit(
    `Objects and lists are nested more than ${MAX_DEPTH} deep here, which is the limit.`,
    'Look for brackets that are opened and never closed; a map needs only a few levels.',
    at,
  );
}
