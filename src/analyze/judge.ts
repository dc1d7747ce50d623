import type { Budget } from '../model/budget.js';
import { withImpassablePuzzlesShut } from '../model/redirect.js';
import type { World } from '../model/world.js';
import { type ItemJudgement, judgeItems } from './items/judge.js';
import { isPlain, judgePlain, type PlainJudgement } from './plain/judge.js';

export type Judgement = PlainJudgement | ItemJudgement;

/** The verdict on a map that has a start room, with its soft-locks and what no play reaches. */
export function judge(world: World, budget: Budget): Judgement {
  const playable = withImpassablePuzzlesShut(world);
  return isPlain(playable) ? judgePlain(playable) : judgeItems(playable, budget);
}
