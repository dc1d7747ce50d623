// The ways between rooms.

import { flowExitsOf } from '../layout/story-exits.js';
import { type Exit, STAY, type World } from '../model/world.js';
import { addTo, groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import { mayKill } from './needs.js';

/** The exits between two rooms. `there` is never empty. */
export interface Passage {
  readonly from: number;
  readonly to: number;
  readonly there: readonly Exit[];
  readonly back: readonly Exit[];
}

/** An item that carries the player off when it is used in one room. */
export interface Ride {
  /** `use broom`. */
  readonly command: string;
  readonly to: number;
}

/** A room's exits by where they lead, without its actions. */
export function exitsByTarget(world: World, room: number): Map<number, Exit[]> {
  const exits = world.links ? flowExitsOf(world)[room]! : world.room(room).exits;
  return groupBy(exits, ({ to }) => (to === STAY ? [] : [to]));
}

/** By room: the ways that touch it. A loop, and an exit to an undefined room, is not a way. */
export const waysByRoom = memoised((world: World): Passage[][] => {
  const ways = world.roomIds.map((): (Passage & { back: Exit[] })[] => []);
  for (let from = 0; from < ways.length; from++) {
    const exits = exitsByTarget(world, from);
    for (const way of ways[from]!) {
      for (const exit of exits.get(way.from) ?? []) way.back.push(exit);
      exits.delete(way.from);
    }
    for (const [to, there] of exits) {
      if (to < 0 || to === from) continue;
      const way = { from, to, there, back: [] };
      ways[from]!.push(way);
      ways[to]!.push(way);
    }
  }
  return ways;
});

export const ridesByRoom = memoised((world: World) => {
  const rides = new Map<number, Ride[]>();
  for (const { title, uses } of world.items.values()) {
    for (const { in: room, moveTo: to, verbs, on } of uses) {
      if (room === undefined || to === undefined || to < 0) continue;
      const other = on === undefined ? '' : ` on ${world.items.get(on)?.title ?? on}`;
      addTo(rides, room, { command: `${verbs[0]} ${title}${other}`, to });
    }
  }
  return rides;
});

/** The exits of a room that lead nowhere and can lose the game. */
export function deadlyActionsOf(world: World, room: number): Exit[] {
  return world.room(room).exits.filter((exit) => exit.to === STAY && mayKill(world, exit));
}

/** Those of the map's `actions` that lead to a room, by that room. */
export const actionsByTarget = memoised(({ actions }: World) => groupBy(actions, ({ to }) => (to < 0 ? [] : [to])));
