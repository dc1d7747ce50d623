// A player who wants to win never throws things away for nothing. Leaving such commands out keeps the verdict, and
// often leaves a game in which things are only gained.
import { STAY } from '../../model/world.js';
import { is, isNot } from './formula.js';
import { searchMonotone } from './monotone/search.js';
import { type Action, factsAfter, type Plan, type Problem } from './problem.js';
import type { Quota } from './quota.js';
import { readersOf } from './relaxed-graph.js';
import { emptyResult, type SearchResult } from './result.js';
import { simplifyForWinning } from './simplify.js';

/** Whether an action changes something, and only in ways that no guard asks for. */
function isWaste({ actions }: Problem, { outcome, to, sets, clears }: Action): boolean {
  const results = sets.map(is).concat(clears.map(isNot));
  return (
    outcome === 'play' && to === STAY && clears.length > 0 && !results.some((each) => readersOf(actions).has(each))
  );
}

/** A plan of the thrifty game as one of the whole game, without the commands that did nothing. */
function restate(plan: Plan, thrifty: Problem, game: Problem): Plan {
  const byId = new Map(game.actions.map((action) => [action.id, action]));
  let facts = thrifty.startFacts;
  return plan.flatMap(({ zone, action }) => {
    const before = facts;
    facts = factsAfter(facts, action);
    const isIdle = action.outcome === 'play' && action.to === STAY && facts === before;
    return isIdle ? [] : [{ zone, action: byId.get(action.id)! }];
  });
}

/** Settles the verdict, if the game has wasteful commands and the quick method can decide the rest. */
export function searchPruned(game: Problem, quotaOf: (game: Problem) => Quota, survey: SearchResult): void {
  const actions = game.actions.filter((action) => !isWaste(game, action));
  const isTour = game.facts.some(({ kind }) => kind === 'toured');
  if (survey.isWinnable !== undefined || actions.length === game.actions.length || isTour) return;
  const thrifty = simplifyForWinning({ ...game, actions });
  const found = emptyResult();
  searchMonotone(thrifty, quotaOf(thrifty), found, false);
  const plan = found.win && restate(found.win(), thrifty, game);
  if (plan) survey.win = () => plan;
  survey.isWinnable = plan !== undefined;
  survey.hasAllTraps ||= plan === undefined;
}
