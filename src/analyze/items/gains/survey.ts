// The quick method. It lists settings of the switches and never sets of gains, so any number of keys costs little.
import { holdsIn } from '../formula.js';
import { type Action, endAtGoal, type Game, isCutShort, startZone } from '../game.js';
import type { Quota } from '../quota.js';
import { type Sight, type Survey, sightsOf } from '../survey.js';
import { Landmarks } from './landmarks.js';
import { Places, type Step } from './places.js';
import { planThrough } from './plan.js';
import { firstStart, openSteps, type Stage, stagesFrom, winOf } from './stages.js';
import { findTraps } from './traps.js';

/** Stages go on past the goal, so what is first seen near it counts only with a play that gets there in time. */
function findPossible(places: Places, stages: readonly Stage[]): Action[] | undefined {
  const { game } = places;
  const possible = new Set<Action>();
  const seen = new Set<Sight>([startZone(game)]);
  const accept = ({ action }: Step): void => {
    possible.add(action);
    for (const sight of sightsOf(game, action)) seen.add(sight);
  };
  const isNews = ({ action }: Step): boolean => sightsOf(game, action).some((sight) => !seen.has(sight));

  const isNearGoal = ({ gains }: Stage): boolean => holdsIn(places.goalNeeds, gains);
  for (const stage of stages) if (!isNearGoal(stage)) openSteps(places, stage).forEach(accept);
  const doubtful: Step[] = [];
  for (const stage of stages.filter(isNearGoal)) {
    for (const step of openSteps(places, stage).reverse()) {
      if (!isNews(step)) continue;
      const plan = planThrough(places, stage, step);
      if (isCutShort(game, plan)) doubtful.push(step);
      else plan.forEach(accept);
    }
  }
  if (!doubtful.some(isNews)) return [...possible];
  const landmarks = new Landmarks(places, [...new Set(stages.flatMap((stage) => openSteps(places, stage)))]);
  return doubtful.some((step) => isNews(step) && landmarks.before(step) !== undefined) ? undefined : [...possible];
}

/** Settles the verdict, and then, unless `goesOn` is false, as much of the rest as this method can. */
export function surveyByGains(game: Game, quota: Quota, survey: Survey, goesOn = true): void {
  const places = new Places(game, quota);
  const stages: Stage[] = [];
  for (const stage of stagesFrom(places, firstStart(places))) {
    stages.push(stage);
    const win = survey.win ? undefined : winOf(stage);
    if (!win) continue;
    const plan = endAtGoal(game, planThrough(places, stage, win));
    survey.win = () => plan;
    survey.isWinnable = true;
    if (!goesOn) return;
  }
  survey.isWinnable ??= false;
  survey.hasAllTraps ||= !survey.isWinnable;
  if (!goesOn) return;
  survey.possible ??= findPossible(places, stages);
  if (survey.isWinnable) findTraps(places, stages, survey);
}
