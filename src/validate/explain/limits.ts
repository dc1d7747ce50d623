import type { PlannerJudgement } from '../../analyze/planner/verdict.js';

const SIMPLIFY = 'use fewer flags that can be cleared and items that can be lost';

/** What stopped the search, as a clause, and what the author can do about it. */
export function wordLimit({ limit }: PlannerJudgement): { cause: string; help: string } {
  return limit === 'memory'
    ? { cause: 'the search reached its memory cap', help: `Split the map into smaller ones, or ${SIMPLIFY}.` }
    : { cause: 'the time budget ran out', help: `Raise --budget, or ${SIMPLIFY}.` };
}
