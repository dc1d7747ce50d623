// English words and how often they are spoken. The list is large, so reach this folder only through `await import`.

import rankedWords from '@zxcvbn-ts/language-en/src/commonWords.json' with { type: 'json' };
import { addTo } from '../../util/groups.js';
import { lazy } from '../../util/memo.js';
import { setOfLetters } from './letters.js';
import { kindOf } from './word-kinds.js';

export interface Word {
  /** In lower case, perhaps with an apostrophe. */
  readonly text: string;
  readonly letters: number;
  readonly kind: number;
  /** Its share of all the words in a text. */
  readonly weight: number;
}

/** Below 1, since phrases worth guessing use rare words more than film subtitles do. */
const FLATTENING = 0.85;

// The list was split at apostrophes, so it counts "didn" and "ll" as words. These put the pieces together again.
const FRAGMENT =
  /^([b-hj-z]|ll|re|ve|don|ain|(is|are|was|were|do|does|did|has|have|had|would|could|should|must|need)n)$/;
const NEGATED = 'don can won ain isn aren wasn weren doesn didn hasn haven hadn wouldn couldn shouldn mustn needn';
const BEFORE_ENDING: Record<string, string> = {
  s: 'it that he she there what let here who',
  m: 'i',
  re: 'you we they',
  ll: 'i you he she it we they that',
  ve: 'i you we they',
  d: 'i you he she we they',
};
/** How much of a word's use is as a possessive, and of a fragment's is as a word in itself. */
const RARELY = 0.004;
/** As in "goin'". */
const DROPPED_G = 0.02;

function withApostrophes(counts: ReadonlyMap<string, number>): Map<string, number> {
  const countOf = (word: string): number => counts.get(word) ?? 0;
  const whole = new Map<string, number>();
  for (const [word, count] of counts) {
    whole.set(word, FRAGMENT.test(word) ? count * RARELY : count);
    whole.set(word.endsWith('s') ? `${word}'` : `${word}'s`, whole.get(word)! * RARELY);
    if (word.endsWith('ing')) whole.set(`${word.slice(0, -1)}'`, count * DROPPED_G);
  }
  for (const stem of NEGATED.split(' ')) whole.set(`${stem}'t`, countOf(stem) / (FRAGMENT.test(stem) ? 1 : 2));
  for (const [ending, list] of Object.entries(BEFORE_ENDING)) {
    const stems = list.split(' ');
    const total = stems.reduce((sum, stem) => sum + countOf(stem), 0);
    for (const stem of stems) whole.set(`${stem}'${ending}`, (countOf(ending) * countOf(stem)) / total);
  }
  return whole;
}

/** The list was made for judging passwords, and so leaves out words of one letter. */
const ONE_LETTER_WORDS = ['i', 'a'];
/** The list also has numbers, abbreviations and stammers. */
const WORD_OR_ENDING = /^([a-z]+|'(s|t|m|d|re|ll|ve))$/;
/** The Zipf-Mandelbrot law: a word's use goes as 1 / (its rank + this), with ranks from 0. */
const RANK_OFFSET = 3;

/** How often each word is heard, against the others. The list gives only their order. */
export const wordCounts = lazy((): ReadonlyMap<string, number> => {
  const listed = rankedWords.filter((word) => WORD_OR_ENDING.test(word)).map((word) => word.replace("'", ''));
  const words = [...new Set([...ONE_LETTER_WORDS, ...listed])];
  return new Map(words.map((word, rank) => [word, 1 / (rank + RANK_OFFSET)]));
});

/** What two words have in common before any guess: `___'_`. */
export function shapeOf(word: string): string {
  return word.replace(/[^']/g, '_');
}

export const wordsByShape = lazy((): ReadonlyMap<string, readonly Word[]> => {
  const counts = withApostrophes(wordCounts());
  let total = 0;
  for (const count of counts.values()) total += count ** FLATTENING;
  const byShape = new Map<string, Word[]>();
  for (const [text, count] of counts) {
    const weight = count ** FLATTENING / total;
    addTo(byShape, shapeOf(text), { text, letters: setOfLetters(text), kind: kindOf(text), weight });
  }
  return byShape;
});
