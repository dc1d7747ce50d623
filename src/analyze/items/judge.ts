import type { Command } from '../../engine/command.js';
import { replay } from '../../engine/replay.js';
import { begin } from '../../engine/rules.js';
import type { Budget } from '../../model/budget.js';
import type { Verdict } from '../../model/finding.js';
import { lazy } from '../../model/memo.js';
import { Ending, type World } from '../../model/world.js';
import { reachableRooms } from '../reach.js';
import { compile } from './compile.js';
import { type Decision, decide, verdictOf } from './decide.js';
import { type Action, type Game, roomsOfMove, startZone } from './game.js';
import type { Limit } from './quota.js';
import { simplify } from './simplify.js';
import { type Sight, sightsOf, type Trap } from './survey.js';
import { Walker, walkInOrder } from './walk.js';

export interface ItemSoftLock {
  /** As it is in the judgement's `game`. */
  readonly action: Action;
  /** The rooms in which it can be fatal. There are several only for an item that can be used anywhere. */
  readonly rooms: readonly number[];
  /** The commands from the start up to the fatal one, given in one of those rooms. */
  readonly route: (room: number) => readonly Command[];
}

export type Question = 'verdict' | 'soft-locks' | 'reach';

export interface ItemJudgement {
  readonly kind: 'items';
  readonly verdict: Verdict;
  /** True if entering the start room loses the game. */
  readonly isLostAtOnce: boolean;
  /** True if the game is won before the first command. */
  readonly isWonAtOnce: boolean;
  readonly softLocks: readonly ItemSoftLock[];
  readonly lockedOutRooms: readonly number[];
  /** The items that no play carries. */
  readonly neverCarried: ReadonlySet<string>;
  /** The fixed items that no play can use where they lie. */
  readonly neverAtHand: ReadonlySet<string>;
  /** What a limit left unanswered. Everything above is certain, but the lists for these may be too short. */
  readonly open: readonly Question[];
  readonly limit: Limit | undefined;
  /** The game as it is written, and the budget, for working out reasons. */
  readonly game: Game;
  readonly budget: Budget;
}

/** A way to survey a simplified game. */
export type Method = (game: Game, budget: Budget) => Decision;

function softLockOf(written: Game, game: Game, trap: Trap): ItemSoftLock {
  const route = (room: number): readonly Command[] => {
    const plan = trap.plan();
    const last = { zone: trap.zone, action: { ...trap.action, room } };
    return walkInOrder(new Walker(game), [...plan.slice(0, -1), last]).commands;
  };
  return { action: written.actions[trap.action.id]!, rooms: roomsOfMove(game, trap), route };
}

/** The verdict on a map with conditions, effects, hazards or a goal, with its soft-locks and what no play reaches. */
export function judgeItems(
  world: World,
  budget: Budget,
  method: Method = (game) => decide(game, budget, 'everything'),
): ItemJudgement {
  const { state } = begin(world);
  const written = compile(world, state);
  const isOver = state.status !== 'playing';
  const game = isOver ? { ...written, actions: [], isTooLarge: false } : simplify(written, budget);
  const { win, isWinnable, possible, traps, hasAllTraps, limit } = method(game, budget);
  if (win && replay(world, walkInOrder(new Walker(game), win()).commands).state.status !== 'won') {
    throw new Error('A computed walkthrough does not win.');
  }
  const verdict = verdictOf(world, state.status === 'won' || isWinnable);

  // Simplifying keeps every action that might be possible, so what those do not show is out of reach for certain.
  const seen = new Set<Sight>((possible ?? game.actions).flatMap((action) => sightsOf(game, action)));
  seen.add(startZone(game));
  for (const item of world.inventory) seen.add(`carried ${item}`);
  const maySee = (sight: Sight): boolean => game.isTooLarge || seen.has(sight);
  const isEntered = (room: number): boolean => (isOver ? room === world.start : maySee(game.zones.zoneOf[room]!));
  const isConnected = lazy(() => reachableRooms(world));
  const isLockedOut = (room: number): boolean =>
    !isEntered(room) && isConnected()[room] === 1 && (verdict === 'winnable' || world.endings[room] !== Ending.win);
  const neverCarried = [...world.items.keys()].filter((item) => !maySee(`carried ${item}`));

  const isOpen = { verdict: verdict === 'unknown', 'soft-locks': !hasAllTraps, reach: possible === undefined };
  return {
    kind: 'items',
    verdict,
    isLostAtOnce: state.status === 'lost',
    isWonAtOnce: state.status === 'won',
    softLocks: traps.map((trap) => softLockOf(written, game, trap)),
    lockedOutRooms: [...world.roomIds.keys()].filter(isLockedOut),
    neverCarried: new Set(neverCarried),
    neverAtHand: new Set(neverCarried.filter((item) => world.items.get(item)!.fixed && !seen.has(`at hand ${item}`))),
    open: (['verdict', 'soft-locks', 'reach'] as const).filter((question) => isOpen[question]),
    limit,
    game: written,
    budget,
  };
}
