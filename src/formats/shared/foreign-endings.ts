// What a game's names and texts say of its ending, in the languages other than English that the vocabulary has.
import { lazy } from '../../util/memo.js';
import { DECISIVE } from './ending-sentiment.js';
import { type LanguageWords, OTHER_LANGUAGES } from './ending-vocabulary.js';
import { type Phrases, phrasesOf, wordsIn } from './phrases.js';

const ALL = Object.values(OTHER_LANGUAGES);
const inAny = (...kinds: (keyof LanguageWords)[]): (() => Phrases) => lazy(() => phrasesOf(ALL, ...kinds));

const [won, lost] = [inAny('won', 'praise'), inAny('lost')];
const [victory, defeat] = [inAny('victory'), inAny('defeat')];
const [good, bad, end] = [inAny('good'), inAny('bad'), inAny('end', 'ending')];
const closing = inAny('ending', 'gameOver');
const [playAgain, restart] = [inAny('playAgain'), inAny('restart')];

/** Phrases of the vocabulary that count only when nothing stands beside them: "Sector Bravo", "Nochmal klopfen". */
const EVERYDAY = new Set(['bravo', 'nochmal', 'ulangi', 'сначала', 'спочатку']);
const SENTENCE_BREAK = /[\n.!?…。！？[\]()（）<>]/;
const HEADING_BREAK = /[:：]|\s[–—-]\s/;
/** These say "end" in a name only by themselves: "son" is Turkish for it, but also French for "his". */
const AMBIGUOUS_END = /^(?:son|fine|akhir|selesai|[぀-鿿가-힣])$/;

function wordsOf(text: string): string[] {
  const words = wordsIn(text).filter((word) => !/^\d/.test(word));
  return words.length > 1 ? words.filter((word) => !EVERYDAY.has(word)) : words;
}

export function saysForeignEnd(name: string, text: string): boolean {
  const named = wordsOf(name);
  // In running text these are everyday words, so they count only as a sentence of their own or a heading.
  const headings = text.split(SENTENCE_BREAK).map((sentence) => wordsOf(sentence.split(HEADING_BREAK)[0]!));
  return (
    end().isIn(named.filter((word) => !AMBIGUOUS_END.test(word))) ||
    [named, ...headings].some((words) => end().is(words)) ||
    closing().isIn(wordsOf(`${name} ${text}`))
  );
}

export const isForeignRestart = (label: string): boolean =>
  playAgain().isIn(wordsIn(label)) || restart().isIn(wordsOf(label));

/** Whether a text both cheers the player and says that they have lost. */
export function isForeignIrony(text: string): boolean {
  const words = wordsOf(text);
  return won().isIn(words) && lost().isIn(words);
}

/** Above 0 for a win, and below 0 for a loss. */
export function foreignToneOf(name: string, text: string): number {
  const [named, said] = [wordsOf(name), wordsOf(text)];
  const isEnd = end().isIn(named);
  const isWon = victory().isIn(named) || (isEnd && good().isIn(named)) || won().isIn(said);
  const isLost = defeat().isIn(named) || (isEnd && bad().isIn(named)) || lost().isIn(said);
  return DECISIVE * (Number(isWon) - Number(isLost));
}
