// Dominance pruning of actions.
// A player who wants to win never throws things away for nothing. Leaving such commands out keeps the verdict, and
// often leaves a problem in which things are only gained.
import { STAY } from '../../model/world.js';
import { is, isNot } from './formula.js';
import { searchMonotone } from './monotone/search.js';
import { type Action, factsAfter, type Plan, type Problem } from './problem.js';
import type { Quota } from './quota.js';
import { readersOf } from './relaxed-graph.js';
import { emptyResult, type SearchResult } from './result.js';
import { simplifyForWinning } from './simplify.js';

/** Whether an action changes something, and only in ways that no guard asks for. */
function isWaste({ actions }: Problem, { outcome, to, sets, clears, conditional }: Action): boolean {
  const results = sets.map(is).concat(clears.map(isNot));
  return (
    outcome === 'play' &&
    to === STAY &&
    !conditional &&
    clears.length > 0 &&
    !results.some((each) => readersOf(actions).has(each))
  );
}

/** A plan of the pruned problem as one of the whole problem, without the commands that did nothing. */
function restate(plan: Plan, pruned: Problem, problem: Problem): Plan {
  const byId = new Map(problem.actions.map((action) => [action.id, action]));
  let facts = pruned.startFacts;
  return plan.flatMap(({ zone, action }) => {
    const before = facts;
    facts = factsAfter(facts, action);
    const isIdle = action.outcome === 'play' && action.to === STAY && facts === before;
    return isIdle ? [] : [{ zone, action: byId.get(action.id)! }];
  });
}

/** Settles the verdict, if the problem has wasteful commands and `quotaOf` gives the monotone search work for the rest. */
export function searchPruned(
  problem: Problem,
  quotaOf: (problem: Problem) => Quota | undefined,
  result: SearchResult,
): void {
  const actions = problem.actions.filter((action) => !isWaste(problem, action));
  const isTour = problem.facts.some(({ kind }) => kind === 'toured');
  if (result.isWinnable !== undefined || actions.length === problem.actions.length || isTour) return;
  const pruned = simplifyForWinning({ ...problem, actions });
  const quota = quotaOf(pruned);
  if (!quota) return;
  const found = emptyResult();
  searchMonotone(pruned, quota, found, false);
  const plan = found.win && restate(found.win(), pruned, problem);
  if (plan) result.win = () => plan;
  result.isWinnable = plan !== undefined;
  result.hasAllFatalMoves ||= plan === undefined;
}
