import type { Room, World } from '../model/world.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import type { GameState } from './state.js';

const visitorsByRoom = memoised(({ items }: World) => groupBy(items.values(), ({ alsoIn }) => alsoIn));

const unmovedNear = memoised((world: World) =>
  memoised(({ index, items }: Room): readonly string[] => {
    const nearby = new Set(items);
    for (const { id } of visitorsByRoom(world).get(index) ?? []) nearby.add(id);
    for (const id of nearby) for (const inner of world.items.get(id)!.contents) nearby.add(inner);
    return [...nearby];
  }),
);

/** The items that may be in the player's room or in a holder there. Their rules say which really are. */
export function itemsNearby(world: World, { room, placed }: Pick<GameState, 'room' | 'placed'>): readonly string[] {
  const unmoved = unmovedNear(world)(world.room(room));
  if (placed.size === 0) return unmoved;
  const nearby = new Set(unmoved);
  for (const [id, place] of placed) if (typeof place === 'string' ? nearby.has(place) : place === room) nearby.add(id);
  return [...nearby];
}
