// How English is spelt, for the words that the list lacks: the chance of each letter after the two before it.
import { lazy } from '../../util/memo.js';
import { ALPHABET, has, isLetter, letterAt } from './letters.js';
import { wordCounts } from './word-list.js';

/** Stands before a word's first letter and after its last. */
const EDGE = ALPHABET.length;
const SYMBOLS = EDGE + 1;
const PAIRS = SYMBOLS * SYMBOLS;
const FIRST_PAIR = EDGE * SYMBOLS + EDGE;
/** Counted for every three letters, so that no spelling is impossible. */
const SMOOTHING = 0.05;

/** By `pair * SYMBOLS + next`. Each word counts once, since a missing word is more like a rare one than like "the". */
const chances = lazy(() => {
  const table = new Float64Array(PAIRS * SYMBOLS).fill(SMOOTHING);
  for (const word of wordCounts().keys()) {
    let pair = FIRST_PAIR;
    for (let position = 0; position <= word.length; position++) {
      const letter = letterAt(word, position);
      const triple = pair * SYMBOLS + (isLetter(letter) ? letter : EDGE);
      table[triple]!++;
      pair = triple % PAIRS;
    }
  }
  for (let pair = 0; pair < PAIRS; pair++) {
    const row = table.subarray(pair * SYMBOLS, (pair + 1) * SYMBOLS);
    const total = row.reduce((sum, count) => sum + count);
    row.set(row.map((count) => count / total));
  }
  return table;
});

export interface LetterModel {
  /** The chance that a made-up word fits the pattern. */
  readonly likelihood: number;
  /** For each letter, the chance that such a word hides it. */
  readonly presence: readonly number[];
}

/** For each place, the chance of getting there with each pair of letters last. */
function forwards(choices: readonly (readonly number[])[]): Float64Array[] {
  const table = chances();
  const layers = [new Float64Array(PAIRS).fill(1, FIRST_PAIR)];
  for (const symbols of choices) {
    const [before, now] = [layers.at(-1)!, new Float64Array(PAIRS)];
    for (let pair = 0; pair < PAIRS; pair++) {
      if (before[pair] === 0) continue;
      for (const next of symbols)
        now[(pair % SYMBOLS) * SYMBOLS + next]! += before[pair]! * table[pair * SYMBOLS + next]!;
    }
    layers.push(now);
  }
  return layers;
}

/** Sums over every spelling of a pattern of letters and `_`, by the forward-backward algorithm. */
export function spell(pattern: string, tried: number): LetterModel {
  const table = chances();
  const untried = ALPHABET.map((_, letter) => letter).filter((letter) => !has(tried, letter));
  const choices = [...[...pattern].map((shown) => (shown === '_' ? untried : [letterAt(shown, 0)])), [EDGE]];
  const layers = forwards(choices);
  const likelihood = layers.at(-1)!.reduce((sum, chance) => sum + chance);
  const absence = ALPHABET.map(() => 1);
  let later = new Float64Array(PAIRS).fill(1);
  for (let place = pattern.length; place >= 0; place--) {
    const [before, now, here] = [layers[place]!, new Float64Array(PAIRS), new Float64Array(SYMBOLS)];
    for (let pair = 0; pair < PAIRS; pair++) {
      if (before[pair] === 0) continue;
      for (const next of choices[place]!) {
        const onwards = table[pair * SYMBOLS + next]! * later[(pair % SYMBOLS) * SYMBOLS + next]!;
        now[pair]! += onwards;
        here[next]! += before[pair]! * onwards;
      }
    }
    if (pattern[place] === '_') for (const letter of untried) absence[letter]! *= 1 - here[letter]! / likelihood;
    later = now;
  }
  return { likelihood, presence: absence.map((chance) => 1 - chance) };
}
