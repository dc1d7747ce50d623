import { countOf } from '../../util/text.js';
import type { PuzzleMark } from '../game.js';
import { paragraph } from '../output.js';
import {
  type HangmanBoard,
  letterOf,
  lettersIn,
  masked,
  missesLeft,
  outcomeOf,
  wrongLetters,
} from './hangman-board.js';
import type { Round } from './round.js';

function judge(board: HangmanBoard, line: string): ReturnType<Round['judge']> {
  const letter = letterOf(line.trim());
  if (letter === undefined) return { remark: paragraph('refusal', 'Guess one letter, from A to Z.') };
  const shown = letter.toUpperCase();
  if (board.guessed.includes(letter)) return { remark: paragraph('refusal', `You have already tried ${shown}.`) };
  const right = lettersIn(board.phrase).includes(letter);
  const words = right ? paragraph('right', `Yes, ${shown} is there.`) : paragraph('wrong', `No, there is no ${shown}.`);
  return { mark: { about: letter, right }, remark: words };
}

function questionOf(board: HangmanBoard): string {
  const wrong = wrongLetters(board).join(' ').toUpperCase();
  const left = countOf(missesLeft(board), 'miss', 'misses');
  return `${masked(board)}\nGuess a letter (${left} left${wrong && `; not ${wrong}`}).`;
}

export function hangmanRound(phrase: string, misses: number, marks: readonly PuzzleMark[]): Round {
  const board: HangmanBoard = { phrase, misses, guessed: marks.map(({ about }) => about) };
  const outcome = outcomeOf(board);
  return {
    outcome,
    rules: `Hangman. Find the phrase before you make ${countOf(misses, 'wrong guess', 'wrong guesses')}.`,
    question: () => questionOf(board),
    expects: (line) => letterOf(line.trim()) !== undefined,
    judge: (line) => judge(board, line),
    rightLine: () => lettersIn(phrase).find((letter) => !board.guessed.includes(letter))!,
    summary: () => [
      outcome === 'passed'
        ? paragraph('right', `You have it: ${phrase}`)
        : paragraph('wrong', 'You are out of guesses.'),
    ],
  };
}
