// The quick method. It lists settings of the switches and never sets of gains, so any number of keys costs little.
import { holdsIn } from '../formula.js';
import { type Action, endAtGoal, isCutShort, type Problem, startZone } from '../problem.js';
import type { Quota } from '../quota.js';
import { type Attainment, attainmentsOf, type SearchResult } from '../result.js';
import { type Closure, closuresFrom, firstStart, openSteps, winOf } from './closures.js';
import { Landmarks } from './landmarks.js';
import { planThrough } from './plan.js';
import { findFatalMoves } from './soft-locks.js';
import { type GraphStep, StateGraph } from './state-graph.js';

/** Stages go on past the goal, so what is first seen near it counts only with a play that gets there in time. */
function findPossible(places: StateGraph, stages: readonly Closure[]): Action[] | undefined {
  const { game } = places;
  const possible = new Set<Action>();
  const seen = new Set<Attainment>([startZone(game)]);
  const accept = ({ action }: GraphStep): void => {
    possible.add(action);
    for (const sight of attainmentsOf(game, action)) seen.add(sight);
  };
  const isNews = ({ action }: GraphStep): boolean => attainmentsOf(game, action).some((sight) => !seen.has(sight));

  const isNearGoal = ({ gains }: Closure): boolean => holdsIn(places.goalNeeds, gains);
  for (const stage of stages) if (!isNearGoal(stage)) openSteps(places, stage).forEach(accept);
  const doubtful: GraphStep[] = [];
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
export function searchMonotone(game: Problem, quota: Quota, survey: SearchResult, goesOn = true): void {
  const places = new StateGraph(game, quota);
  const stages: Closure[] = [];
  for (const stage of closuresFrom(places, firstStart(places))) {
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
  if (survey.isWinnable) findFatalMoves(places, stages, survey);
}
