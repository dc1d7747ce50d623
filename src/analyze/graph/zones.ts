// Union-find, run before graphology sees the map: a node for each room would cost several times the parse.
import { Ending, type World } from '../../model/world.js';

/** Groups of rooms in which the player roams freely. */
export interface Zones {
  readonly count: number;
  /** By room. Zones are numbered in the order of their first rooms. */
  readonly zoneOf: Int32Array;
}

/**
 * Merges rooms that are joined both ways by exits with no condition and no effects.
 * Rooms that can end the game or have events stay alone, and so do those in `alone`.
 */
export function findZones(world: World, alone: Iterable<number> = []): Zones {
  const { firstExit, exitTargets, exitHasLogic } = world;
  const roomCount = world.roomIds.length;
  const isAlone = world.endings.slice();
  for (const rooms of [world.hazardRooms, world.eventRooms, alone]) for (const room of rooms) isAlone[room] = 1;

  const parent = new Int32Array(roomCount);
  for (let room = 0; room < roomCount; room++) parent[room] = room;
  const rootOf = (room: number): number => {
    let at = room;
    while (parent[at] !== at) {
      parent[at] = parent[parent[at]!]!;
      at = parent[at]!;
    }
    return at;
  };

  for (let room = 0; room < roomCount; room++) {
    if (isAlone[room] !== Ending.none) continue;
    const exitCount = firstExit[room + 1]! - firstExit[room]!;
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      const to = exitTargets[exit]!;
      if (to < 0 || exitHasLogic[exit] === 1 || isAlone[to] !== Ending.none) continue;
      // Only the room with fewer exits is searched for the way back, or a hub would cost its exits squared.
      const surplus = firstExit[to + 1]! - firstExit[to]! - exitCount;
      if (surplus > 0 || (surplus === 0 && to < room)) continue;
      for (let back = firstExit[to]!; back < firstExit[to + 1]!; back++) {
        if (exitTargets[back] !== room || exitHasLogic[back] === 1) continue;
        const here = rootOf(room);
        const there = rootOf(to);
        parent[Math.max(here, there)] = Math.min(here, there);
        break;
      }
    }
  }

  const zoneOf = new Int32Array(roomCount);
  let count = 0;
  for (let room = 0; room < roomCount; room++) zoneOf[room] = parent[room] === room ? count++ : zoneOf[parent[room]!]!;
  return { count, zoneOf };
}
