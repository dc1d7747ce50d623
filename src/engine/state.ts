import type { Condition } from '../model/generated/map.js';
import type { World } from '../model/world.js';

export type Status = 'playing' | 'won' | 'lost';

/** Everything that the rules of play remember. An item that is neither carried nor gone is at home. */
export interface GameState {
  room: number;
  status: Status;
  /** By room: 1 once it has been entered. */
  readonly visited: Uint8Array;
  /** How many `mustvisit` rooms have not been entered. */
  requiredLeft: number;
  readonly carried: Set<string>;
  readonly gone: Set<string>;
  readonly flags: Set<string>;
}

export function copyState(state: GameState): GameState {
  return {
    ...state,
    visited: state.visited.slice(),
    carried: new Set(state.carried),
    gone: new Set(state.gone),
    flags: new Set(state.flags),
  };
}

/** Whether a condition holds. A missing one does. */
export function holds(world: World, state: GameState, condition: Condition | undefined): boolean {
  if (condition === undefined) return true;
  const { items, flags, visited, not, any } = condition;
  return (
    (items?.every((item) => state.carried.has(item)) ?? true) &&
    (flags?.every((flag) => state.flags.has(flag)) ?? true) &&
    (visited?.every((room) => state.visited[world.indexOf(room)] === 1) ?? true) &&
    (not === undefined || !holds(world, state, not)) &&
    (any?.some((choice) => holds(world, state, choice)) ?? true)
  );
}

/** Whether an item is at home in the player's room. */
export function liesHere(world: World, state: GameState, item: string): boolean {
  return !state.carried.has(item) && !state.gone.has(item) && world.room(state.room).items.includes(item);
}
