// A win from one state, made out of the win from a state nearby.

import { advance, legalCommands, refusalOf } from '../engine/reducer.js';
import { copyState, type GameState } from '../engine/state.js';
import type { World } from '../model/world.js';
import type { Command } from '../semantics/command.js';

const MAX_FIRST_MOVES = 64;

/** As many of the commands as it takes to win, if they do. */
function winningPart(world: World, from: GameState, commands: readonly Command[]): Command[] | undefined {
  if (refusalOf(world, from, commands[0]!)) return undefined;
  const state = copyState(from);
  for (const [at, command] of commands.entries()) {
    if (advance(world, state, command)[0]?.type === 'refused') return undefined;
    if (state.status === 'won') return commands.slice(0, at + 1);
  }
  return undefined;
}

/** Tries each ending of a plan, and then the whole of it after one other move. What it gives has been played, and wins. */
export function mendPlan(world: World, state: GameState, plan: readonly Command[]): Command[] | undefined {
  const endings = plan.map((_, at) => plan.slice(at)).reverse();
  const firstMoves = legalCommands(world, state).slice(0, MAX_FIRST_MOVES);
  for (const commands of [...endings, ...firstMoves.map((first) => [first, ...plan])]) {
    const win = winningPart(world, state, commands);
    if (win) return win;
  }
  return undefined;
}
