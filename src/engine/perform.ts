// Plays commands on a game, with the puzzles that stand in their way.
import { canBePassed, whyImpassable } from '../model/puzzles.js';
import type { World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { quote } from '../util/text.js';
import { after, type Game, type PuzzleGate, progressOf, type Reply, reply, withPending, withProgress } from './game.js';
import { describeEnding, narrate, wordsOfRefusal } from './narrate.js';
import { paragraph } from './output.js';
import { roundOf } from './puzzles/round-of.js';
import { refusalOf, step } from './reducer.js';
import { currentExit, currentExits } from './sight.js';

export const TRY_AGAIN = paragraph('question', 'Try again? (yes or no)');

/** The unsolved puzzle at an exit of the player's room. */
export function gateAt(world: World, game: Game, exit: string): PuzzleGate | undefined {
  const puzzle = currentExit(world, game.state, exit)?.puzzle;
  return puzzle === undefined || progressOf(game, puzzle).solved ? undefined : { puzzle, exit };
}

/** Whether solving its puzzle would let the player through now. */
export function isPlayable(world: World, game: Game, { puzzle, exit }: PuzzleGate): boolean {
  return canBePassed(world, puzzle, game.difficulty) && !refusalOf(world, game.state, { verb: 'go', exit });
}

export function beginPuzzle(world: World, game: Game, { puzzle, exit }: PuzzleGate): Reply {
  const round = roundOf(world, game, puzzle);
  const stakes = world.puzzles.get(puzzle)!.onFail === 'lose' ? ' Failing loses the game.' : '';
  return reply(
    withPending(game, { kind: 'puzzle', puzzle, exit }),
    paragraph('notice', `${round.rules}${stakes} Type "back" to step back.`),
    paragraph('question', round.question()),
  );
}

/** Begins the room's first `auto` puzzle that is in the player's way, if there is one. */
export function arrive(world: World, game: Game): Reply {
  for (const { name, puzzle } of currentExits(world, game.state)) {
    const gate = puzzle !== undefined && world.puzzles.get(puzzle)?.auto ? gateAt(world, game, name) : undefined;
    if (gate && isPlayable(world, game, gate)) return beginPuzzle(world, game, gate);
  }
  return reply(game);
}

function advanceGame(world: World, game: Game, command: Command): Reply {
  const { state, events } = step(world, game.state, command);
  const entered = events.find((event) => event.type === 'entered');
  // Earlier games are kept for undo, so on a huge map they share what has not changed.
  const shared = entered?.firstTime ? state : { ...state, visited: game.state.visited };
  const next: Game = { ...game, state: shared, moves: game.moves + 1, pending: undefined };
  const told = after(narrate(world, game.state, next, events), entered ? arrive(world, next) : reply(next));
  return { ...told, played: [command] };
}

export function perform(world: World, game: Game, command: Command): Reply {
  const refusal = refusalOf(world, game.state, command);
  if (refusal) {
    return reply(
      game,
      paragraph('refusal', refusal.message || wordsOfRefusal(world, game.state, command, refusal.reason)),
    );
  }
  const gate = command.verb === 'go' ? gateAt(world, game, command.exit) : undefined;
  if (gate === undefined) return advanceGame(world, game, command);
  const fault = whyImpassable(world, gate.puzzle, game.difficulty);
  if (fault) return reply(game, paragraph('refusal', `That way is shut by a fault in the map: ${fault}.`));
  return beginPuzzle(world, game, gate);
}

export function lose(world: World, game: Game): Reply {
  const lost: Game = { ...game, state: { ...game.state, status: 'lost' }, pending: undefined };
  return { game: lost, paragraphs: describeEnding(world, lost) };
}

export function stepBack(game: Game, { exit }: PuzzleGate): Reply {
  return reply(withPending(game, undefined), paragraph('message', `You step back. Type ${quote(exit)} to try again.`));
}

function fail(world: World, game: Game, gate: PuzzleGate): Reply {
  const { kind, onFail } = world.puzzles.get(gate.puzzle)!;
  if (onFail === 'lose') return lose(world, game);
  if (kind !== 'quiz' && !world.campaign) return stepBack(game, gate);
  return reply(withPending(game, { ...gate, kind: 'retry' }), TRY_AGAIN);
}

/** Gives a line to the puzzle under way. Passing it takes the player through its exit. */
export function answerPuzzle(world: World, game: Game, gate: PuzzleGate, line: string): Reply {
  const { puzzle, exit } = gate;
  const { mark, remark } = roundOf(world, game, puzzle).judge(line);
  const { marks: earlier, failures } = progressOf(game, puzzle);
  const marks = mark ? [...earlier, mark] : earlier;
  const marked = mark ? withProgress(game, puzzle, { marks }) : game;
  const round = roundOf(world, marked, puzzle);
  if (round.outcome === 'playing') return reply(marked, remark, paragraph('question', round.question()));
  const solved = round.outcome === 'passed';
  const done = withProgress(game, puzzle, { solved, failures: failures + (solved ? 0 : 1), marks: [], score: marks });
  const next = solved ? advanceGame(world, done, { verb: 'go', exit }) : fail(world, done, gate);
  return after([remark, ...round.summary()], next);
}
