import { type ItemPlace, UNDEFINED_ROOM } from '../model/world.js';
import { ALWAYS, type Guard } from '../semantics/condition.js';
import { ANYWHERE } from '../semantics/rule.js';
import { memoised } from '../util/memo.js';
import { unhandled } from '../util/unhandled.js';

export type Status = 'playing' | 'won' | 'lost';

/** Everything that the rules of play remember. An item that is not carried, gone or placed is unmoved. */
export interface GameState {
  room: number;
  status: Status;
  /** By room: 1 once it has been entered. */
  readonly visited: Uint8Array;
  /** How many `mustvisit` rooms have not been entered. */
  requiredLeft: number;
  readonly carried: Set<string>;
  readonly gone: Set<string>;
  /** Where each item lies that has been dropped, put or placed. */
  readonly placed: Map<string, ItemPlace>;
  readonly flags: Set<string>;
  /** In the order of `World.counters`. */
  readonly counters: number[];
}

export function copyState(state: GameState): GameState {
  return {
    ...state,
    visited: state.visited.slice(),
    carried: new Set(state.carried),
    gone: new Set(state.gone),
    placed: new Map(state.placed),
    flags: new Set(state.flags),
    counters: state.counters.slice(),
  };
}

/** `where` is a room index or `ANYWHERE`. */
export const isIn = ({ room }: GameState, where: number): boolean => where === ANYWHERE || where === room;

export function isUnmoved({ carried, gone, placed }: GameState, item: string): boolean {
  return !carried.has(item) && !gone.has(item) && !placed.has(item);
}

type Predicate = (state: GameState) => boolean;

/**
 * `all` is settled by a part that fails, and `any` by one that holds. The part that settled it last time is tried
 * first, or a goal of many items would be read whole after each command.
 */
function joined(parts: readonly Predicate[], settling: boolean): Predicate {
  if (parts.length === 1) return parts[0]!;
  let first = 0;
  return (state) => {
    for (let offset = 0, at = first; offset < parts.length; offset++, at = at + 1 === parts.length ? 0 : at + 1) {
      if (parts[at]!(state) !== settling) continue;
      first = at;
      return settling;
    }
    return !settling;
  };
}

/** Bots test the same guards millions of times, so each is turned into a function once. */
const predicateOf = memoised((guard: Guard): Predicate => {
  switch (guard.kind) {
    case 'all':
      return joined(guard.parts.filter((part) => part !== ALWAYS).map(predicateOf), false);
    case 'any':
      return joined(guard.parts.map(predicateOf), true);
    case 'not': {
      const part = predicateOf(guard.part);
      return (state) => !part(state);
    }
    case 'atLeast': {
      const parts = guard.parts.map(predicateOf);
      return (state) => parts.filter((part) => part(state)).length >= guard.count;
    }
    case 'carried':
      return ({ carried }) => carried.has(guard.item);
    case 'gone':
      return ({ gone }) => gone.has(guard.item);
    case 'flag':
      return ({ flags }) => flags.has(guard.flag);
    case 'visited':
      return ({ visited }) => visited[guard.room] === 1;
    case 'counter':
      return ({ counters }) => {
        const value = counters[guard.counter];
        return value !== undefined && value >= guard.min && value <= guard.max;
      };
    case 'lying':
      if (guard.place === UNDEFINED_ROOM) return () => false;
      return (state) => state.placed.get(guard.item) === guard.place || (guard.isHome && isUnmoved(state, guard.item));
    case 'placed':
      return ({ placed }) => placed.has(guard.item);
    case 'placedHere':
      return (state) => {
        const place = state.placed.get(guard.item);
        return typeof place === 'string' ? holds(state, guard.holders.get(place)!) : place === state.room;
      };
    case 'handFree':
      return ({ carried }) => carried.size < guard.limit;
    case 'in':
      return ({ room }) => guard.rooms.includes(room);
    case 'ready':
      return ({ requiredLeft }) => requiredLeft === 0;
    default:
      return unhandled(guard);
  }
});

export function holds(state: GameState, guard: Guard): boolean {
  return guard === ALWAYS || predicateOf(guard)(state);
}
