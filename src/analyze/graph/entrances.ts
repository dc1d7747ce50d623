import type { World } from '../../model/world.js';
import { memoised } from '../../util/memo.js';

/** The exits of a map, listed by the room that they lead into. Exits of ending rooms are among them. */
export interface Entrances {
  /** The entrances of room r are those from `first[r]` up to `first[r + 1]`. */
  readonly first: Int32Array;
  /** By entrance: its exit's index. */
  readonly exits: Int32Array;
  /** By entrance: the room that it comes from. */
  readonly sources: Int32Array;
}

export const entrancesOf = memoised(({ roomIds, firstExit, exitTargets }: World): Entrances => {
  const first = new Int32Array(roomIds.length + 1);
  for (const to of exitTargets) if (to >= 0) first[to + 1]!++;
  for (let room = 0; room < roomIds.length; room++) first[room + 1]! += first[room]!;
  const exits = new Int32Array(first[roomIds.length]!);
  const sources = new Int32Array(exits.length);
  const next = first.slice();
  for (let room = 0; room < roomIds.length; room++) {
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      const to = exitTargets[exit]!;
      if (to < 0) continue;
      exits[next[to]!] = exit;
      sources[next[to]!++] = room;
    }
  }
  return { first, exits, sources };
});
