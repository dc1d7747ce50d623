import { type ItemPlace, UNDEFINED_ROOM } from '../model/world.js';
import type { Guard } from '../semantics/condition.js';
import { ANYWHERE } from '../semantics/rule.js';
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

const MAX_SHORT_LIST = 32;
const lastUnmet = new WeakMap<readonly Guard[], number>();

/** A long list is read on from where it last failed, or a goal of many items would be read whole after each command. */
function allHold(state: GameState, parts: readonly Guard[]): boolean {
  const isLong = parts.length > MAX_SHORT_LIST;
  const first = isLong ? (lastUnmet.get(parts) ?? 0) : 0;
  for (let offset = 0; offset < parts.length; offset++) {
    const at = (first + offset) % parts.length;
    if (holds(state, parts[at]!)) continue;
    if (isLong) lastUnmet.set(parts, at);
    return false;
  }
  return true;
}

/** `where` is a room index or `ANYWHERE`. */
export const isIn = ({ room }: GameState, where: number): boolean => where === ANYWHERE || where === room;

export function isUnmoved({ carried, gone, placed }: GameState, item: string): boolean {
  return !carried.has(item) && !gone.has(item) && !placed.has(item);
}

export function holds(state: GameState, guard: Guard): boolean {
  switch (guard.kind) {
    case 'all':
      return allHold(state, guard.parts);
    case 'any':
      return guard.parts.some((part) => holds(state, part));
    case 'not':
      return !holds(state, guard.part);
    case 'carried':
      return state.carried.has(guard.item);
    case 'gone':
      return state.gone.has(guard.item);
    case 'flag':
      return state.flags.has(guard.flag);
    case 'visited':
      return state.visited[guard.room] === 1;
    case 'atLeast':
      return guard.parts.filter((part) => holds(state, part)).length >= guard.count;
    case 'counter': {
      const value = state.counters[guard.counter];
      return value !== undefined && value >= guard.min && value <= guard.max;
    }
    case 'lying':
      if (guard.place === UNDEFINED_ROOM) return false;
      return state.placed.get(guard.item) === guard.place || (guard.isHome && isUnmoved(state, guard.item));
    case 'placed':
      return state.placed.has(guard.item);
    case 'placedHere': {
      const place = state.placed.get(guard.item);
      return typeof place === 'string' ? holds(state, guard.holders.get(place)!) : place === state.room;
    }
    case 'handFree':
      return state.carried.size < guard.limit;
    case 'in':
      return guard.rooms.includes(state.room);
    case 'ready':
      return state.requiredLeft === 0;
    default:
      return unhandled(guard);
  }
}
