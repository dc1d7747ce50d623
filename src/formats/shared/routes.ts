// Questions about the exits of a map that is still being read.
import type { FullMap } from '../../model/generated/map.js';

type Rooms = FullMap['rooms'];

/** Each try walks the whole map, so only so many rooms are tried. */
const MAX_STARTS_TRIED = 20;

export function targetsOf(rooms: Rooms, id: string): string[] {
  return Object.values(rooms[id]!.exits ?? {})
    .flat()
    .flatMap((exit) => {
      const to = typeof exit === 'string' ? exit : exit.to;
      return to !== undefined && Object.hasOwn(rooms, to) ? [to] : [];
    });
}

/** The rooms that `start` leads to, itself included, without going on from any room for which `stopsAt` holds. */
export function roomsFrom(rooms: Rooms, start: string, stopsAt: (id: string) => boolean = () => false): Set<string> {
  const reached = new Set([start]);
  for (const id of reached) if (!stopsAt(id)) for (const to of targetsOf(rooms, id)) reached.add(to);
  return reached;
}

/** The earliest of `ids` from which most of the map can be reached. */
export function widestStart(rooms: Rooms, ids: readonly string[]): string {
  const seen = new Set<string>();
  const roots: { id: string; found: number }[] = [];
  for (const id of ids) {
    if (seen.has(id)) continue;
    const before = seen.size;
    for (const reached of roomsFrom(rooms, id, (room) => seen.has(room))) seen.add(reached);
    roots.push({ id, found: seen.size - before });
  }
  const largest = new Set(roots.toSorted((a, b) => b.found - a.found).slice(0, MAX_STARTS_TRIED));
  return roots
    .filter((root, index) => largest.has(root) || index >= roots.length - MAX_STARTS_TRIED)
    .map(({ id }) => ({ id, reach: roomsFrom(rooms, id).size }))
    .reduce((best, root) => (root.reach > best.reach ? root : best)).id;
}
