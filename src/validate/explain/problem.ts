import type { Problem } from '../../analyze/planner/problem.js';
import type { PlannerJudgement } from '../../analyze/planner/verdict.js';
import { relax } from '../../analyze/reasons/relaxed-problem.js';
import type { SearchJudgement } from '../../analyze/state-search/judgement.js';
import { type Mention, mentionsOf } from '../../semantics/mentions.js';
import { memoised } from '../../util/memo.js';

/** The judgement on a map in which conditions matter, by either method. */
export type ConditionalJudgement = PlannerJudgement | SearchJudgement;

/**
 * The problem in which to look for what blocks the player. The planner's own would mislead where a map has `lying`,
 * for which it has no one fact, or counters, or second nouns.
 */
export const problemOf = memoised((judgement: ConditionalJudgement): Problem => {
  if (judgement.kind === 'states') return relax(judgement.world);
  const { problem } = judgement;
  const isTested = ({ field, isCosmetic }: Mention): boolean =>
    !isCosmetic && (field === 'lying' || field === 'counters');
  const hasPairs = [...problem.world.items.values()].some(({ uses }) => uses.some(({ on }) => on !== undefined));
  return hasPairs || mentionsOf(problem.world).some(isTested) ? relax(problem.world) : problem;
});
