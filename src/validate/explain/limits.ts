import type { Judgement } from '../../analyze/index.js';
import { capitalise } from '../../util/text.js';

const SIMPLIFY = 'use fewer flags that can be cleared and items that can be lost';
const SIMPLIFY_STATES = 'give counters smaller ranges and the player fewer things to drop';

/** What stopped the search, as a clause, and what the author can do about it. */
export function wordLimit(judgement: Judgement): { cause: string; help: string } {
  const simplify = judgement.kind === 'states' ? SIMPLIFY_STATES : SIMPLIFY;
  const limit = judgement.kind === 'plain' ? undefined : judgement.limit;
  if (limit === 'memory')
    return { cause: 'the search reached its memory cap', help: `Split the map into smaller ones, or ${simplify}.` };
  if (limit === 'work')
    return {
      cause: 'it has too many states to try them all',
      help: `${capitalise(simplify)}, or try a much larger --budget.`,
    };
  return { cause: 'the time budget ran out', help: `Raise --budget, or ${simplify}.` };
}
