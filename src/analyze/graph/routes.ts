// Breadth-first search over single rooms and exits, which the graphs of zones and regions do not hold.
import { Ending, exitAt, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { memoised } from '../../util/memo.js';

/** In place of a distance: there is no way. */
export const NO_WAY = -1;

export interface Route {
  /** The indices of its exits, in order. */
  readonly exits: number[];
  readonly end: number;
}

/** Says whether a route may take an exit. Without one, routes ignore conditions. */
export type MayTake = (exit: number, to: number) => boolean;

// Shared by all searches of a world, so that a short one costs nothing for the rooms that it does not see.
const scratchOf = memoised(({ roomIds: { length } }: World) => ({
  search: 0,
  seenIn: new Int32Array(length),
  cameBy: new Int32Array(length),
  cameFrom: new Int32Array(length),
  queue: new Int32Array(length),
}));

/** A shortest route to the nearest room that `isGoal` accepts. It never passes through a room that ends the game. */
export function findRoute(
  world: World,
  from: number | readonly number[],
  isGoal: (room: number) => boolean,
  mayTake?: MayTake,
): Route | undefined {
  const { firstExit, exitTargets, endings } = world;
  const scratch = scratchOf(world);
  const { seenIn, cameBy, cameFrom, queue } = scratch;
  const search = ++scratch.search;
  let tail = 0;
  const see = (room: number, exit: number, previous: number): void => {
    seenIn[room] = search;
    cameBy[room] = exit;
    cameFrom[room] = previous;
    queue[tail++] = room;
  };
  for (const room of typeof from === 'number' ? [from] : from) if (seenIn[room] !== search) see(room, -1, -1);

  for (let head = 0; head < tail; head++) {
    const room = queue[head]!;
    if (isGoal(room)) {
      const exits: number[] = [];
      for (let at = room; cameBy[at] !== -1; at = cameFrom[at]!) exits.push(cameBy[at]!);
      return { exits: exits.reverse(), end: room };
    }
    if (endings[room] !== Ending.none) continue;
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      const to = exitTargets[exit]!;
      if (to >= 0 && seenIn[to] !== search && (mayTake?.(exit, to) ?? true)) see(to, exit, room);
    }
  }
  return undefined;
}

/** By room: the fewest exits that lead there, or `NO_WAY`. Conditions are ignored, and endings are not passed. */
export function distancesFrom(world: World, from: number): Int32Array {
  const { firstExit, exitTargets, endings } = world;
  const { queue } = scratchOf(world);
  const distances = new Int32Array(queue.length).fill(NO_WAY);
  distances[from] = 0;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const room = queue[head]!;
    if (endings[room] !== Ending.none) continue;
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      const to = exitTargets[exit]!;
      if (to < 0 || distances[to] !== NO_WAY) continue;
      distances[to] = distances[room]! + 1;
      queue[tail++] = to;
    }
  }
  return distances;
}

export function commandsOf(world: World, exits: readonly number[]): Command[] {
  return exits.map((exit) => ({ verb: 'go', exit: exitAt(world, exit).name }));
}
