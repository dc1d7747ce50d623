// What the words of a program say about winning.
import { DENIED_WIN, sentimentOf } from '../../shared/ending-sentiment.js';
import { foreignToneOf } from '../../shared/foreign-endings.js';

export const QUITTING = /^\s*(go )?(exit|quit|q|end|stop|give up)( ?game)?\s*$/i;
export const OFFERS_RESTART =
  /\b(play again|replay|another (game|round))\b|\b(restart|try again|start (over|again))\b[^.!\n]{0,30}(\?|y(es)? ?(\/|or) ?n)/i;

/** A sentence that tells how to win, or that the player has not. */
const ADVICE =
  /\b(if|to|must|before|until|unless|once|when|cannot|could|would|will|not|never)\b.{0,120}\b(win|victory|victorious)\b|n't\b.{0,40}\bwin\b|\b(hope|wish|may|might|can|did|whether) you (win|won)\b|\bwin\b.{0,20}\b(if|when|once|by)\b/i;
const WINNING = /\b(wins?|won(?!['’]t)|winning|victory)\b/i;
export const WON_FIGHT = /\b(win|won) (the|this|that) (fight|round|duel)\b/i;
/** One foe of many: "You have defeated a rat. You gain 5 XP." */
export const WON_REWARD = /\b(defeated|killed|slain|beaten) an? [\s\S]{0,200}\b(e?xp|experience)\b/i;
const MAX_TEXT_READ = 3000;

/** Above 0 if a text says that the game is won, and below 0 if it says that it is lost. */
export function toneOf(text: string): number {
  const sentences = text
    .slice(0, MAX_TEXT_READ)
    .replace(/\p{Cc}\[[\d;]*m/gu, ' ')
    .split(/(?<=[.!?])\s/);
  const isTold = (sentence: string): boolean => !ADVICE.test(sentence) || /congrat/i.test(sentence);
  const told = sentences.flatMap((one) => (isTold(one) ? one : (one.match(DENIED_WIN) ?? []))).join(' ');
  return foreignToneOf('', told) || sentimentOf(told);
}

/** From this tone up, words that end a game say that it is won. */
export const CHEERFUL = 2;

/** Says that the game is won, even if it does not stop. */
export const OUTRIGHT = /\byou('ve| have)? (win|won)\b|\b(completed|beaten|finished) the game\b/i;

/** "Game over" follows many a win. */
export const mayBeWin = (tone: number): boolean => tone > -CHEERFUL;

export const speaksOfWinning = (text: string): boolean => WINNING.test(text) || toneOf(text) >= CHEERFUL;

/** A bare `win` is as often a window. */
export const namesWinning = (name: string): boolean =>
  /\b(won|victory|winning|(check|game|player|you|is) win|win (condition|game))\b/.test(
    name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase(),
  );
