// A sequential portfolio: the searches take turns, each answering what those before it left open.
import type { Verdict } from '../../model/finding.js';
import { hasWayToWin, type World } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import { searchMonotone } from './monotone/search.js';
import { switchesOf } from './monotone/state-graph.js';
import { verdictMethods } from './plan-existence.js';
import type { Problem } from './problem.js';
import { searchPruned } from './prune-wasteful.js';
import { attempt, type Limit, LimitReached, Quota } from './quota.js';
import { emptyResult, isComplete, type SearchResult } from './result.js';
import { searchSymbolic } from './symbolic/search.js';

/** A problem with no more switches than this suits the monotone search, however large it is. */
const FEW_SWITCHES = 8;
export const SMALL_PROBLEM_ACTIONS = 400;

// Work is shared out by counts, so that every machine answers by the same method.
const WORK = { smallProblem: 100_000, fewSwitches: 60_000_000, manySwitches: 600_000, eachAction: 100 };

export interface Decision extends SearchResult {
  /** What stopped the last method, if anything is left open. */
  readonly limit: Limit | undefined;
}

export function verdictOf(world: World, isWinnable: boolean | undefined): Verdict {
  if (world.sandbox && !hasWayToWin(world)) return 'sandbox';
  return isWinnable === undefined ? 'unknown' : isWinnable ? 'winnable' : 'unwinnable';
}

/** How much work the monotone search may do on a problem before the symbolic one takes over. */
export function workForMonotone(problem: Problem): number {
  const base = switchesOf(problem).size <= FEW_SWITCHES ? WORK.fewSwitches : WORK.manySwitches;
  return base + WORK.eachAction * problem.actions.length;
}

/** Tries each method in turn on a simplified problem, until what is wanted is known. `reach` is all but soft-locks. */
export function runPortfolio(
  problem: Problem,
  budget: Budget,
  wanted: 'verdict' | 'reach' | 'everything',
  mostWork?: number,
): Decision {
  const result = { ...emptyResult(), hasAllFatalMoves: wanted === 'reach' };
  if (problem.isTooLarge) return { ...result, limit: 'memory' };
  const goesOn = wanted !== 'verdict';
  const quotaOf = (work = Number.POSITIVE_INFINITY): Quota => new Quota(budget, Math.min(work, mostWork ?? work));
  const methods = [
    () => searchMonotone(problem, quotaOf(workForMonotone(problem)), result, goesOn),
    () => searchPruned(problem, (pruned) => quotaOf(workForMonotone(pruned)), result),
    () => searchSymbolic(problem, quotaOf(), result, goesOn),
  ];
  // With few switches, the monotone search is the quickest way to the verdict.
  methods.splice(switchesOf(problem).size <= FEW_SWITCHES ? 1 : 0, 0, ...verdictMethods(problem, quotaOf, result));
  // On a small problem the symbolic search is over before the monotone one has tried every setting of the switches.
  if (goesOn && problem.actions.length <= SMALL_PROBLEM_ACTIONS) {
    methods.unshift(() => searchSymbolic(problem, quotaOf(WORK.smallProblem), result));
  }
  // An action that is left after simplifying is the only thing that could win.
  if (!problem.actions.some(({ outcome }) => outcome === 'win'))
    Object.assign(result, { isWinnable: false, hasAllFatalMoves: true });

  let limit: Limit | undefined;
  for (const method of methods) {
    if (limit === 'time' || (goesOn ? isComplete(result) : result.isWinnable !== undefined)) break;
    const outcome =
      budget.isSpent() && problem.actions.length > SMALL_PROBLEM_ACTIONS ? new LimitReached('time') : attempt(method);
    limit = outcome instanceof LimitReached ? outcome.limit : undefined;
  }
  return { ...result, hasAllFatalMoves: result.hasAllFatalMoves && wanted !== 'reach', limit };
}
