// The items that locks and goals ask for by name.
import type { ImportedMap, MapView, Need } from './imported-map.js';

/** Each key of each lock and goal, with the need that asks for it. */
export function keysOf({ rooms, goals }: MapView): { key: string; need: Need }[] {
  const locks = rooms.flatMap(({ lock, exits }) => [lock, ...exits.map((exit) => exit.lock)]);
  return [...locks, ...goals.map(({ need }) => need)].flatMap((need) =>
    !need || need.holdings === 'everything'
      ? []
      : need.holdings.flatMap(({ has }) => has.map((key) => ({ key, need }))),
  );
}

/** Puts other keys, or none, for each key. A need that then asks for nothing goes. */
export function replaceKeys(map: ImportedMap, replace: (key: string, need: Need) => string[]): void {
  const replaced = (need: Need | undefined): Need | undefined => {
    if (!need || need.holdings === 'everything') return need;
    const holdings = need.holdings.map((holding) => ({
      ...holding,
      has: holding.has.flatMap((key) => replace(key, need)),
    }));
    return holdings.some(({ has, least }) => has.length === 0 && least === 0) ? undefined : { ...need, holdings };
  };
  for (const room of map.rooms) {
    room.lock = replaced(room.lock);
    for (const exit of room.exits) if (exit.lock) exit.lock = replaced(exit.lock);
  }
  map.goals = map.goals
    .map((goal) => ({ ...goal, need: replaced(goal.need) }))
    .filter(({ room, need, when }) => room !== undefined || need || when);
}

export function itemNamesOf({ rooms, inventory }: MapView): Set<string> {
  return new Set([...rooms.flatMap(({ items }) => items), ...inventory].map(({ name }) => name));
}

/** Calls each key that is an item's id by that item's name. */
export function resolveItemIds(map: ImportedMap): void {
  const names = itemNamesOf(map);
  const byId = new Map(map.rooms.flatMap(({ items }) => items.map(({ id, name }) => [id, name] as const)));
  replaceKeys(map, (key) => [names.has(key) ? key : (byId.get(key) ?? key)]);
}
