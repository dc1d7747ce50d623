// The words of ending in a story's own language.
import { lazy, memoised } from '../../../util/memo.js';
import { ENGLISH, type LanguageWords, OTHER_LANGUAGES } from '../../shared/ending-vocabulary.js';
import { type Phrases, phrasesOf, wordsIn } from '../../shared/phrases.js';
import type { TwineStory } from '../tree.js';

/** Of a story's prose, from which its language is told. */
const SAMPLE_LENGTH = 6_000;
const MIN_WORDS = 20;
/** Prose has about a fifth of such words, and terse notes far fewer. */
const MIN_COMMON_SHARE = 0.06;

export type Vocabulary = Readonly<Record<keyof LanguageWords, Phrases>> & {
  /** A text with none of these says nothing of an ending. */
  readonly clues: Phrases;
};

const CLUES = [
  'end',
  'ending',
  'closing',
  'gameOver',
  'won',
  'lost',
  'died',
  'victory',
  'praise',
  'through',
  'hint',
  'playAgain',
] as const;

function vocabularyOf(languages: readonly LanguageWords[]): Vocabulary {
  const kinds = Object.keys(ENGLISH) as (keyof LanguageWords)[];
  return {
    ...Object.fromEntries(kinds.map((kind) => [kind, phrasesOf(languages, kind)])),
    clues: phrasesOf(languages, ...CLUES),
  } as Vocabulary;
}

const englishVocabulary = lazy(() => vocabularyOf([ENGLISH]));

function sampleOf({ passages }: TwineStory): string[] {
  const texts: string[] = [];
  let length = 0;
  for (const { body } of passages) {
    for (const each of body) if (each.kind === 'text') length += texts[texts.push(each.text) - 1]!.length;
    if (length > SAMPLE_LENGTH) break;
  }
  return wordsIn(texts.join(' '));
}

export interface StoryLanguage {
  /** English, which stories in every language borrow from, and the story's own. "Fine" ends only an Italian one. */
  readonly vocabulary: Vocabulary;
  /** Whether the vocabulary has its language. If not, a passage may say that it is an ending in words unknown. */
  readonly isKnown: boolean;
}

export const languageOf = memoised((story: TwineStory): StoryLanguage => {
  const words = sampleOf(story);
  const shareOf = ({ common }: LanguageWords): number => {
    const frequent = new Set(common.split(', '));
    return words.filter((word) => frequent.has(word)).length / words.length;
  };
  const others = Object.values(OTHER_LANGUAGES);
  const spoken = others.filter((language) => shareOf(language) >= MIN_COMMON_SHARE);
  const isEnglish = shareOf(ENGLISH) >= MIN_COMMON_SHARE;
  if (isEnglish && spoken.length === 0) return { vocabulary: englishVocabulary(), isKnown: true };
  const isShort = words.length < MIN_WORDS;
  const languages = isShort || spoken.length === 0 ? others : spoken;
  return { vocabulary: vocabularyOf([ENGLISH, ...languages]), isKnown: isShort || spoken.length > 0 };
});
