// Dominator trees, by Lengauer and Tarjan's algorithm. graphology has none.
import { Ending, type World } from '../../model/world.js';
import { entrancesOf } from './entrances.js';

/** Room a dominates room b if every way to b passes a. A room dominates itself. */
export interface Dominators {
  /** The rooms that can be reached, each after all that dominate it. */
  readonly order: Int32Array;
  /** By room: its nearest other dominator, or -1. */
  readonly parent: Int32Array;
  /** By room: how many rooms it dominates. */
  readonly size: Int32Array;
  /** By room: a number such that the rooms it dominates have the `size` numbers from its own onwards. */
  readonly rank: Int32Array;
}

type Follows = (from: number, to: number) => boolean;

/** Depth-first numbers from 1. Number 0 is a virtual root that leads to every origin. */
interface Numbering {
  readonly count: number;
  readonly numberOf: Int32Array;
  readonly roomAt: Int32Array;
  /** By number: the number of the room from which it was first reached. */
  readonly caller: Int32Array;
}

function numberRooms(world: World, origins: readonly number[], follows: Follows): Numbering {
  const { firstExit, exitTargets } = world;
  const numberOf = new Int32Array(world.roomIds.length);
  const roomAt = new Int32Array(numberOf.length + 1);
  const caller = new Int32Array(numberOf.length + 1);
  const nextExit = firstExit.slice();
  let count = 1;
  const enter = (room: number, from: number): number => {
    numberOf[room] = count;
    roomAt[count] = room;
    caller[count] = from;
    return count++;
  };
  for (const origin of origins) {
    let at = numberOf[origin] === 0 ? enter(origin, 0) : 0;
    while (at !== 0) {
      const room = roomAt[at]!;
      if (nextExit[room] === firstExit[room + 1]) at = caller[at]!;
      else {
        const to = exitTargets[nextExit[room]!++]!;
        if (to >= 0 && numberOf[to] === 0 && follows(room, to)) at = enter(to, at);
      }
    }
  }
  return { count, numberOf, roomAt, caller };
}

/** Lengauer and Tarjan's algorithm. Returns, by number, the number of the nearest dominator. */
function nearestDominators(
  world: World,
  origins: readonly number[],
  follows: Follows,
  numbering: Numbering,
): Int32Array {
  const { count, numberOf, roomAt, caller } = numbering;
  const { first, sources } = entrancesOf(world);
  const semi = new Int32Array(count).map((_, at) => at);
  const best = semi.slice();
  const ancestor = new Int32Array(count).fill(-1);
  const nearest = new Int32Array(count);
  // Linked lists of the numbers that have each semidominator.
  const bucket = new Int32Array(count);
  const nextInBucket = new Int32Array(count);
  const isOrigin = new Set(origins);
  const path: number[] = [];

  const evaluate = (start: number): number => {
    if (ancestor[start] === -1) return start;
    for (let at = start; ancestor[ancestor[at]!] !== -1; at = ancestor[at]!) path.push(at);
    while (path.length > 0) {
      const at = path.pop()!;
      const above = ancestor[at]!;
      if (semi[best[above]!]! < semi[best[at]!]!) best[at] = best[above]!;
      ancestor[at] = ancestor[above]!;
    }
    return best[start]!;
  };

  for (let at = count - 1; at > 0; at--) {
    const room = roomAt[at]!;
    if (isOrigin.has(room)) semi[at] = 0;
    for (let entrance = first[room]!; entrance < first[room + 1]!; entrance++) {
      const from = sources[entrance]!;
      if (numberOf[from] !== 0 && follows(from, room)) semi[at] = Math.min(semi[at]!, semi[evaluate(numberOf[from]!)]!);
    }
    nextInBucket[at] = bucket[semi[at]!]!;
    bucket[semi[at]!] = at;
    const above = caller[at]!;
    ancestor[at] = above;
    for (let waiting = bucket[above]!; waiting !== 0; waiting = nextInBucket[waiting]!) {
      const lowest = evaluate(waiting);
      nearest[waiting] = semi[lowest]! < semi[waiting]! ? lowest : above;
    }
    bucket[above] = 0;
  }
  for (let at = 1; at < count; at++) if (nearest[at] !== semi[at]) nearest[at] = nearest[nearest[at]!]!;
  return nearest;
}

/** Dominators for a player who may begin in any of `origins`, and takes only the exits that `mayFollow` accepts. */
export function findDominators(world: World, origins: readonly number[], mayFollow: Follows = () => true): Dominators {
  const follows: Follows = (from, to) => world.endings[from] === Ending.none && mayFollow(from, to);
  const numbering = numberRooms(world, origins, follows);
  const nearest = nearestDominators(world, origins, follows, numbering);
  const order = numbering.roomAt.subarray(1, numbering.count);

  const parent = new Int32Array(world.roomIds.length).fill(-1);
  const size = new Int32Array(parent.length);
  for (let at = order.length; at > 0; at--) {
    const room = order[at - 1]!;
    size[room]!++;
    if (nearest[at] === 0) continue;
    parent[room] = order[nearest[at]! - 1]!;
    size[parent[room]!]! += size[room]!;
  }

  const rank = new Int32Array(parent.length);
  // Shifted by one, so that the virtual root has a slot.
  const nextRank = new Int32Array(parent.length + 1);
  for (const room of order) {
    rank[room] = nextRank[parent[room]! + 1]!;
    nextRank[parent[room]! + 1]! += size[room]!;
    nextRank[room + 1] = rank[room]! + 1;
  }
  return { order, parent, size, rank };
}
