// The ways between rooms, and what stands in them.

import { type Exit, STAY, type World } from '../model/world.js';
import type { Condition } from '../semantics/condition.js';
import { exitRule } from '../semantics/exit-rules.js';
import { addTo, groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import { unhandled } from '../util/unhandled.js';

/** The exits between two rooms. `there` is never empty. */
export interface Way {
  readonly from: number;
  readonly to: number;
  readonly there: readonly Exit[];
  readonly back: readonly Exit[];
}

/** An item that carries the player off when it is used in one room. */
export interface Ride {
  readonly item: string;
  readonly to: number;
}

/** A room's exits by where they lead, without its actions. */
export function exitsByTarget(world: World, room: number): Map<number, Exit[]> {
  return groupBy(world.room(room).exits, ({ to }) => (to === STAY ? [] : [to]));
}

/** By room: the ways that touch it. A loop, and an exit to an undefined room, is not a way. */
export const waysByRoom = memoised((world: World): Way[][] => {
  const ways = world.roomIds.map((): (Way & { back: Exit[] })[] => []);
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
    for (const { in: room, moveTo: to } of uses) {
      if (room === undefined || to === undefined || to < 0) continue;
      addTo(rides, room, { item: title, to });
    }
  }
  return rides;
});

/** `brass key + not alarm`. Empty for a condition that asks for nothing. */
export function needsOf(world: World, condition: Condition): string {
  const inner = (part: Condition): string => {
    const text = needsOf(world, part) || 'anything';
    return / (\+|or) /.test(text) ? `(${text})` : text;
  };
  switch (condition.kind) {
    case 'carried':
      return world.items.get(condition.item)?.title ?? condition.item;
    case 'flag':
      return condition.flag;
    case 'visited':
      return `seen ${condition.room < 0 ? condition.id : world.room(condition.room).title}`;
    case 'not':
      return `not ${inner(condition.part)}`;
    case 'any':
      return condition.parts.map(inner).join(' or ') || 'the impossible';
    case 'all':
      return condition.parts
        .map((part) => {
          const text = needsOf(world, part);
          return part.kind === 'any' && part.parts.length > 1 && condition.parts.length > 1 ? `(${text})` : text;
        })
        .join(' + ');
    default:
      return unhandled(condition);
  }
}

/** `north (needs key, hidden)`. */
export function describeExit(world: World, exit: Exit): string {
  const { name, hidden, puzzle } = exit;
  const needs = needsOf(world, exitRule(world, exit).guard);
  const notes = [needs && `needs ${needs}`, needs && hidden && 'hidden', puzzle !== undefined && `puzzle ${puzzle}`];
  return notes.some(Boolean) ? `${name} (${notes.filter(Boolean).join(', ')})` : name;
}
