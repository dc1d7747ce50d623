// Finds the vocabulary's phrases in a text, whatever its case and punctuation.
import type { LanguageWords } from './ending-vocabulary.js';

/** Chinese, Japanese and Korean do not set words apart, so each of their characters counts as one. */
const WORD = /[぀-ヺー一-鿿가-힣]|\d+|[a-zß-öø-ɏ\u0370-\u052f\u0590-\u1fff]+/g;

export const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

function spelledOut(phrase: string): string[] {
  const [, before, choices, after] = /^([^{]*)\{([^}]*)\}([\s\S]*)$/.exec(phrase) ?? [];
  return choices === undefined ? [phrase] : choices.split('|').flatMap((each) => spelledOut(before + each + after));
}

export class Phrases {
  readonly #phrases = new Set<string>();
  /** By first word, the lengths of the phrases that begin with it, the longest first. */
  readonly #lengths = new Map<string, number[]>();

  constructor(lists: readonly string[]) {
    for (const words of lists.flatMap((list) => list.split(',').flatMap(spelledOut)).map(wordsIn)) {
      if (words.length === 0) continue;
      this.#phrases.add(words.join(' '));
      const lengths = new Set(this.#lengths.get(words[0]!)).add(words.length);
      this.#lengths.set(
        words[0]!,
        [...lengths].sort((a, b) => b - a),
      );
    }
  }

  /** The length of the longest phrase that begins at a word, or 0. */
  lengthAt(words: readonly string[], at: number): number {
    const fits = (length: number): boolean =>
      at + length <= words.length && this.#phrases.has(words.slice(at, at + length).join(' '));
    return this.#lengths.get(words[at]!)?.find(fits) ?? 0;
  }

  is(words: readonly string[]): boolean {
    return this.#phrases.has(words.join(' '));
  }

  isIn(words: readonly string[]): boolean {
    return words.some((_, at) => this.lengthAt(words, at) > 0);
  }

  closes(words: readonly string[]): boolean {
    return words.some((_, at) => this.lengthAt(words, at) === words.length - at);
  }
}

export function phrasesOf(languages: readonly LanguageWords[], ...kinds: (keyof LanguageWords)[]): Phrases {
  return new Phrases(languages.flatMap((language) => kinds.map((kind) => language[kind] ?? '')));
}
