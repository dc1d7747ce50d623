import type { Problem } from '../../analyze/planner/problem.js';
import type { PlannerJudgement } from '../../analyze/planner/verdict.js';
import { relax } from '../../analyze/reasons/relaxed-problem.js';
import type { SearchJudgement } from '../../analyze/state-search/judgement.js';
import { type Mention, mentionsOf } from '../../semantics/mentions.js';
import { memoised } from '../../util/memo.js';

/** The judgement on a map in which conditions matter, by either method. */
export type ConditionalJudgement = PlannerJudgement | SearchJudgement;

/** The problem in which to look for what blocks the player. The planner's own has no one fact for `lying`, nor any for a counter. */
export const problemOf = memoised((judgement: ConditionalJudgement): Problem => {
  if (judgement.kind === 'states') return relax(judgement.world);
  const { problem } = judgement;
  const isTested = ({ field, isCosmetic }: Mention): boolean =>
    !isCosmetic && (field === 'lying' || field === 'counters');
  return mentionsOf(problem.world).some(isTested) ? relax(problem.world) : problem;
});
