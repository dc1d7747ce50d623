// What a puzzle has to ask, from the map and from its bank, and whether that is enough to pass it.

import { memoised } from '../util/memo.js';
import { comparable, countOf, quote } from '../util/text.js';
import type { Hangman, Quiz } from './generated/map.js';
import type { World } from './world.js';

export const DIFFICULTIES = ['beginner', 'intermediate', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const DEFAULT_DIFFICULTY: Difficulty = 'beginner';

export interface Question {
  readonly ask: string;
  readonly answers: readonly string[];
}

export interface BankFault {
  /** Counted from 1. */
  readonly line: number;
  readonly fault: 'no-answer' | 'no-question' | 'empty-answer' | 'no-letter';
}

/** What a puzzle picks from: each usable entry once, and the lines of its bank that are wrong. */
export interface Pool<Entry> {
  readonly entries: readonly Entry[];
  readonly faults: readonly BankFault[];
}

/** The difficulty that a name, or a number from 1 to 3, means. */
export function difficultyOf(text: string): Difficulty | undefined {
  const wanted = comparable(text);
  return DIFFICULTIES.find((name, position) => wanted === name || wanted === String(position + 1));
}

export function questionCountOf(quiz: Quiz): number {
  return quiz.count ?? 3;
}

export function passMarkOf(quiz: Quiz, difficulty: Difficulty): number {
  const thirds = DIFFICULTIES.indexOf(difficulty) + 1;
  return quiz.pass?.[difficulty] ?? Math.ceil((questionCountOf(quiz) * thirds) / 3);
}

export function missesOf(hangman: Hangman): number {
  return hangman.misses ?? 3;
}

export function hasLetterToGuess(phrase: string): boolean {
  return /[A-Za-z]/.test(phrase.normalize('NFC'));
}

/** The lines of a puzzle's bank that are not blank, each with its number. */
export function bankLinesOf(world: World, { bank }: Quiz | Hangman): [line: number, text: string][] {
  const file = bank === undefined ? undefined : world.banks.get(bank);
  if (file === undefined || !('text' in file)) return [];
  return file.text
    .split(/\r\n|\r|\n/)
    .map((text, position): [number, string] => [position + 1, text.trim()])
    .filter(([, text]) => text !== '');
}

const unescapeBars = (text: string): string => text.replaceAll('\\|', '|');

function readQuestions(world: World, quiz: Quiz): Pool<Question> {
  const questions = new Map<string, { ask: string; answers: string[] }>();
  const faults: BankFault[] = [];
  const add = ({ ask, answers }: Question): void => {
    const usable = answers.filter((answer) => comparable(answer) !== '');
    if (usable.length === 0) return;
    const earlier = questions.get(comparable(ask));
    if (earlier) earlier.answers = earlier.answers.concat(usable);
    else questions.set(comparable(ask), { ask, answers: usable });
  };
  quiz.questions?.forEach(add);
  for (const [line, text] of bankLinesOf(world, quiz)) {
    const [ask = '', ...answers] = text.split(/(?<!\\)\|/).map((part) => unescapeBars(part).trim());
    if (ask === '') faults.push({ line, fault: 'no-question' });
    else if (answers.length === 0) faults.push({ line, fault: 'no-answer' });
    else if (answers.includes('')) faults.push({ line, fault: 'empty-answer' });
    if (ask !== '') add({ ask, answers });
  }
  return { entries: [...questions.values()], faults };
}

function readPhrases(world: World, hangman: Hangman): Pool<string> {
  const phrases = (hangman.phrases ?? []).filter(hasLetterToGuess);
  const faults: BankFault[] = [];
  for (const [line, text] of bankLinesOf(world, hangman)) {
    if (hasLetterToGuess(text)) phrases.push(unescapeBars(text));
    else faults.push({ line, fault: 'no-letter' });
  }
  return { entries: [...new Set(phrases.map((phrase) => phrase.normalize('NFC')))], faults };
}

// A bank may be large and is needed on every turn of a puzzle, so it is read once.
const questionReader = memoised((world: World) => memoised((quiz: Quiz) => readQuestions(world, quiz)));
const phraseReader = memoised((world: World) => memoised((hangman: Hangman) => readPhrases(world, hangman)));

export function questionsOf(world: World, quiz: Quiz): Pool<Question> {
  return questionReader(world)(quiz);
}

export function phrasesOf(world: World, hangman: Hangman): Pool<string> {
  return phraseReader(world)(hangman);
}

function whyQuizIsImpassable(world: World, quiz: Quiz, difficulty: Difficulty): string | undefined {
  const count = questionCountOf(quiz);
  const available = questionsOf(world, quiz).entries.length;
  if (available < count) return `asks ${countOf(count, 'question')} but has ${available === 0 ? 'none' : available}`;
  const mark = passMarkOf(quiz, difficulty);
  return mark > count ? `needs ${countOf(mark, 'right answer')} to ${countOf(count, 'question')}` : undefined;
}

function faultOf(world: World, id: string, difficulty: Difficulty): string | undefined {
  const puzzle = world.puzzles.get(id);
  if (puzzle === undefined) return 'is not defined';
  if (puzzle.kind === 'quiz') return whyQuizIsImpassable(world, puzzle, difficulty);
  if (puzzle.kind === 'hangman') return phrasesOf(world, puzzle).entries.length > 0 ? undefined : 'has no phrase';
  return puzzle.answers.some((answer) => comparable(answer) !== '') ? undefined : 'has no answer';
}

/** Why not even a player who knows the answers can pass a puzzle, as a clause: `puzzle "x" is not defined`. */
export function whyImpassable(world: World, id: string, difficulty = DEFAULT_DIFFICULTY): string | undefined {
  const fault = faultOf(world, id, difficulty);
  return fault && `puzzle ${quote(id)} ${fault}`;
}

/** An exit whose puzzle cannot be passed is shut. */
export function canBePassed(world: World, id: string, difficulty = DEFAULT_DIFFICULTY): boolean {
  return faultOf(world, id, difficulty) === undefined;
}
