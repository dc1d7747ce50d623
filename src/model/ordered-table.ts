import type { JsonObject } from './document.js';

/** Whether an object may list this key before the others, in numerical order, wherever it was added. */
export function isIndexKey(key: string): boolean {
  return /^\d{1,10}$/.test(key);
}

/** As `Object.fromEntries`, but keys such as "10" and "2" stay in place. It must not be changed or spread. */
export function orderedTable(entries: readonly (readonly [key: string, value: unknown])[]): JsonObject {
  const table = Object.fromEntries(entries);
  if (!entries.some(([key]) => isIndexKey(key))) return table;
  const keys = [...new Set(entries.map(([key]) => key))];
  return new Proxy(table, { ownKeys: () => keys });
}
