/** Words that are common in English and, unlike "a", "in" or "was", rare in other languages. */
const ENGLISH_WORDS = new Set(
  'the and you your with that this are have from it its what there they she his not can of'.split(' '),
);
const MIN_WORDS = 20;
/** English prose has about a quarter of such words, and terse notes far fewer. */
const MIN_SHARE = 0.06;

/** Whether prose is in English. A text that is too short to tell counts as English. */
export function isEnglish(text: string): boolean {
  // Chinese and Japanese leave no spaces, so each of their characters counts as a word.
  const spaced = text.toLowerCase().replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, ' $& ');
  const words = spaced.match(/[\p{L}\p{M}]+/gu) ?? [];
  if (words.length < MIN_WORDS) return true;
  return words.filter((word) => ENGLISH_WORDS.has(word)).length >= words.length * MIN_SHARE;
}
