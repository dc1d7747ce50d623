import type { Budget } from '../../model/budget.js';
import type { Verdict } from '../../model/finding.js';
import { hasWayToWin, type World } from '../../model/world.js';
import { switchesOf } from './gains/places.js';
import { surveyByGains } from './gains/survey.js';
import type { Game } from './game.js';
import { attempt, type Limit, Quota, Stopped } from './quota.js';
import { surveyBySets } from './sets/survey.js';
import { emptySurvey, isComplete, type Survey } from './survey.js';
import { surveyWithoutWaste } from './thrift.js';

/** A game with no more switches than this suits the quick method, however large it is. */
const FEW_SWITCHES = 8;
const SMALL_GAME_ACTIONS = 400;

// Work is shared out by counts, so that every machine answers by the same method.
const WORK = { smallGame: 100_000, fewSwitches: 60_000_000, manySwitches: 600_000, eachAction: 100 };

export interface Decision extends Survey {
  /** What stopped the last method, if anything is left open. */
  readonly limit: Limit | undefined;
}

export function verdictOf(world: World, isWinnable: boolean | undefined): Verdict {
  if (world.sandbox && !hasWayToWin(world)) return 'sandbox';
  return isWinnable === undefined ? 'unknown' : isWinnable ? 'winnable' : 'unwinnable';
}

/** How much work the quick method may do on a game before the exact one takes over. */
export function workForGains(game: Game): number {
  const base = switchesOf(game).size <= FEW_SWITCHES ? WORK.fewSwitches : WORK.manySwitches;
  return base + WORK.eachAction * game.actions.length;
}

/** Tries each method in turn on a simplified game, until the verdict is known, or everything if that is wanted. */
export function decide(game: Game, budget: Budget, wanted: 'verdict' | 'everything', mostWork?: number): Decision {
  const survey = emptySurvey();
  if (game.isTooLarge) return { ...survey, limit: 'memory' };
  const goesOn = wanted === 'everything';
  const quotaOf = (work = Number.POSITIVE_INFINITY): Quota => new Quota(budget, Math.min(work, mostWork ?? work));
  const methods = [
    () => surveyByGains(game, quotaOf(workForGains(game)), survey, goesOn),
    () => surveyWithoutWaste(game, (thrifty) => quotaOf(workForGains(thrifty)), survey),
    () => surveyBySets(game, quotaOf(), survey, goesOn),
  ];
  // On a small game the exact method is over before the quick one has tried every setting of the switches.
  if (goesOn && game.actions.length <= SMALL_GAME_ACTIONS) {
    methods.unshift(() => surveyBySets(game, quotaOf(WORK.smallGame), survey));
  }
  // An action that is left after simplifying is the only thing that could win.
  if (!game.actions.some(({ outcome }) => outcome === 'win'))
    Object.assign(survey, { isWinnable: false, hasAllTraps: true });

  let limit: Limit | undefined;
  for (const method of methods) {
    if (limit === 'time' || (goesOn ? isComplete(survey) : survey.isWinnable !== undefined)) break;
    const outcome =
      budget.isSpent() && game.actions.length > SMALL_GAME_ACTIONS ? new Stopped('time') : attempt(method);
    limit = outcome instanceof Stopped ? outcome.limit : undefined;
  }
  return { ...survey, limit };
}
