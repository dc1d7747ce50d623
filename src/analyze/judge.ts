import type { Budget } from '../model/budget.js';
import type { Verdict } from '../model/finding.js';
import type { World } from '../model/world.js';
import { type ItemJudgement, judgeItems } from './items/judge.js';

export type Judgement = ItemJudgement | { readonly kind: 'plain'; readonly verdict: Verdict };

export function judge(world: World, budget: Budget): Judgement {
  return judgeItems(world, budget);
}
