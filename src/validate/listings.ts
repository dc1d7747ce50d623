// Where a map says that its items start.
import type { JsonPath } from '../model/document.js';
import { roomPath } from '../model/paths.js';
import type { World } from '../model/world.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';

/** With neither `room` nor `holder`, it is in the inventory. */
export interface Listing {
  readonly item: string;
  readonly room?: string;
  readonly holder?: string;
  readonly path: JsonPath;
}

/** By item: those in the inventory, then those in rooms, then those in holders. */
export const listingsOf = memoised((world: World): ReadonlyMap<string, readonly Listing[]> => {
  const items = [...world.items.values()];
  const rooms = [...new Set(items.flatMap(({ homes }) => homes))].sort((a, b) => a - b);
  const listings: Listing[] = [
    ...world.inventory.map((item, at) => ({ item, path: ['inventory', at] })),
    ...rooms.flatMap((index) => {
      const { id: room, items: lying } = world.room(index);
      return lying.map((item, at) => ({ item, room, path: roomPath(world, index, 'items', at) }));
    }),
    ...items.flatMap(({ id: holder, contents }) =>
      contents.map((item, at) => ({ item, holder, path: ['items', holder, 'contents', at] })),
    ),
  ];
  return groupBy(listings, ({ item }) => [item]);
});
