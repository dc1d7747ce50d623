// Anytime optimal planning: a portfolio of searches, each bounded by the best plan so far.
import type { Command } from '../../../semantics/command.js';
import type { Budget } from '../../../util/budget.js';
import { lazy } from '../../../util/memo.js';
import type { Solution } from '../../solution.js';
import type { Plan, Problem } from '../problem.js';
import { attempt, LimitReached, Quota } from '../quota.js';
import { Walker, walkInOrder, walkNearestFirst } from '../walk.js';
import { HeuristicSearch } from './heuristic-search.js';
import { Milestones } from './milestones.js';
import { reorder } from './reorder.js';
import { SymbolicSearch } from './symbolic-search.js';

/** On a map no larger than this, only the budget ends the search for a shortest play. */
const SMALL = { rooms: 100, items: 12 };
/** Past these, an exact search has next to no chance, unless the plan gains very few facts. */
const MIDDLING = { rooms: 2000, facts: 40 };
const FEW_FACTS = 8;
/** On a larger map, walking is so dear that the work allowed would try few orders. */
const MAX_REORDERED_ROOMS = 1000;
const WORK = { first: 30_000, reordering: 3_000_000, heuristic: 1_000_000, symbolic: 2_000_000, eachExit: 10 };

export function walkBest(problem: Problem, plan: Plan, budget: Budget): Walker {
  const inOrder = walkInOrder(new Walker(problem), plan);
  const nearest = walkNearestFirst(new Walker(problem), plan, budget);
  return nearest && nearest.commands.length < inOrder.commands.length ? nearest : inOrder;
}

function reordered(first: Walker, plan: Plan, budget: Budget): readonly Command[] {
  const { problem, errands, commands } = first;
  if (problem.world.roomIds.length > MAX_REORDERED_ROOMS) return commands;
  const others = reorder(problem, [...errands, plan.at(-1)!.action], new Quota(budget, WORK.reordering));
  return others && others.length < commands.length ? others : commands;
}

/** Starts from a winning plan, and closes the gap between its length and a lower bound from both sides. */
export function shorten(problem: Problem, plan: Plan, budget: Budget): Solution {
  const { roomIds, items, exitTargets } = problem.world;
  const first = walkBest(problem, plan, budget);
  let commands: readonly Command[] = first.commands;
  let lowerBound = 0;
  const milestones = lazy(() => new Milestones(problem, plan, new Quota(budget)));
  const symbolic = lazy(() => new SymbolicSearch(problem, commands.length));
  const heuristic = lazy(() => new HeuristicSearch(problem, milestones(), commands.length));
  const search = (start: () => SymbolicSearch | HeuristicSearch, work?: number) => (): void => {
    const searcher = start();
    try {
      commands = searcher.run(new Quota(budget, work)) ?? commands;
      lowerBound = commands.length;
    } finally {
      lowerBound = Math.max(lowerBound, searcher.lowerBound);
    }
  };

  const methods = [
    search(symbolic, WORK.first),
    () => {
      lowerBound = Math.max(lowerBound, milestones().lowerBound(commands.length, budget));
    },
    () => {
      commands = reordered(first, plan, budget);
    },
  ];
  const isSmall = roomIds.length <= SMALL.rooms && items.size <= SMALL.items;
  const facts = new Set(plan.flatMap(({ action }) => action.sets)).size;
  const isMiddling = isSmall || (roomIds.length <= MIDDLING.rooms && facts <= MIDDLING.facts);
  if (isMiddling) methods.push(search(heuristic, WORK.heuristic));
  if (isMiddling || facts <= FEW_FACTS)
    methods.push(search(symbolic, WORK.symbolic + WORK.eachExit * exitTargets.length));
  if (isSmall) methods.push(search(heuristic), search(symbolic));

  let outOfBudget = false;
  for (const method of methods) {
    if (lowerBound === commands.length || outOfBudget) break;
    const outcome = attempt(method);
    outOfBudget = outcome instanceof LimitReached && outcome.limit === 'time';
  }
  const optimal = lowerBound === commands.length;
  return { verdict: 'winnable', commands, optimal, lowerBound, outOfBudget: !optimal && budget.isSpent() };
}
