// The questions of analysis, each given to the quickest method that is exact for the map.
import { begin } from '../engine/reducer.js';
import type { GameState } from '../engine/state.js';
import type { Verdict } from '../model/finding.js';
import { withImpassablePuzzlesShut } from '../model/redirect.js';
import { hasWayToWin, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import type { Budget } from '../util/budget.js';
import { type Answers, type Asked, EVERY_QUESTION } from './answers.js';
import { withFurtherAnswers } from './further-answers.js';
import { isSmall, methodFor, searchMayFinish } from './method.js';
import { runPortfolio } from './planner/portfolio.js';
import { guessWin, solveByPlanning, verdictByPlanning } from './planner/solve.js';
import { judgeByPlanning, type PlannerJudgement } from './planner/verdict.js';
import type { SearchOptions, Solution } from './solution.js';
import { judgeBySearch } from './state-search/judge.js';
import type { SearchJudgement, SearchQuestion } from './state-search/judgement.js';
import { solveBySearch, verdictBySearch } from './state-search/solve.js';
import { solveUnconditional } from './unconditional/solve.js';
import { judgeUnconditional, type UnconditionalJudgement, unconditionalVerdict } from './unconditional/verdict.js';

export type Judgement = ((UnconditionalJudgement | PlannerJudgement) & Answers) | SearchJudgement;

/** A large map may be too much for the search. This comes first, since the search may use up the budget. */
function fallbackWin(world: World, state: GameState, budget: Budget): readonly Command[] | undefined {
  return isSmall(world) || !hasWayToWin(world) ? undefined : guessWin(world, state, budget);
}

/** The verdict on a map that has a start room, with its soft-locks and what no play reaches. */
export function judge(given: World, budget: Budget, asked: Asked = EVERY_QUESTION): Judgement {
  const world = withImpassablePuzzlesShut(given);
  const method = methodFor(world, () => begin(world).state);
  if (method === 'graph') return withFurtherAnswers(judgeUnconditional(world), world, budget, asked);
  if (method === 'search') {
    const win = fallbackWin(world, begin(world).state, budget);
    const searched = judgeBySearch(world, budget, { asked });
    if (!win || searched.verdict !== 'unknown') return searched;
    return { ...searched, verdict: 'winnable', win, open: searched.open.filter((question) => question !== 'verdict') };
  }
  const planned = judgeByPlanning(world, budget, (problem) =>
    runPortfolio(problem, budget, asked.has('soft-locks') ? 'everything' : 'reach'),
  );
  const isAsked = (question: SearchQuestion): boolean => question === 'verdict' || asked.has(question);
  if (
    (planned.open.some(isAsked) || (planned.isReachFlattered && asked.has('reach'))) &&
    searchMayFinish(world, budget)
  ) {
    const searched = judgeBySearch(world, budget, { asked });
    const leftOpen = searched.open.filter((question) => question !== 'idle-parts' && isAsked(question));
    if (leftOpen.length === 0 || (planned.verdict === 'unknown' && searched.verdict !== 'unknown')) return searched;
  }
  return withFurtherAnswers(planned, world, budget, asked, planned.played);
}

/** A walkthrough of a map that has a start room, as short as can be found. */
export function solve(given: World, options: SearchOptions): Solution {
  const world = withImpassablePuzzlesShut(given);
  const method = methodFor(world, () => options.from ?? begin(world).state, options.cover !== undefined);
  if (method === 'graph') return solveUnconditional(world, options);
  if (method === 'search') {
    const commands = fallbackWin(world, options.from ?? begin(world).state, options.budget);
    const searched = solveBySearch(world, options);
    return commands && searched.verdict === 'unknown' ? { ...searched, verdict: 'winnable', commands } : searched;
  }
  const planned = solveByPlanning(world, options);
  return planned.verdict === 'unknown' && searchMayFinish(world, options.budget)
    ? solveBySearch(world, options)
    : planned;
}

/** Whether a game under way can still be won, without the search for a short way. */
export function verdictFrom(given: World, state: GameState, budget: Budget): Verdict {
  const world = withImpassablePuzzlesShut(given);
  const method = methodFor(world, () => state);
  if (method === 'search')
    return fallbackWin(world, state, budget) ? 'winnable' : verdictBySearch(world, state, budget);
  if (method === 'graph') {
    const requiredLeft = world.requiredRooms.filter((room) => state.visited[room] === 0);
    return unconditionalVerdict(world, state.room, requiredLeft);
  }
  const planned = verdictByPlanning(world, state, budget);
  return planned === 'unknown' && searchMayFinish(world, budget) ? verdictBySearch(world, state, budget) : planned;
}
