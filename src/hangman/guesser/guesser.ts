// Plays hangman from a knowledge of English alone. It remembers nothing of the phrases that it has met.
import { guess, masked, newBoard, outcomeOf } from '../../engine/puzzles/hangman-board.js';
import { weightOfClause } from './grammar.js';
import { ALPHABET, has, setOfLetters } from './letters.js';
import { type Odds, oddsOf } from './word-odds.js';

/** A guess is judged by its risk for each bit that it gains. Finding a letter is worth this many bits in itself. */
const BITS_FOR_PROGRESS = 0.3;
/** These bound the work for any board. Longer words and clauses are taken in pieces, and later ones wait their turn. */
const WORD = /[a-z_][a-z_']{0,29}/g;
const LONGEST_CLAUSE = 20;
const MAX_CLAUSES = 5;

/** The words of each clause that still hides a letter. */
function openClausesOf(board: string): string[][] {
  const plain = board.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
  // A word in single quotes ends in one, which is no part of it.
  const clauses = plain.replace(/(?<![a-z_])'([a-z_].{0,200}?)'(?![a-z_])/g, ' $1 ').split(/[.,;:!?]/);
  return clauses
    .flatMap((clause) => {
      const words = clause.match(WORD) ?? [];
      const pieces = Math.ceil(words.length / LONGEST_CLAUSE);
      return Array.from({ length: pieces }, (_, piece) =>
        words.slice(piece * LONGEST_CLAUSE, (piece + 1) * LONGEST_CLAUSE),
      );
    })
    .filter((words) => words.some((word) => word.includes('_')))
    .slice(0, MAX_CLAUSES);
}

/** Gives the chance that a clause does not hide a letter. */
function riskIn(clause: readonly Odds[]): (letter: number) => number {
  const whole = weightOfClause(clause.map(({ kinds }) => kinds));
  return (letter) => weightOfClause(clause.map(({ lacking }) => lacking[letter]!)) / whole;
}

/** The best letter for a board with `_` for each hidden letter, or undefined if all have been tried. */
export function nextGuess(board: string, guessed: readonly string[]): string | undefined {
  const tried = setOfLetters(guessed.join(''));
  const clauses = openClausesOf(board).map((words) => words.map((pattern) => oddsOf(pattern, tried)));
  const [words, risks] = [clauses.flat(), clauses.map(riskIn)];
  let best: { letter: string; cost: number } | undefined;
  for (const [index, letter] of ALPHABET.entries()) {
    if (has(tried, index)) continue;
    const risk = risks.reduce((product, riskOf) => product * riskOf(index), 1);
    const information = words.reduce((sum, odds) => sum + odds.information[index]!, 0);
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
