// The planner behind `validate`: plan existence, dead-end detection and reachability.
import { begin } from '../../engine/reducer.js';
import { replay } from '../../engine/replay.js';
import type { Verdict } from '../../model/finding.js';
import { Ending, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Budget } from '../../util/budget.js';
import { groupBy } from '../../util/groups.js';
import { lazy } from '../../util/memo.js';
import { reachableRooms } from '../graph/reach.js';
import { routeOf } from './fatal-route.js';
import { ground, groundingFor } from './ground.js';
import { type Decision, runPortfolio, verdictOf } from './portfolio.js';
import { canPutOffGoal } from './probes.js';
import { type Action, type Problem, roomsOfMove, startZone } from './problem.js';
import type { Limit } from './quota.js';
import { type Attainment, attainmentsOf, type FatalMove } from './result.js';
import { simplify } from './simplify.js';
import { Walker, walkInOrder } from './walk.js';

export interface PlannerSoftLock {
  /** As it is in the judgement's `problem`. */
  readonly action: Action;
  /** The rooms in which it can be fatal. There are several only for an item that can be used anywhere. */
  readonly rooms: readonly number[];
  /** The commands from the start up to the fatal one, given in one of those rooms. */
  readonly route: (room: number) => readonly Command[];
}

export type OpenQuestion = 'verdict' | 'soft-locks' | 'reach';

export interface PlannerJudgement {
  readonly kind: 'items';
  readonly verdict: Verdict;
  /** True if entering the start room loses the game. */
  readonly isLostAtOnce: boolean;
  /** True if the game is won before the first command. */
  readonly isWonAtOnce: boolean;
  readonly softLocks: readonly PlannerSoftLock[];
  readonly lockedOutRooms: readonly number[];
  /** The items that no play carries. */
  readonly neverCarried: ReadonlySet<string>;
  /** The fixed items that no play can use where they lie. */
  readonly neverAtHand: ReadonlySet<string>;
  /** What a limit left unanswered. Everything above is certain, but the lists for these may be too short. */
  readonly open: readonly OpenQuestion[];
  readonly limit: Limit | undefined;
  /** True if some room or item passes only because a drop might put off the goal until it is reached. */
  readonly isReachFlattered: boolean;
  /** Actions that the search came upon, in no order. There may be others. */
  readonly played: readonly Action[];
  /** The problem as it is written, and the budget, for working out reasons. */
  readonly problem: Problem;
  readonly budget: Budget;
}

/** A way to search a simplified problem. */
export type Method = (problem: Problem, budget: Budget) => Decision;

function softLockOf(written: Problem, problem: Problem, fatalMove: FatalMove, budget: Budget): PlannerSoftLock {
  const route = (room: number): readonly Command[] => routeOf(problem, fatalMove, room, budget);
  return { action: written.actions[fatalMove.action.id]!, rooms: roomsOfMove(problem, fatalMove), route };
}

/** Events and overlapping verbs can make several actions of one exit or use. */
function withoutRepeats(fatalMoves: readonly FatalMove[]): FatalMove[] {
  const keyOf = ({ zone, action: { room, command, exit, mapAction, use } }: FatalMove): string =>
    JSON.stringify([zone, room, command?.verb === 'use' ? command.item : command, exit, mapAction?.alternative, use]);
  return [...groupBy(fatalMoves, (move) => [keyOf(move)]).values()].map(([first]) => first!);
}

const attainmentsIn = (problem: Problem, actions: readonly Action[]): Set<Attainment> =>
  new Set([startZone(problem), ...actions.flatMap((action) => attainmentsOf(problem, action))]);

/** What a player might get at who keeps play going past the goal, by dropping something that it asks for. */
function attainmentsPastGoal(written: Problem, budget: Budget, method: Method): Set<Attainment> {
  const actions = written.actions.filter(({ command }) => command !== undefined);
  const endless = simplify({ ...written, actions }, budget);
  return attainmentsIn(endless, method(endless, budget).possible ?? endless.actions);
}

/** The verdict on a map with conditions, effects, hazards or a goal, with its soft-locks and what no play reaches. */
export function judgeByPlanning(
  world: World,
  budget: Budget,
  method: Method = (problem) => runPortfolio(problem, budget, 'everything'),
): PlannerJudgement {
  const { state } = begin(world);
  const written = ground(world, state);
  const isOver = state.status !== 'playing';
  const problem = isOver ? { ...written, actions: [], isTooLarge: false } : simplify(written, budget);
  const { win, isWinnable, possible, fatalMoves, hasAllFatalMoves, limit } = method(problem, budget);
  if (win && replay(world, walkInOrder(new Walker(problem), win()).commands).state.status !== 'won') {
    throw new Error('A computed walkthrough does not win.');
  }
  const verdict = verdictOf(world, state.status === 'won' || isWinnable);

  // Simplifying keeps every action that might be possible, so what those do not show is out of reach for certain.
  const seen = attainmentsIn(problem, possible ?? problem.actions);
  const atOutset = [...world.inventory, ...state.carried].map((item): Attainment => `carried ${item}`);
  for (const attainment of atOutset) seen.add(attainment);
  const seenWithoutDrops = seen.size;
  const isAllSeen = (): boolean => [...attainmentsIn(written, written.actions)].every((each) => seen.has(each));
  if (!isOver && isWinnable !== false && canPutOffGoal(groundingFor(world, [])) && !isAllSeen())
    for (const attainment of attainmentsPastGoal(written, budget, method)) seen.add(attainment);
  const mayAttain = (attainment: Attainment): boolean => problem.isTooLarge || seen.has(attainment);
  const isEntered = (room: number): boolean => (isOver ? room === world.start : mayAttain(problem.zones.zoneOf[room]!));
  const isConnected = lazy(() => reachableRooms(world));
  const isLockedOut = (room: number): boolean =>
    !isEntered(room) && isConnected()[room] === 1 && (verdict === 'winnable' || world.endings[room] !== Ending.win);
  const neverCarried = [...world.items.keys()].filter((item) => !mayAttain(`carried ${item}`));

  const isOpen = { verdict: verdict === 'unknown', 'soft-locks': !hasAllFatalMoves, reach: possible === undefined };
  return {
    kind: 'items',
    verdict,
    isLostAtOnce: state.status === 'lost',
    isWonAtOnce: state.status === 'won',
    softLocks: withoutRepeats(fatalMoves).map((fatalMove) => softLockOf(written, problem, fatalMove, budget)),
    lockedOutRooms: [...world.roomIds.keys()].filter(isLockedOut),
    neverCarried: new Set(neverCarried),
    neverAtHand: new Set(neverCarried.filter((item) => world.items.get(item)!.fixed && !seen.has(`at hand ${item}`))),
    open: (['verdict', 'soft-locks', 'reach'] as const).filter((question) => isOpen[question]),
    limit,
    isReachFlattered: seen.size > seenWithoutDrops,
    played: possible ?? [],
    problem: written,
    budget,
  };
}
