import { isObject } from '../model/document.js';

/** The lists whose order means nothing. */
const SETS = new Set(
  'items flags visited any all of set clear give remove aliases alsoIn contents in answers'.split(' '),
);

/** What the player reads, as against what happens. */
const TEXTS = new Set(['message', 'blocked', 'description', 'title', 'why']);

function isDefault(key: string, value: unknown): boolean {
  if (value === undefined || value === false || value === '') return true;
  // An empty `any` or `not` never holds.
  return typeof value === 'object' && Object.keys(value ?? {}).length === 0 && key !== 'any' && key !== 'not';
}

/** These hold the author's names as keys, which may look like any field. */
const isTableOfNames = (key: string): boolean => ['counters', 'lying', 'assign', 'add', 'place'].includes(key);

function write(value: unknown, key: string, withTexts: boolean): string {
  if (Array.isArray(value)) {
    const entries = value.map((entry) => write(entry, '', withTexts));
    return entries.length === 1 ? entries[0]! : `[${(SETS.has(key) ? entries.sort() : entries).join()}]`;
  }
  if (!isObject(value)) return JSON.stringify(value) ?? '{}';
  const isKept = (name: string): boolean =>
    isTableOfNames(key) || (!isDefault(name, value[name]) && (withTexts || !TEXTS.has(name)));
  const field = (name: string): string =>
    `${JSON.stringify(name)}:${write(value[name], isTableOfNames(key) ? '' : name, withTexts)}`;
  return `{${Object.keys(value).filter(isKept).sort().map(field).join()}}`;
}

/** Equal for parts of a map that mean the same, however they are ordered, and whether or not defaults are written. */
export const canonical = (value: unknown): string => write(value, '', true);

/** Likewise, but blind to what the player reads. */
export const logicOf = (value: unknown): string => write(value, '', false);
