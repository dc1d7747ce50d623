import type { Problem } from '../../analyze/planner/problem.js';
import type { PlannerJudgement } from '../../analyze/planner/verdict.js';
import { relax } from '../../analyze/reasons/relaxed-problem.js';
import type { SearchJudgement } from '../../analyze/state-search/judgement.js';
import { memoised } from '../../util/memo.js';

/** The judgement on a map in which conditions matter, by either method. */
export type ConditionalJudgement = PlannerJudgement | SearchJudgement;

/** The problem in which to look for what blocks the player. */
export const problemOf = memoised(
  (judgement: ConditionalJudgement): Problem =>
    judgement.kind === 'items' ? judgement.problem : relax(judgement.world),
);
