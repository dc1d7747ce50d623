import { withImpassablePuzzlesShut } from '../model/redirect.js';
import type { World } from '../model/world.js';
import type { Budget } from '../util/budget.js';
import { judgeByPlanning, type PlannerJudgement } from './planner/verdict.js';
import { isUnconditional, judgeUnconditional, type UnconditionalJudgement } from './unconditional/verdict.js';

export type Judgement = UnconditionalJudgement | PlannerJudgement;

/** The verdict on a map that has a start room, with its soft-locks and what no play reaches. */
export function judge(world: World, budget: Budget): Judgement {
  const playable = withImpassablePuzzlesShut(world);
  return isUnconditional(playable) ? judgeUnconditional(playable) : judgeByPlanning(playable, budget);
}
