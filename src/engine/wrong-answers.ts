// In a campaign, going back does not take back a wrong answer: trying each answer in turn would pass any puzzle.
import type { World } from '../model/world.js';
import { type Game, type PuzzleProgress, progressOf, type Reply, reply, withProgress } from './game.js';
import { paragraph } from './output.js';

const STANDS = paragraph('notice', 'A wrong answer stands in a campaign, so that puzzle starts a new attempt.');

function wrongAnswersIn({ solved, marks, score }: PuzzleProgress): number {
  return (solved ? score : marks).filter(({ right }) => !right).length;
}

function forgetsWrongAnswer(from: PuzzleProgress, to: PuzzleProgress): boolean {
  if (to.solved || to.failures > from.failures) return false;
  return to.failures < from.failures || wrongAnswersIn(to) < wrongAnswersIn(from);
}

/** Goes from one game to another. An attempt whose wrong answers that would wipe out counts as failed. */
export function keepingWrongAnswers(world: World, from: Game, to: Game): Reply {
  if (!world.campaign) return reply(to);
  let game = to;
  for (const [id, progress] of from.puzzles) {
    if (!forgetsWrongAnswer(progress, progressOf(to, id))) continue;
    const failures = progress.failures + Math.min(1, wrongAnswersIn(progress));
    game = withProgress(game, id, { failures, marks: [] });
  }
  return game === to ? reply(to) : reply(game, STANDS);
}
