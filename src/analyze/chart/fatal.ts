// Which steps the judgement found to strand the player, or to lose the game.

import type { JsonPath } from '../../model/document.js';
import { roomPath } from '../../model/paths.js';
import type { World } from '../../model/world.js';
import { flattenEffects } from '../../semantics/effect.js';
import type { Judgement } from '../index.js';
import type { Transition } from '../state-search/program.js';
import { originKey, transitionKey } from './keys.js';
import type { PuzzleStep } from './steps.js';

function fatalKeys(judgement: Judgement): string[] {
  if (judgement.kind === 'plain') return judgement.softLocks.map(({ exit }) => String(exit));
  if (judgement.kind === 'states') return judgement.softLocks.map(transitionKey);
  return judgement.softLocks.map(({ action }) => originKey(action));
}

export function fatalityTest(world: World, judgement: Judgement | undefined): (step: PuzzleStep) => boolean {
  if (!judgement) return () => false;
  const strands = new Set(fatalKeys(judgement));
  const losses = judgement.waysToLose.filter(({ loss }) => loss.answer === 'reached');
  const lossPaths = new Set(losses.map(({ path }) => JSON.stringify(path)));
  const isLoss = (path: JsonPath | undefined): boolean => lossPaths.has(JSON.stringify(path));
  const isFatal = (transition: Transition): boolean =>
    strands.has(transitionKey(transition)) ||
    [...flattenEffects(transition.branch.effects)].some((effect) => effect.kind === 'lose' && isLoss(effect.path));
  return ({ kind, transitions }) => {
    const { to } = transitions[0]!.branch;
    const isDeadly = kind === 'visit' && isLoss(roomPath(world, to, 'hazard'));
    return isDeadly || transitions.some(isFatal);
  };
}
