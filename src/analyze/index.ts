// The two questions of analysis. A map without conditions is answered from its graph, and any other by the planner.
import type { GameState } from '../engine/state.js';
import type { Verdict } from '../model/finding.js';
import { withImpassablePuzzlesShut } from '../model/redirect.js';
import type { World } from '../model/world.js';
import type { Budget } from '../util/budget.js';
import type { Answers } from './answers.js';
import { solveByPlanning, verdictByPlanning } from './planner/solve.js';
import { judgeByPlanning, type PlannerJudgement } from './planner/verdict.js';
import type { SearchOptions, Solution } from './solution.js';
import { judgeBySearch } from './state-search/judge.js';
import type { SearchJudgement } from './state-search/judgement.js';
import { solveBySearch, verdictBySearch } from './state-search/solve.js';
import { solveUnconditional } from './unconditional/solve.js';
import {
  isUnconditional,
  judgeUnconditional,
  type UnconditionalJudgement,
  unconditionalVerdict,
} from './unconditional/verdict.js';

export type Judgement = ((UnconditionalJudgement | PlannerJudgement) & Answers) | SearchJudgement;

const needsStates = ({ canDrop, counters, eachTurn }: World): boolean =>
  canDrop || counters.length + eachTurn.length > 0;

/** The verdict on a map that has a start room, with its soft-locks and what no play reaches. */
export function judge(world: World, budget: Budget): Judgement {
  const playable = withImpassablePuzzlesShut(world);
  if (needsStates(playable)) return judgeBySearch(playable, budget);
  const judgement = isUnconditional(playable) ? judgeUnconditional(playable) : judgeByPlanning(playable, budget);
  return { ...judgement, expectations: [], idleParts: [], waysToLose: [] };
}

/** A walkthrough of a map that has a start room, as short as can be found. */
export function solve(world: World, options: SearchOptions): Solution {
  const playable = withImpassablePuzzlesShut(world);
  if (needsStates(playable)) return solveBySearch(playable, options);
  return isUnconditional(playable) ? solveUnconditional(playable, options) : solveByPlanning(playable, options);
}

/** Whether a game under way can still be won, without the search for a short way. */
export function verdictFrom(world: World, state: GameState, budget: Budget): Verdict {
  const playable = withImpassablePuzzlesShut(world);
  if (needsStates(playable)) return verdictBySearch(playable, state, budget);
  if (!isUnconditional(playable)) return verdictByPlanning(playable, state, budget);
  const requiredLeft = world.requiredRooms.filter((room) => state.visited[room] === 0);
  return unconditionalVerdict(playable, state.room, requiredLeft);
}
