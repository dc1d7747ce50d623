import { missesOf, passMarkOf, phrasesOf, questionCountOf, questionsOf } from '../../model/puzzles.js';
import type { World } from '../../model/world.js';
import { createRng, type Rng } from '../../util/rng.js';
import { fillIn } from '../fill-in.js';
import { type Game, progressOf } from '../game.js';
import { hangmanRound } from './hangman.js';
import { pickQuestions, quizRound } from './quiz.js';
import { riddleRound } from './riddle.js';
import type { Round } from './round.js';

/** Seeded by the FNV-1a hash of these three alone, so that nothing else that the player does changes a pick. */
function rngFor(seed: number, puzzle: string, attempt: number): Rng {
  let hash = 0x811c9dc5;
  for (const character of `${seed} ${attempt} ${puzzle}`) {
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  }
  return createRng(hash >>> 0);
}

function withCounters(world: World, { state }: Game, round: Round): Round {
  const fill = (text: string): string => fillIn(world, state, text);
  return {
    ...round,
    question: () => fill(round.question()),
    hint: round.hint && fill(round.hint),
    summary: () => round.summary().map(({ kind, text }) => ({ kind, text: fill(text) })),
  };
}

/** The present round of a puzzle, which must be one that can be passed. */
export function roundOf(world: World, game: Game, id: string): Round {
  const puzzle = world.puzzles.get(id)!;
  const { failures, marks } = progressOf(game, id);
  if (puzzle.kind === 'riddle') return withCounters(world, game, riddleRound(puzzle, marks));
  const rng = rngFor(game.seed, id, failures);
  if (puzzle.kind === 'hangman')
    return hangmanRound(rng.pick(phrasesOf(world, puzzle).entries), missesOf(puzzle), marks);
  const questions = pickQuestions(questionsOf(world, puzzle).entries, questionCountOf(puzzle), rng);
  return withCounters(world, game, quizRound(questions, passMarkOf(puzzle, game.difficulty), marks));
}
