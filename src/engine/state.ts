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

const MAX_SHORT_LIST = 32;
const lastUnmet = new WeakMap<readonly string[], number>();

/** A long list is read on from where it last failed, or a goal of many items would be read whole after each command. */
function isEachMet(names: readonly string[] | undefined, isMet: (name: string) => boolean): boolean {
  if (names === undefined) return true;
  if (names.length <= MAX_SHORT_LIST) return names.every(isMet);
  const first = lastUnmet.get(names) ?? 0;
  for (let offset = 0; offset < names.length; offset++) {
    const at = (first + offset) % names.length;
    if (isMet(names[at]!)) continue;
    lastUnmet.set(names, at);
    return false;
  }
  return true;
}

/** Whether a condition holds. A missing one does. */
export function holds(world: World, state: GameState, condition: Condition | undefined): boolean {
  if (condition === undefined) return true;
  const { items, flags, visited, not, any } = condition;
  return (
    isEachMet(items, (item) => state.carried.has(item)) &&
    isEachMet(flags, (flag) => state.flags.has(flag)) &&
    isEachMet(visited, (room) => state.visited[world.indexOf(room)] === 1) &&
    (not === undefined || !holds(world, state, not)) &&
    (any?.some((choice) => holds(world, state, choice)) ?? true)
  );
}

/** Whether an item is at home in the player's room. */
export function liesHere(world: World, state: GameState, item: string): boolean {
  return (
    !state.carried.has(item) && !state.gone.has(item) && (world.items.get(item)?.homes.includes(state.room) ?? false)
  );
}
