import { type RoomView, reachableFrom } from '../shared/imported-map.js';

/** Each try walks the whole map, so only so many rooms are tried. */
const MAX_STARTS_TRIED = 20;

/** The earliest room from which most of the map can be reached. */
export function widestStart(rooms: readonly RoomView[]): RoomView {
  const seen = new Set<RoomView>();
  const roots: { room: RoomView; found: number }[] = [];
  for (const room of rooms) {
    if (seen.has(room)) continue;
    const before = seen.size;
    roots.push({ room, found: reachableFrom(room, seen).size - before });
  }
  const largest = new Set(roots.toSorted((a, b) => b.found - a.found).slice(0, MAX_STARTS_TRIED));
  return roots
    .filter((root, index) => largest.has(root) || index >= roots.length - MAX_STARTS_TRIED)
    .map(({ room }) => ({ room, reach: reachableFrom(room).size }))
    .reduce((best, root) => (root.reach > best.reach ? root : best)).room;
}
