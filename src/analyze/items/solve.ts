import type { Command } from '../../engine/command.js';
import { replay } from '../../engine/replay.js';
import { begin } from '../../engine/rules.js';
import type { GameState } from '../../engine/state.js';
import type { Budget } from '../../model/budget.js';
import type { Verdict } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import type { Solution, SolveOptions } from '../solution.js';
import { compile } from './compile.js';
import { coverRooms } from './cover.js';
import { decide, verdictOf } from './decide.js';
import type { Game, Plan } from './game.js';
import { findLowerBound } from './lower-bound.js';
import { attempt, Quota, Stopped } from './quota.js';
import { ShortestSearch } from './sets/shortest.js';
import { simplifyForWinning } from './simplify.js';
import { Walker, walkInOrder, walkNearestFirst } from './walk.js';

/** On a map no larger than this, only the budget ends the search for a shortest play. */
const SMALL = { rooms: 100, items: 12 };
const WORK = { firstTry: 200_000, secondTry: 3_000_000, eachExit: 50 };

const withoutPlay = (verdict: Verdict, outOfBudget = false): Solution => ({
  verdict,
  commands: [],
  optimal: verdict === 'winnable',
  lowerBound: 0,
  outOfBudget,
});

function walkBest(game: Game, plan: Plan): readonly Command[] {
  const inOrder = walkInOrder(new Walker(game), plan).commands;
  const nearest = walkNearestFirst(new Walker(game), plan)?.commands;
  return nearest && nearest.length < inOrder.length ? nearest : inOrder;
}

/** Starts from a winning plan, and closes the gap between its length and a lower bound from both sides. */
function shorten(game: Game, plan: Plan, budget: Budget): Solution {
  const { world } = game;
  let commands = walkBest(game, plan);
  let lowerBound = 0;
  const search = new ShortestSearch(game);
  const searchFor = (work: number) => (): void => {
    commands = search.run(new Quota(budget, work), commands.length) ?? commands;
    lowerBound = commands.length;
  };
  const estimate = (): void => {
    lowerBound = Math.max(lowerBound, findLowerBound(game, plan, commands.length, new Quota(budget), budget));
  };
  const isSmall = world.roomIds.length <= SMALL.rooms && world.items.size <= SMALL.items;
  const lastWork = isSmall ? Number.POSITIVE_INFINITY : WORK.secondTry + WORK.eachExit * world.exitTargets.length;

  let outOfBudget = false;
  for (const method of [searchFor(WORK.firstTry), estimate, searchFor(lastWork)]) {
    if (lowerBound === commands.length || outOfBudget) break;
    const outcome = attempt(method);
    lowerBound = Math.max(lowerBound, search.lowerBound);
    outOfBudget = outcome instanceof Stopped && outcome.limit === 'time';
  }
  return { verdict: 'winnable', commands, optimal: lowerBound === commands.length, lowerBound, outOfBudget };
}

function solveFrom(world: World, state: GameState, { budget, cover }: SolveOptions): Solution {
  const isSandbox = verdictOf(world, undefined) === 'sandbox';
  if (state.status !== 'playing' || (isSandbox && !cover)) return withoutPlay(verdictOf(world, state.status === 'won'));
  const tour = cover && coverRooms(world, state, isSandbox, budget);
  if (tour) {
    const { commands, newRooms } = tour;
    const verdict = isSandbox ? 'sandbox' : 'winnable';
    return {
      verdict,
      commands,
      optimal: commands.length === newRooms,
      lowerBound: newRooms,
      outOfBudget: budget.isSpent(),
    };
  }
  if (isSandbox) return withoutPlay('sandbox', true);

  const game = simplifyForWinning(compile(world, state));
  const { win, isWinnable } = decide(game, budget, 'verdict');
  if (!win) return withoutPlay(verdictOf(world, isWinnable), isWinnable === undefined);
  const solution = shorten(game, win(), budget);
  return cover ? { ...solution, optimal: false, outOfBudget: true } : solution;
}

/** A walkthrough of a map with conditions, effects, hazards or a goal. */
export function solveItems(world: World, options: SolveOptions): Solution {
  const state = options.from ?? begin(world).state;
  const solution = solveFrom(world, state, options);
  const { verdict, commands } = solution;
  if (verdict === 'winnable' && commands.length > 0 && replay(world, commands, state).state.status !== 'won') {
    throw new Error('A computed walkthrough does not win.');
  }
  return solution;
}

/** Whether a game can still be won, without the search for a short way. */
export function verdictFrom(world: World, state: GameState, budget: Budget): Verdict {
  if (state.status !== 'playing') return verdictOf(world, state.status === 'won');
  return verdictOf(world, decide(simplifyForWinning(compile(world, state)), budget, 'verdict').isWinnable);
}
