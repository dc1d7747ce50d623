// What a fatal command costs the player, found by asking what would let them win after it.
import { begin, legalCommands, refusalOf, step } from '../../engine/reducer.js';
import type { GameState } from '../../engine/state.js';
import type { World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { namesIn } from '../../semantics/mentions.js';
import { memoised } from '../../util/memo.js';
import type { SearchJudgement, SearchSoftLock } from '../state-search/judgement.js';
import {
  counterExtremes,
  findEnough,
  missingFlags,
  missingItems,
  missingPlacings,
  missingVisits,
  undoingsOf,
  type Wish,
  withWishes,
} from './wishes.js';

export type Harm =
  /** The command moved a counter the wrong way, and with more to spare it would have been safe. */
  | { readonly kind: 'counter'; readonly counter: number; readonly isFalling: boolean }
  /** It changed these things for good. */
  | { readonly kind: 'undone'; readonly wishes: readonly Wish[] }
  /** It came before these were got or done. */
  | { readonly kind: 'missed'; readonly wishes: readonly Wish[]; readonly isOneWay: boolean }
  /** Only the room that it leads to is to blame. */
  | { readonly kind: 'stranded' }
  | { readonly kind: 'unknown' };

/** A map, and a way to ask about any of its states. */
export type Oracle = Pick<SearchJudgement, 'world' | 'canWinFrom'>;

const countersRead = memoised((world: World) => namesIn(world, 'counters'));

/** Whether, if no counter moved, one more command would put everything back as it was. That takes no search. */
function isDetour(world: World, { before, after }: SearchSoftLock): boolean {
  const isAsBefore = (state: GameState): boolean =>
    state.status === 'playing' &&
    state.room === before.room &&
    undoingsOf(world, before, state).length === 0 &&
    state.counters.every((value, at) => value === before.counters[at] || after.counters[at] !== before.counters[at]);
  if (undoingsOf(world, before, after).length > 0) return false;
  const spared = { ...after, counters: before.counters };
  if (after.room === before.room) return true;
  return legalCommands(world, spared, []).some((command) => isAsBefore(step(world, spared, command).state));
}

function blameCounter({ world, canWinFrom }: Oracle, softLock: SearchSoftLock): Harm | undefined {
  const { before, after, command } = softLock;
  const moved = [...world.counters.keys()].filter(
    (counter) =>
      before.counters[counter] !== after.counters[counter] && countersRead(world).has(world.counters[counter]!.id),
  );
  const isFalling = (counter: number): boolean => after.counters[counter]! < before.counters[counter]!;
  const wouldWin = (counter: number): boolean => {
    const { min, max } = world.counters[counter]!;
    const asBefore: Wish[] = [{ kind: 'counter', counter, value: before.counters[counter]! }];
    const plenty: Wish[] = [{ kind: 'counter', counter, value: isFalling(counter) ? max : min }];
    // Played again with plenty, the command sets off none of the events that wait for the counter to run out.
    const again = step(world, withWishes(world, before, plenty), command);
    const isReplayed = again.events[0]?.type !== 'refused' && again.state.room === after.room;
    const states = [
      withWishes(world, after, asBefore),
      ...(isReplayed && again.state.status === 'playing' ? [withWishes(world, again.state, plenty)] : []),
    ];
    return states.some((state) => canWinFrom(state) === true);
  };
  const isPlain = moved.length > 0 && isDetour(world, softLock);
  const counter = isPlain && moved.length === 1 ? moved[0] : (moved.find(wouldWin) ?? (isPlain ? moved[0] : undefined));
  return counter === undefined ? undefined : { kind: 'counter', counter, isFalling: isFalling(counter) };
}

/** Each kind but `unknown` is proved by putting it right and finding a win. */
export function findHarm(oracle: Oracle, softLock: SearchSoftLock): Harm {
  const { world, canWinFrom } = oracle;
  const { before, after } = softLock;
  const byCounter = blameCounter(oracle, softLock);
  if (byCounter) return byCounter;
  const wouldWin = (wishes: readonly Wish[]): boolean => canWinFrom(withWishes(world, after, wishes)) === true;
  const undone = findEnough([undoingsOf(world, before, after)], wouldWin);
  if (undone) return { kind: 'undone', wishes: undone };

  const isOneWay = after.room !== before.room && canWinFrom({ ...after, room: before.room }) === true;
  const [items, flags] = [missingItems(world, after), missingFlags(world, after)];
  const others = [missingVisits(world, after), missingPlacings(world, after)];
  const counters = counterExtremes(world, after).map((wish) => [wish]);
  const missed = findEnough([items, ...others, flags, ...counters, [...items, ...others.flat(), ...flags]], wouldWin);
  if (missed) return { kind: 'missed', wishes: missed, isOneWay };
  return { kind: isOneWay ? 'stranded' : 'unknown' };
}

export interface ForcedDrop {
  readonly item: string;
  readonly room: number;
  readonly holder: string | undefined;
  /** The later command that is refused if the item is kept, and the room that it is given in. */
  readonly refused: { readonly command: Command; readonly room: number } | undefined;
}

/** The drops and puts of a route that leave an item where it still lies at the end. */
export function findForcedDrops(world: World, { route, after }: SearchSoftLock): ForcedDrop[] {
  if (!route.some(({ verb }) => verb === 'drop' || verb === 'put')) return [];
  const refusedAmong = (commands: readonly Command[], from: GameState): ForcedDrop['refused'] => {
    let state = from;
    for (const command of commands) {
      if (refusalOf(world, state, command)) return { command, room: state.room };
      state = step(world, state, command).state;
    }
    return undefined;
  };
  const drops = new Map<string, ForcedDrop>();
  let { state } = begin(world);
  for (const [at, command] of route.entries()) {
    if (command.verb === 'drop' || command.verb === 'put') {
      const holder = command.verb === 'put' ? command.holder : undefined;
      const refused = refusedAmong(route.slice(at + 1), state);
      drops.set(command.item, { item: command.item, room: state.room, holder, refused });
    }
    state = step(world, state, command).state;
  }
  return [...drops.values()].filter(({ item, room, holder }) => after.placed.get(item) === (holder ?? room));
}
