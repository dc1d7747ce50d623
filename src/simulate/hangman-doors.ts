import type { Hangman } from '../model/generated/map.js';
import { missesOf, phrasesOf } from '../model/puzzles.js';
import { exitAt, roomOfExit, type World } from '../model/world.js';
import { memoised } from '../util/memo.js';
import type { OnProgress } from '../util/progress.js';
import { createRng } from '../util/rng.js';

export interface HangmanDoor {
  readonly room: string;
  readonly exit: string;
  readonly puzzle: string;
  readonly misses: number;
  /** One for each phrase that was played. */
  readonly rounds: number;
  readonly passed: number;
}

/** Of a larger bank a sample is played, which gives the rate to within about five points. */
const MAX_PHRASES = 400;

/** How the hangman bot fares at each hangman door. It always plays a phrase the same way, so each is played once. */
export async function tryHangmanDoors(world: World, seed: number, onProgress?: OnProgress): Promise<HangmanDoor[]> {
  const doors = world.puzzleExits.flatMap((index) => {
    const { name, puzzle } = exitAt(world, index);
    const hangman = world.puzzles.get(puzzle!);
    if (hangman?.kind !== 'hangman' || phrasesOf(world, hangman).entries.length === 0) return [];
    return [{ room: world.roomIds[roomOfExit(world, index)]!, exit: name, puzzle: puzzle!, hangman }];
  });
  if (doors.length === 0) return [];
  const { passesHangman } = await import('../hangman/guesser/guesser.js');
  const scoreOf = memoised((hangman: Hangman) => {
    const misses = missesOf(hangman);
    const phrases = createRng(seed)
      .shuffle([...phrasesOf(world, hangman).entries])
      .slice(0, MAX_PHRASES);
    const passes = phrases.filter((phrase, done) => {
      onProgress?.('Playing hangman', done, phrases.length);
      return passesHangman(phrase, misses);
    });
    return { misses, rounds: phrases.length, passed: passes.length };
  });
  return doors.map(({ hangman, ...door }) => ({ ...door, ...scoreOf(hangman) }));
}
