// What one partly hidden word says about each letter.
import { ALPHABET, has, isLetter, letterAt, setOfLetters } from './letters.js';
import { type LetterModel, spell } from './spelling.js';
import { KINDS, OTHER_WORD } from './word-kinds.js';
import { shapeOf, type Word, wordsByShape } from './word-list.js';

/** The share of a text's words that the list is taken to lack. */
const UNLISTED = 0.02;
const WITH_APOSTROPHE = 0.02;
/** Where the listed words that fit make up this much of English, the unlisted are not worth working out. */
const COMMON = 1e-4;
const UNSPELT: LetterModel = { likelihood: 0, presence: ALPHABET.map(() => 0) };
const MAX_REMEMBERED = 2000;

export interface Odds {
  /** By kind of word, the chance that this is one. */
  readonly kinds: Float64Array;
  /** By letter and then kind, the chance that this is such a word and does not hide the letter. */
  readonly lacking: readonly Float64Array[];
  /** By letter, how much a guess would tell about the word, in bits. */
  readonly information: readonly number[];
}

function fits({ text }: Word, pattern: string, tried: number): boolean {
  for (let place = 0; place < pattern.length; place++) {
    if (pattern[place] === '_' ? has(tried, letterAt(text, place)) : pattern[place] !== text[place]) return false;
  }
  return true;
}

function candidatesFor(pattern: string, tried: number): Word[] {
  const shown = setOfLetters(pattern);
  const settled = shown | tried;
  const sameShape = wordsByShape().get(shapeOf(pattern)) ?? [];
  return sameShape.filter((word) => (word.letters & settled) === shown && fits(word, pattern, tried));
}

/** For each letter, the weight of the words that hide it in each set of places. */
function placingsOf(words: readonly Word[], pattern: string): Map<number, number>[] {
  const placings = ALPHABET.map(() => new Map<number, number>());
  const places = new Int32Array(ALPHABET.length);
  for (const { text, weight } of words) {
    for (let place = 0; place < text.length; place++) {
      if (pattern[place] === '_') places[letterAt(text, place)]! |= 1 << place;
    }
    for (let place = 0; place < text.length; place++) {
      const letter = letterAt(text, place);
      if (!isLetter(letter) || places[letter] === 0) continue;
      placings[letter]!.set(places[letter]!, (placings[letter]!.get(places[letter]!) ?? 0) + weight);
      places[letter] = 0;
    }
  }
  return placings;
}

function bitsOf(chance: number): number {
  return chance > 0 ? -chance * Math.log2(chance) : 0;
}

function byKind(
  words: readonly Word[],
  pattern: string,
  { presence }: LetterModel,
  unlisted: number,
  total: number,
): Omit<Odds, 'information'> {
  const kinds = new Float64Array(KINDS).fill(unlisted / total, OTHER_WORD);
  const lacking = presence.map((chance) => kinds.map((share) => share * (1 - chance)));
  const shown = setOfLetters(pattern);
  for (const { kind, letters, weight } of words) {
    kinds[kind]! += weight / total;
    for (let letter = 0; letter < ALPHABET.length; letter++) {
      if (!has(letters & ~shown, letter)) lacking[letter]![kind]! += weight / total;
    }
  }
  return { kinds, lacking };
}

function workOut(pattern: string, tried: number): Odds {
  const words = candidatesFor(pattern, tried);
  const listed = words.reduce((sum, { weight }) => sum + weight, 0);
  const spelling = listed > COMMON ? UNSPELT : spell(pattern.replaceAll("'", ''), tried);
  const unlisted = spelling.likelihood * (pattern.includes("'") ? UNLISTED * WITH_APOSTROPHE : UNLISTED);
  const total = listed + unlisted;
  const information = placingsOf(words, pattern).map((placings, letter) => {
    const chances = [...placings.values(), unlisted * spelling.presence[letter]!].map((weight) => weight / total);
    const present = chances.reduce((sum, chance) => sum + chance);
    return chances.reduce((sum, chance) => sum + bitsOf(chance), bitsOf(1 - present));
  });
  return { ...byKind(words, pattern, spelling, unlisted, total), information };
}

// Games open alike, and the opening is where most words fit. This saves time, and changes no answer.
const worked = new Map<string, Odds>();

/** `pattern` has lower-case letters, apostrophes and `_`. */
export function oddsOf(pattern: string, tried: number): Odds {
  const key = `${pattern} ${tried}`;
  if (worked.size >= MAX_REMEMBERED) worked.clear();
  if (!worked.has(key)) worked.set(key, workOut(pattern, tried));
  return worked.get(key)!;
}
