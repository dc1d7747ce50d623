import { comparable } from '../../util/text.js';
import type { PuzzleMark } from '../game.js';
import type { Paragraph } from '../output.js';

/** One attempt at a puzzle, as it stands after the marks so far. Each kind of puzzle makes its own. */
export interface Round {
  readonly outcome: 'playing' | 'passed' | 'failed';
  /** How it is played. */
  readonly rules: string;
  /** What is being asked now. Only while it is being played, like `expects`, `judge` and `rightLine`. */
  question(): string;
  readonly hint?: string | undefined;
  /** Whether the hint spells out an answer. */
  readonly hintIsAnswer?: boolean;
  /** Whether a line is meant for the puzzle even if it is also a command, as a right answer or a letter is. */
  expects(line: string): boolean;
  /** Marks a line. One that costs nothing gets no mark. */
  judge(line: string): { readonly mark?: PuzzleMark; readonly remark: Paragraph };
  /** What a player who knows the answers types next. */
  rightLine(): string;
  /** What is said once it is over. */
  summary(): Paragraph[];
}

export function isAmong(answers: readonly string[], line: string): boolean {
  const given = comparable(line);
  return given !== '' && answers.some((answer) => comparable(answer) === given);
}

/** The first answer, on one line. */
export function firstOf(answers: readonly string[]): string {
  return answers.map((answer) => answer.replace(/\s+/g, ' ').trim()).find((answer) => answer !== '')!;
}
