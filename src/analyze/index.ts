// The two questions of analysis. A map without conditions is answered from its graph, and any other by the planner.
import { withImpassablePuzzlesShut } from '../model/redirect.js';
import type { World } from '../model/world.js';
import type { Budget } from '../util/budget.js';
import { solveByPlanning } from './planner/solve.js';
import { judgeByPlanning, type PlannerJudgement } from './planner/verdict.js';
import type { SearchOptions, Solution } from './solution.js';
import { solveUnconditional } from './unconditional/solve.js';
import { isUnconditional, judgeUnconditional, type UnconditionalJudgement } from './unconditional/verdict.js';

export type Judgement = UnconditionalJudgement | PlannerJudgement;

/** The verdict on a map that has a start room, with its soft-locks and what no play reaches. */
export function judge(world: World, budget: Budget): Judgement {
  const playable = withImpassablePuzzlesShut(world);
  return isUnconditional(playable) ? judgeUnconditional(playable) : judgeByPlanning(playable, budget);
}

/** A walkthrough of a map that has a start room, as short as can be found. */
export function solve(world: World, options: SearchOptions): Solution {
  const playable = withImpassablePuzzlesShut(world);
  return isUnconditional(playable) ? solveUnconditional(playable, options) : solveByPlanning(playable, options);
}
