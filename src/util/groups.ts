/** Adds an entry to the list under a key, beginning the list if there is none. */
export function addTo<Key, Entry>(groups: Map<Key, Entry[]>, key: Key, entry: Entry): void {
  const group = groups.get(key);
  if (group) group.push(entry);
  else groups.set(key, [entry]);
}

/** Lists each entry under every one of its keys, of which it may have none. Keys and entries keep their order. */
export function groupBy<Entry, Key>(
  entries: Iterable<Entry>,
  keysOf: (entry: Entry) => Iterable<Key>,
): Map<Key, Entry[]> {
  const groups = new Map<Key, Entry[]>();
  for (const entry of entries) for (const key of keysOf(entry)) addTo(groups, key, entry);
  return groups;
}

/** Adds to the count under a key, which begins at 0, and gives the new count. */
export function increment<Key>(counts: Map<Key, number>, key: Key, amount = 1): number {
  const count = (counts.get(key) ?? 0) + amount;
  counts.set(key, count);
  return count;
}
