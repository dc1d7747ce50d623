const WORTH_KEEPING = 1000;
const kept = new WeakMap<object, readonly string[]>();

/**
 * `Object.keys`, remembered for a large table, because listing one costs a tenth as much as parsing it.
 * Only for a table that gains and loses no key afterwards.
 */
export function keysOf(table: object): readonly string[] {
  const keys = kept.get(table) ?? Object.keys(table);
  if (keys.length >= WORTH_KEEPING) kept.set(table, keys);
  return keys;
}
