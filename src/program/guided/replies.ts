// Reading what a program prints, without knowing its wording.
import { OFFERS_RESTART } from '../../formats/python/play/words.js';
import { abridge, comparable } from '../../util/text.js';
import type { ProgramTurn } from './run/running-program.js';

/** A word that no game knows. */
export const NONSENSE = 'florp';

/** For a question that takes any answer. */
export const ANY_WORD = 'Player';

const MAX_LINES_SHOWN = 14;
const MAX_LINE_SHOWN = 200;
const PAUSE = /\b(press|hit)\b.{0,20}\b(enter|return|any key|a key)\b|\benter to (continue|start|begin|exit|quit)\b/i;
const YES_OR_NO = /\by(es)?\W{0,3}(\/|or|,)\W{0,3}no?\b/i;

export const wordsIn = (text: string): string[] => comparable(text).match(/[\p{L}\p{N}]+/gu) ?? [];
export const linesIn = ({ text }: ProgramTurn): string[] => text.split('\n').filter((line) => line.trim() !== '');
export const promptOf = (turn: ProgramTurn): string => linesIn(turn).at(-1) ?? '';

/** Whether a text holds some words, however it is wrapped and punctuated. */
export function holds(text: string, words: string): boolean {
  const wanted = wordsIn(words).join(' ');
  return wanted === '' ? text.includes(words) : ` ${wordsIn(text).join(' ')} `.includes(` ${wanted} `);
}

/** Gives a line without its numbers and what it may echo, so that two refusals of different words are the same. */
function shaper(turns: readonly ProgramTurn[]): (line: string) => string {
  const typed = new Set(turns.flatMap((turn) => wordsIn(turn.typed ?? '')));
  return (line) =>
    wordsIn(line)
      .filter((word) => !typed.has(word) && !/^\d+$/.test(word))
      .join(' ');
}

/** The lines of a turn that none of the others has. */
export function newsIn(turn: ProgramTurn, others: readonly ProgramTurn[]): string[] {
  const shapeOf = shaper([turn, ...others]);
  const known = new Set(['', ...others.flatMap(linesIn).map(shapeOf)]);
  return linesIn(turn).filter((line) => !known.has(shapeOf(line)));
}

export const saySame = (one: ProgramTurn, other: ProgramTurn): boolean =>
  one.outcome === other.outcome && newsIn(one, [other]).length + newsIn(other, [one]).length === 0;

const isWaiting = ({ outcome }: ProgramTurn): boolean => outcome === 'waiting';
const endOf = (turn: ProgramTurn): string => linesIn(turn).slice(-2).join('\n');

export const isPause = (turn: ProgramTurn): boolean =>
  isWaiting(turn) && PAUSE.test(promptOf(turn)) && !/\b(type|command|move)\b/i.test(promptOf(turn));

/** `first` is the turn with the first prompt for a command, which may speak of playing again and mean nothing by it. */
export const offersRestart = (turn: ProgramTurn, first: ProgramTurn): boolean =>
  isWaiting(turn) && OFFERS_RESTART.test(endOf(turn)) && !OFFERS_RESTART.test(endOf(first));

export const isOver = (turn: ProgramTurn, first: ProgramTurn): boolean =>
  turn.outcome === 'ended' || offersRestart(turn, first);

export const asksYesOrNo = (turn: ProgramTurn): boolean => isWaiting(turn) && YES_OR_NO.test(endOf(turn));

/** Whether the program wants an answer, and would swallow the next command. */
export function asksQuestion(turn: ProgramTurn, first: ProgramTurn): boolean {
  const [prompt, usual] = [turn, first].map((one) => wordsIn(promptOf(one)).slice(0, 2).join());
  if (asksYesOrNo(turn) && !asksYesOrNo(first)) return true;
  return isWaiting(turn) && prompt !== usual && promptOf(turn).includes('?');
}

/** The word for yes or no, spelt as the question has it. */
export function answerTo(turn: ProgramTurn, isYes: boolean): string {
  const [offered = 'yes/no'] = YES_OR_NO.exec(endOf(turn)) ?? [];
  const words = offered.match(/\w+/g)!;
  return isYes ? words[0]! : words.at(-1)!;
}

/** The end of a play as a terminal would show it: its last `count` turns, after the prompt of the one before. */
export function transcriptOf(turns: readonly ProgramTurn[], count = 2): string[] {
  const shown = turns.slice(-count);
  const earlier =
    turns
      .at(-count - 1)
      ?.text.split('\n')
      .at(-1) ?? '';
  const isEchoed = ({ typed, text }: ProgramTurn): boolean => typed === undefined || text.startsWith(`${typed}\n`);
  const text = shown.reduce((all, turn) => {
    const lines = turn.text.split('\n');
    const cut = lines.length > MAX_LINES_SHOWN ? [lines[0], '…', ...lines.slice(2 - MAX_LINES_SHOWN)] : lines;
    return `${all}${isEchoed(turn) ? '' : `${turn.typed}\n`}${cut.join('\n')}`;
  }, earlier);
  return text
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => abridge(line.trimEnd().replaceAll('\t', '    '), MAX_LINE_SHOWN));
}
