import { countOf } from '../../model/text.js';
import type { Mark } from '../game.js';
import { passage } from '../passage.js';
import { type Board, letterOf, lettersIn, masked, missesLeft, outcomeOf, wrongLetters } from './hangman-board.js';
import type { Round } from './round.js';

function judge(board: Board, line: string): ReturnType<Round['judge']> {
  const letter = letterOf(line.trim());
  if (letter === undefined) return { passage: passage('refusal', 'Guess one letter, from A to Z.') };
  const shown = letter.toUpperCase();
  if (board.guessed.includes(letter)) return { passage: passage('refusal', `You have already tried ${shown}.`) };
  const right = lettersIn(board.phrase).includes(letter);
  const words = right ? passage('right', `Yes, ${shown} is there.`) : passage('wrong', `No, there is no ${shown}.`);
  return { mark: { about: letter, right }, passage: words };
}

function questionOf(board: Board): string {
  const wrong = wrongLetters(board).join(' ').toUpperCase();
  const left = countOf(missesLeft(board), 'miss', 'misses');
  return `${masked(board)}\nGuess a letter (${left} left${wrong && `; not ${wrong}`}).`;
}

export function hangmanRound(phrase: string, misses: number, marks: readonly Mark[]): Round {
  const board: Board = { phrase, misses, guessed: marks.map(({ about }) => about) };
  const outcome = outcomeOf(board);
  return {
    outcome,
    rules: `Hangman. Find the phrase before you make ${countOf(misses, 'wrong guess', 'wrong guesses')}.`,
    question: () => questionOf(board),
    expects: (line) => letterOf(line.trim()) !== undefined,
    judge: (line) => judge(board, line),
    rightLine: () => lettersIn(phrase).find((letter) => !board.guessed.includes(letter))!,
    summary: () => [
      outcome === 'passed' ? passage('right', `You have it: ${phrase}`) : passage('wrong', 'You are out of guesses.'),
    ],
  };
}
