// Monotone search: explicit-state search over the switches, with the gains taken to a fixed point as in delete-free
// planning. It never lists sets of gains, so any number of keys costs little.
import { holdsIn } from '../formula.js';
import { type Action, endAtGoal, isCutShort, type Problem, startZone } from '../problem.js';
import type { Quota } from '../quota.js';
import { type Attainment, attainmentsOf, type SearchResult } from '../result.js';
import { type Closure, closuresFrom, firstStart, openSteps, winOf } from './closures.js';
import { Landmarks } from './landmarks.js';
import { planThrough } from './plan.js';
import { findFatalMoves } from './soft-locks.js';
import { type GraphStep, StateGraph } from './state-graph.js';

/** Closures go on past the goal, so what is first seen near it counts only with a play that gets there in time. */
function findPossible(graph: StateGraph, closures: readonly Closure[]): Action[] | undefined {
  const { problem } = graph;
  const possible = new Set<Action>();
  const seen = new Set<Attainment>([startZone(problem)]);
  const accept = ({ action }: GraphStep): void => {
    possible.add(action);
    for (const attainment of attainmentsOf(problem, action)) seen.add(attainment);
  };
  const isNews = ({ action }: GraphStep): boolean =>
    attainmentsOf(problem, action).some((attainment) => !seen.has(attainment));

  const isNearGoal = ({ gains }: Closure): boolean => holdsIn(graph.goalNeeds, gains);
  for (const closure of closures) if (!isNearGoal(closure)) openSteps(graph, closure).forEach(accept);
  const doubtful: GraphStep[] = [];
  for (const closure of closures.filter(isNearGoal)) {
    for (const step of openSteps(graph, closure).reverse()) {
      if (!isNews(step)) continue;
      const plan = planThrough(graph, closure, step);
      if (isCutShort(problem, plan)) doubtful.push(step);
      else plan.forEach(accept);
    }
  }
  if (!doubtful.some(isNews)) return [...possible];
  const landmarks = new Landmarks(graph, [...new Set(closures.flatMap((closure) => openSteps(graph, closure)))]);
  return doubtful.some((step) => isNews(step) && landmarks.before(step) !== undefined) ? undefined : [...possible];
}

/** Settles the verdict, and then, unless `goesOn` is false, as much of the rest as this method can. */
export function searchMonotone(problem: Problem, quota: Quota, result: SearchResult, goesOn = true): void {
  const graph = new StateGraph(problem, quota);
  const closures: Closure[] = [];
  for (const closure of closuresFrom(graph, firstStart(graph))) {
    closures.push(closure);
    const win = result.win ? undefined : winOf(closure);
    if (!win) continue;
    const plan = endAtGoal(problem, planThrough(graph, closure, win));
    result.win = () => plan;
    result.isWinnable = true;
    if (!goesOn) return;
  }
  result.isWinnable ??= false;
  result.hasAllFatalMoves ||= !result.isWinnable;
  if (!goesOn) return;
  result.possible ??= findPossible(graph, closures);
  if (!result.hasAllFatalMoves) findFatalMoves(graph, closures, result);
}
