import type { World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { clicksOf } from './clicks.js';
import { respond, startGame } from './dialogue.js';
import { formatCommand, withUsualVerb } from './format-command.js';
import type { Game, GameOptions } from './game.js';
import { roundOf } from './puzzles/round-of.js';
import { replay } from './replay.js';
import { STEP_BACK_WORDS } from './words.js';

/** The next line on the way to playing a command: an answer, a step back from a puzzle, or the command itself. */
function nextLine(world: World, game: Game, command: Command): string {
  const { pending, state } = game;
  if (pending?.kind === 'retry') return STEP_BACK_WORDS[0]!;
  if (pending?.kind !== 'puzzle') return formatCommand(world, state.room, withUsualVerb(world, state, command));
  const round = roundOf(world, game, pending.puzzle);
  if (command.verb === 'go' && command.exit === pending.exit) return round.rightLine();
  return STEP_BACK_WORDS.find((word) => !round.expects(word)) ?? '';
}

/**
 * The lines that a player types to play a solver's commands, answers included, from the start or from a game
 * under way. They are played here, so that a route which does not work is never shown.
 */
export function withAnswers(
  world: World,
  commands: readonly Command[],
  options: GameOptions & { readonly from?: Game | undefined } = {},
): string[] {
  if (world.links) return clicksOf(world, commands, options.from?.state);
  // A dialogue copies its state on each move, which a long route through a huge map cannot afford.
  if (world.puzzles.size === 0) return replay(world, commands, options.from?.state).lines;
  let game = options.from ?? startGame(world, options).game;
  const lines: string[] = [];
  for (const command of commands) {
    for (const { moves } = game; game.moves === moves; ) {
      const line = nextLine(world, game, command);
      const next = respond(world, game, line);
      if (next.game === game) throw new Error(`A computed route is refused at "${line}": ${next.paragraphs[0]?.text}`);
      lines.push(line);
      game = next.game;
    }
  }
  return lines;
}
