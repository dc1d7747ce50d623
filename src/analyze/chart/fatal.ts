// Which steps the judgement found to strand the player, or to lose the game.
import type { JsonPath } from '../../model/document.js';
import { roomPath } from '../../model/paths.js';
import { type Exit, MAP_ACTION, STAY, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { flattenEffects } from '../../semantics/effect.js';
import type { Judgement } from '../index.js';
import type { Transition } from '../state-search/program.js';
import type { Step } from './steps.js';

function keyOf(command: Command, exit: Exit | number | undefined, use: number | undefined): string {
  if (command.verb !== 'go') return JSON.stringify([command.verb, command.item, use]);
  if (typeof exit === 'number') return String(exit);
  return exit!.index === MAP_ACTION ? JSON.stringify([exit!.name, exit!.alternative]) : String(exit!.index);
}

function fatalKeys(judgement: Judgement): string[] {
  if (judgement.kind === 'plain') return judgement.softLocks.map(({ exit }) => String(exit));
  if (judgement.kind === 'states')
    return judgement.softLocks.map(({ command, branch }) => keyOf(command, branch.exit, branch.use));
  return judgement.softLocks.map(({ action: { command, mapAction, exit, use } }) =>
    keyOf(command!, mapAction ?? exit, use),
  );
}

export function fatalityTest(world: World, judgement: Judgement | undefined): (step: Step) => boolean {
  if (!judgement) return () => false;
  const strands = new Set(fatalKeys(judgement));
  const losses = judgement.waysToLose.filter(({ loss }) => loss.answer === 'reached');
  const lossPaths = new Set(losses.map(({ path }) => JSON.stringify(path)));
  const isLoss = (path: JsonPath | undefined): boolean => lossPaths.has(JSON.stringify(path));
  const isFatal = ({ command, branch }: Transition): boolean =>
    strands.has(keyOf(command, branch.exit, branch.use)) ||
    [...flattenEffects(branch.effects)].some((effect) => effect.kind === 'lose' && isLoss(effect.path));
  return ({ kind, transitions }) => {
    const { to } = transitions[0]!.branch;
    const isDeadly = kind === 'visit' && to !== STAY && isLoss(roomPath(world, to, 'hazard'));
    return isDeadly || transitions.some(isFatal);
  };
}
