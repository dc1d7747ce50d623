// Which exits and items the player can see.
import type { Exit, Item, World } from '../model/world.js';
import { exitRule, exitsIn, goRule } from '../semantics/exit-rules.js';
import { holderGuards, itemConditions, reachOf } from '../semantics/item-rules.js';
import { itemsNearby } from './nearby.js';
import { type GameState, holds, isUnmoved } from './state.js';

/** The exit that a name stands for now. Of alternatives it is the first that is open, or else the last. */
export function currentExit(world: World, state: GameState, name: string): Exit | undefined {
  const room = world.room(state.room);
  const open = goRule(world, room, name)?.branches.find(({ when }) => holds(state, when));
  return open?.exit ?? exitsIn(world, room).findLast((exit) => exit.name === name);
}

/** One exit for each name that can be typed here, the map's `actions` and those out of sight included. */
export function currentExits(world: World, state: GameState): Exit[] {
  return exitsIn(world, world.room(state.room))
    .filter(({ alternative }) => !alternative)
    .map((exit) => (exit.alternative === undefined ? exit : currentExit(world, state, exit.name)!));
}

export function visibleExits(world: World, state: GameState): Exit[] {
  if (state.status !== 'playing') return [];
  // A story's ending is shown to the reader, who does not choose it.
  const links = world.links?.get(world.roomIds[state.room]!);
  return currentExits(world, state).filter(
    (exit) =>
      !exit.unlisted &&
      links?.get(exit.name)?.kind !== 'ending' &&
      (!exit.hidden || holds(state, exitRule(world, exit).guard)),
  );
}

/** The items in the player's room or in an open holder there, hidden ones included. */
export function itemsHere(world: World, state: GameState): string[] {
  return itemsNearby(world, state).filter((id) => holds(state, reachOf(world, world.items.get(id)!).isHere));
}

export function isHidden(world: World, state: GameState, item: Item): boolean {
  return item.hidden && isUnmoved(state, item.id) && !holds(state, itemConditions(world, item).when);
}

/** The items here that the player may know of, scenery included. */
export function itemsInSight(world: World, state: GameState): string[] {
  return itemsHere(world, state).filter((id) => !isHidden(world, state, world.items.get(id)!));
}

/** The items here that are listed. */
export function visibleItems(world: World, state: GameState): string[] {
  return itemsInSight(world, state).filter((id) => !world.items.get(id)!.scenery);
}

/** Whether it is a holder in reach, and open. */
export function isOpenHolder(world: World, state: GameState, item: string): boolean {
  const guard = holderGuards(world).get(item);
  return guard !== undefined && holds(state, guard);
}

/** The holder that an item in sight lies in, if it does not lie in the room itself. */
export function holderOf(world: World, state: GameState, item: string): string | undefined {
  if (isUnmoved(state, item)) return world.items.get(item)!.homeHolders.find((id) => isOpenHolder(world, state, id));
  const place = state.placed.get(item);
  return typeof place === 'string' ? place : undefined;
}
