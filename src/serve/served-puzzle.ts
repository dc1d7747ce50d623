import { missesOf, phrasesOf } from '../model/puzzles.js';
import type { World } from '../model/world.js';
import { quote, quoteList } from '../util/text.js';
import { UserError } from '../util/user-error.js';

export interface ServedPuzzle {
  readonly id: string;
  readonly phrases: readonly string[];
  readonly misses: number;
}

function hangmanPuzzlesOf(world: World): ServedPuzzle[] {
  return [...world.puzzles].flatMap(([id, puzzle]) =>
    puzzle.kind === 'hangman' ? [{ id, phrases: phrasesOf(world, puzzle).entries, misses: missesOf(puzzle) }] : [],
  );
}

/** The hangman puzzle of that id, or else the first that can be played, if any. */
export function choosePuzzle(world: World, id: string | undefined): ServedPuzzle | undefined {
  const puzzles = hangmanPuzzlesOf(world);
  if (id === undefined) return puzzles.find(({ phrases }) => phrases.length > 0);
  const chosen = puzzles.find((puzzle) => puzzle.id === id);
  if (chosen?.phrases.length === 0) throw new UserError(`Puzzle ${quote(id)} has no phrase to guess.`, 1);
  if (chosen) return chosen;
  const kind = world.puzzles.get(id)?.kind;
  const fault = kind ? `Puzzle ${quote(id)} is a ${kind}, not hangman.` : `The map has no puzzle ${quote(id)}.`;
  const ids = puzzles.map((puzzle) => puzzle.id);
  const help = ids.length > 0 ? `Give --puzzle ${quoteList(ids, 'or')}.` : 'It has no hangman, so leave out --puzzle.';
  throw new UserError(`${fault} ${help}`);
}
