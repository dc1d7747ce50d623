import type { Budget } from '../../model/budget.js';
import type { Verdict } from '../../model/finding.js';
import type { World } from '../../model/world.js';

export interface ItemJudgement {
  readonly kind: 'items';
  readonly verdict: Verdict;
  readonly lockedOutRooms: readonly number[];
}

export function judgeItems(_world: World, _budget: Budget): ItemJudgement {
  return { kind: 'items', verdict: 'unknown', lockedOutRooms: [] };
}
