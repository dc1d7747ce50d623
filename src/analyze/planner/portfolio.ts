import type { Verdict } from '../../model/finding.js';
import { hasWayToWin, type World } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import { searchMonotone } from './monotone/search.js';
import { switchesOf } from './monotone/state-graph.js';
import type { Problem } from './problem.js';
import { searchPruned } from './prune-wasteful.js';
import { attempt, type Limit, LimitReached, Quota } from './quota.js';
import { emptyResult, isComplete, type SearchResult } from './result.js';
import { searchSymbolic } from './symbolic/search.js';

/** A game with no more switches than this suits the quick method, however large it is. */
const FEW_SWITCHES = 8;
const SMALL_GAME_ACTIONS = 400;

// Work is shared out by counts, so that every machine answers by the same method.
const WORK = { smallGame: 100_000, fewSwitches: 60_000_000, manySwitches: 600_000, eachAction: 100 };

export interface Decision extends SearchResult {
  /** What stopped the last method, if anything is left open. */
  readonly limit: Limit | undefined;
}

export function verdictOf(world: World, isWinnable: boolean | undefined): Verdict {
  if (world.sandbox && !hasWayToWin(world)) return 'sandbox';
  return isWinnable === undefined ? 'unknown' : isWinnable ? 'winnable' : 'unwinnable';
}

/** How much work the quick method may do on a game before the exact one takes over. */
export function workForMonotone(game: Problem): number {
  const base = switchesOf(game).size <= FEW_SWITCHES ? WORK.fewSwitches : WORK.manySwitches;
  return base + WORK.eachAction * game.actions.length;
}

/** Tries each method in turn on a simplified game, until the verdict is known, or everything if that is wanted. */
export function runPortfolio(
  game: Problem,
  budget: Budget,
  wanted: 'verdict' | 'everything',
  mostWork?: number,
): Decision {
  const survey = emptyResult();
  if (game.isTooLarge) return { ...survey, limit: 'memory' };
  const goesOn = wanted === 'everything';
  const quotaOf = (work = Number.POSITIVE_INFINITY): Quota => new Quota(budget, Math.min(work, mostWork ?? work));
  const methods = [
    () => searchMonotone(game, quotaOf(workForMonotone(game)), survey, goesOn),
    () => searchPruned(game, (thrifty) => quotaOf(workForMonotone(thrifty)), survey),
    () => searchSymbolic(game, quotaOf(), survey, goesOn),
  ];
  // On a small game the exact method is over before the quick one has tried every setting of the switches.
  if (goesOn && game.actions.length <= SMALL_GAME_ACTIONS) {
    methods.unshift(() => searchSymbolic(game, quotaOf(WORK.smallGame), survey));
  }
  // An action that is left after simplifying is the only thing that could win.
  if (!game.actions.some(({ outcome }) => outcome === 'win'))
    Object.assign(survey, { isWinnable: false, hasAllTraps: true });

  let limit: Limit | undefined;
  for (const method of methods) {
    if (limit === 'time' || (goesOn ? isComplete(survey) : survey.isWinnable !== undefined)) break;
    const outcome =
      budget.isSpent() && game.actions.length > SMALL_GAME_ACTIONS ? new LimitReached('time') : attempt(method);
    limit = outcome instanceof LimitReached ? outcome.limit : undefined;
  }
  return { ...survey, limit };
}
