import type { Guard } from '../semantics/condition.js';
import { unhandled } from '../util/unhandled.js';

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
    case 'in':
      return guard.rooms.includes(state.room);
    case 'ready':
      return state.requiredLeft === 0;
    default:
      return unhandled(guard);
  }
}
