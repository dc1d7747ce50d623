import type { ItemJudgement } from '../../analyze/items/judge.js';
import type { Finding } from '../../model/finding.js';
import type { World } from '../../model/world.js';

export function itemSoftLocks(_world: World, _judgement: ItemJudgement): Finding[] {
  return [];
}
