// Plays hangman from a knowledge of English alone. It remembers nothing of the phrases that it has met.
import { guess, masked, newBoard, outcomeOf } from '../../engine/puzzles/hangman-board.js';
import { ALPHABET, has, setOfLetters } from './letters.js';
import { oddsOf } from './word-odds.js';

/** A guess is judged by its risk for each bit that it gains. Finding a letter is worth this many bits in itself. */
const BITS_FOR_PROGRESS = 0.3;
/** These bound the work for any board. Longer words are taken in pieces, and later words wait their turn. */
const WORD = /[a-z_][a-z_']{0,29}/g;
const MOST_WORDS = 40;

function hiddenWordsOf(board: string): string[] {
  const plain = board.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
  // A word in single quotes ends in one, which is no part of it.
  const words = plain.replace(/(?<![a-z_])'([a-z_].{0,200}?)'(?![a-z_])/g, ' $1 ').match(WORD) ?? [];
  return words.filter((word) => word.includes('_')).slice(0, MOST_WORDS);
}

/** The best letter for a board with `_` for each hidden letter, or undefined if all have been tried. */
export function nextGuess(board: string, guessed: readonly string[]): string | undefined {
  const tried = setOfLetters(guessed.join(''));
  const words = hiddenWordsOf(board).map((pattern) => oddsOf(pattern, tried));
  let best: { letter: string; cost: number } | undefined;
  for (const [index, letter] of ALPHABET.entries()) {
    if (has(tried, index)) continue;
    const risk = words.reduce((product, odds) => product * (1 - odds[index]!.present), 1);
    const information = words.reduce((sum, odds) => sum + odds[index]!.information, 0);
    const cost = risk / (information + BITS_FOR_PROGRESS);
    if (best === undefined || cost < best.cost) best = { letter, cost };
  }
  return best?.letter;
}

/** Whether the guesser finds a phrase before its wrong guess number `misses`. The same phrase always goes the same way. */
export function passesHangman(phrase: string, misses: number): boolean {
  let board = newBoard(phrase, misses);
  while (outcomeOf(board) === 'playing') board = guess(board, nextGuess(masked(board), board.guessed)!);
  return outcomeOf(board) === 'passed';
}
