// What a passage's name, tags and words say of its being an ending.
import { memoised } from '../../../util/memo.js';
import { sentimentOf } from '../../shared/ending-sentiment.js';
import { isIronic } from '../../shared/irony.js';
import { wordsIn } from '../../shared/phrases.js';
import type { TwineBody, TwinePassage } from '../tree.js';
import type { Vocabulary } from './phrases.js';

export interface Remark {
  /** `over` loses unless other words say that the player has won. */
  readonly tone: 'win' | 'lose' | 'over' | undefined;
  /** It says "Game over", which is seldom the ending that a story with any other is played for. */
  readonly isGameOver?: boolean;
  /**
   * `end` holds even where links may show. `outcome`, such as "You win", could then be about a mere fight.
   * `praise`, such as "You won the cup", needs a last passage. A `hint`, such as "You escaped", needs a second one.
   */
  readonly says: 'tag' | 'end' | 'outcome' | 'praise' | 'hint' | undefined;
  /** Its words both cheer the player and tell of a loss. */
  readonly isMixed?: boolean;
  /** It is made by the passage's name or tags, and not by its words. */
  readonly isName?: boolean;
}

type Words = readonly string[];

/** An ending's first and last words tell more than what lies between them. */
const [FIRST_WORDS, LAST_WORDS] = [120, 400];
const TELLING_SENTENCES = 2;
/** Of a line that may name the ending, and of the name in it. */
const [MAX_HEADING, MAX_TITLE] = [100, 32];

const SENTENCE_BREAK = /[\n.!?…。！？~～*=_|"“”«»「」【】《》]|\s[—–-]+\s|[—–-]{2}/;
/** A space parts clauses in Chinese and Japanese. */
const CLAUSE_BREAK = /[,;:，；：、()（）[\]#·—–]|(?<=[぀-鿿])\s+/;
const NUMBER = /^(?:\d+|[a-z]|[ivx]+|no|of|one|two|three|four|five|six|seven|eight|nine|ten|[一二三四五六七八九十])$/;
const SHOUTED_END = /THE END\b(?! OF)|(?<!DEAD.|THE.)\b(?:END(?:ING)?[ \t]*[·:#|—\d]|(?:END|ENDING|FIN|FIM|ENDE)\W*$)/m;
const THIS_IS_THE_END = /^(?:(?:and|so|well) ){0,2}(?:th(?:is|at) is|(?:it|that) s|it is) the end$/;
const GOT_ENDING =
  /\b(?:reached|unlocked|got|gotten|found|achieved|earned|discovered|this is|with the) (?:\S+ ){0,4}ending\b/;
const NO_ENDING = /\b(?:never|no|without|is|was|are|be|keeps?|before) ending\b|\bdead end\b/;
const SPACED_OUT = /\b[A-Z](?: [A-Z]){2,}\b/g;
/** A story with no full stops: "you go to sleep the end". */
const RUN_ON_END =
  /\b(?!(?:at|to|in|is|s|of|for|by|from|was|be|not|near|nears|until|till|towards?|before|reach\w*|see|like)\s)\w+\s+the end$/i;
const PLACEHOLDER = /^(?:todo|double click this passage to edit it)?$/;
const CUT_SHORT = /\byour (?:journey|adventure|quest) ends here\b/i;
const SUPPOSES = /^(?:or|when)\b|\b(?:if|unless|until|whether|otherwise|before|think|thought|should mean)\b/;

/** The tone of words that are the title of an ending, as "Bad end 2" and "The hermit ending" are. The latter is free. */
function titleOf(words: Words, vocabulary: Vocabulary, mayBeFree = true): Pick<Remark, 'tone'> | undefined {
  const text = words.join(' ');
  if (text.length > MAX_TITLE || NO_ENDING.test(text)) return undefined;
  const kinds: string[] = [];
  for (let at = 0; at < words.length; ) {
    const kind = (['ending', 'end', 'good', 'bad', 'other'] as const).find((each) =>
      vocabulary[each].lengthAt(words, at),
    );
    if (kind || !(NUMBER.test(words[at]!) || words[at] === 'the')) kinds.push(kind ?? 'word');
    at += kind ? vocabulary[kind].lengthAt(words, at) : 1;
  }
  const isTitled = mayBeFree && (kinds.at(-1) === 'ending' || (kinds[0] === 'ending' && kinds.length <= 2));
  if (!isTitled && (kinds.includes('word') || !(kinds.includes('end') || kinds.includes('ending')))) return undefined;
  return { tone: kinds.includes('bad') ? 'lose' : kinds.includes('good') ? 'win' : undefined };
}

const clausesOf = (sentence: string): Words[] =>
  sentence
    .split(CLAUSE_BREAK)
    .map(wordsIn)
    .filter((words) => words.length > 0);

/** The titles that short lines begin with. A comma or a quotation mark shows a line to be prose. */
function headingsIn(text: string, vocabulary: Vocabulary): Pick<Remark, 'tone'>[] {
  return text.split('\n').flatMap((line) => {
    if (line.length > MAX_HEADING || /^\s*["“«「]|^[^:：(（—–-]*[,，]/.test(line)) return [];
    const [first = [], second = []] = line.split(SENTENCE_BREAK).flatMap(clausesOf);
    const title = titleOf(first, vocabulary);
    if (!title) return vocabulary.ending.closes(second) ? (titleOf(second, vocabulary) ?? []) : [];
    if (title.tone) return title;
    // "Ending 2: Bad"
    return vocabulary.bad.closes(second) ? { tone: 'lose' } : (titleOf([...first, ...second], vocabulary) ?? title);
  });
}

/** "The end" closes a sentence or is one, and "You got the good ending" names one. */
function titlesIn(sentence: readonly Words[], vocabulary: Vocabulary): Pick<Remark, 'tone'>[] {
  const last = sentence.at(-1) ?? [];
  const text = last.join(' ');
  if (text === 'the end' || THIS_IS_THE_END.test(text)) return [{ tone: undefined }];
  const isClaimed = sentence.some((words) => GOT_ENDING.test(words.join(' ')));
  const tails = sentence.flatMap((words) => (isClaimed || words === last ? [2, 3, 4].map((n) => words.slice(-n)) : []));
  const toned = tails.flatMap((words) => titleOf(words, vocabulary, false) ?? []).find(({ tone }) => tone);
  if (toned || isClaimed) return [toned ?? { tone: undefined }];
  return sentence.length === 1 && vocabulary.end.is(last) ? [{ tone: undefined }] : [];
}

/** "Game over" closes good endings too, so it loses only beside words of harm or of another try. */
function soundsLost(text: string, vocabulary: Vocabulary): boolean {
  const words = wordsIn(text);
  const sentiment = sentimentOf(text.replace(/game ?over/gi, ''));
  return vocabulary.retry.isIn(words) || sentiment < 0 || (sentiment === 0 && vocabulary.defeat.isIn(words));
}

/** The sentences at the start and the end of a text that state something, each as its clauses. */
function statedIn(outer: string): Words[][] {
  return outer
    .replace(/won['’]t/gi, 'will not')
    .split(SENTENCE_BREAK)
    .map(clausesOf)
    .filter((clauses) => clauses.length > 0 && !clauses.some((words) => SUPPOSES.test(words.join(' '))));
}

function remarkOfText(shown: string, vocabulary: Vocabulary): Remark | undefined {
  const text = shown.replace(SPACED_OUT, (letters) => letters.replaceAll(' ', '').replace('THEEND', 'THE END'));
  const all = wordsIn(text);
  if (!vocabulary.clues.isIn(all)) return undefined;
  const whole = text.normalize('NFKC').trim();
  const last = whole.slice(-LAST_WORDS);
  const outer = whole.length > FIRST_WORDS + LAST_WORDS ? `${whole.slice(0, FIRST_WORDS)} etc\n${last}` : whole;
  const sentences = statedIn(outer);
  const [clauses, closing] = [sentences.flat(), sentences.slice(-TELLING_SENTENCES).flat()];
  const has = (kind: keyof Vocabulary, among = clauses): boolean => among.some((words) => vocabulary[kind].isIn(words));
  const titles = [...headingsIn(whole, vocabulary), ...sentences.flatMap((each) => titlesIn(each, vocabulary))];
  const isGameOver = has('gameOver');
  const isEnd =
    isGameOver || titles.length > 0 || vocabulary.closing.isIn(all) || SHOUTED_END.test(outer) || RUN_ON_END.test(last);
  const isWon = (words: Words): boolean => vocabulary.won.closes(words);
  // In the midst of a scene, "You win" may be about anything, and so it does not outrank the story's other endings.
  const telling = isEnd
    ? sentences
    : [...sentences.slice(0, TELLING_SENTENCES), ...sentences.slice(-TELLING_SENTENCES)];
  const wins = telling.some((each) => each.some(isWon) || vocabulary.victory.is(each.flat()));
  const loses = clauses.some((words) => vocabulary.lost.closes(words));
  const isAgain = has('playAgain');
  const says = isEnd ? 'end' : 'outcome';

  if (wins && loses) return { says, isGameOver, tone: undefined, isMixed: true };
  if (wins || loses) return { says, isGameOver, tone: wins ? 'win' : 'lose' };
  const titled = (['lose', 'win'] as const).find((tone) => titles.some((title) => title.tone === tone));
  if (titled) return { says, isGameOver, tone: titled };
  if (!isEnd && has('died', closing)) return { says, tone: 'lose' };
  const isPlain = isEnd || isAgain || clauses.some((words) => isWon(words) || vocabulary.through.is(words));
  if (has('praise')) {
    const isSarcastic = sentimentOf(last.replace(/congrat/gi, '')) < -1;
    return { says: isPlain ? says : 'praise', isGameOver, tone: isSarcastic ? 'over' : 'win' };
  }
  const isLost = CUT_SHORT.test(last) || ((isGameOver || (isAgain && !isEnd)) && soundsLost(last, vocabulary));
  if (isPlain) return { says, isGameOver, tone: isLost ? 'over' : undefined };
  if (has('won', closing)) return { says: 'praise', tone: undefined };
  return has('hint') || has('won') ? { says: 'hint', tone: undefined } : undefined;
}

function shownTextOf(body: TwineBody): string {
  const texts = body.map((statement) => {
    if (statement.kind === 'text') return statement.text;
    // A link may say it: [[The end.->Start]]
    const isLabelled = statement.kind === 'link' || statement.kind === 'click';
    if (isLabelled && statement.label.kind === 'literal') return `\n${statement.label.value}\n`;
    return statement.kind === 'print' ? '…' : '';
  });
  return texts.join('');
}

const remarksBy = memoised((vocabulary: Vocabulary) =>
  memoised((body: TwineBody): Remark | undefined => {
    const text = shownTextOf(body);
    const remark = remarkOfText(text, vocabulary);
    return remark && isIronic(text) ? { ...remark, isMixed: true } : remark;
  }),
);

export const remarkOfBody = (body: TwineBody, vocabulary: Vocabulary): Remark | undefined =>
  remarksBy(vocabulary)(body);

/** `BadEnd2` has three. */
export const wordsOfName = (name: string): string[] =>
  wordsIn(
    name.replace(/\p{Ll}(?=\p{Lu})|\p{Lu}(?=\p{Lu}\p{Ll})/gu, '$& ').replace(/(good|bad|true|the)(end)/i, '$1 $2'),
  );

function remarkOfName(name: string, text: string, vocabulary: Vocabulary): Remark | undefined {
  const words = wordsOfName(name);
  const bare = words.filter((word) => !NUMBER.test(word) && !/^(?:the|screen|scene|page|passage)$/.test(word));
  if (NO_ENDING.test(words.join(' '))) return undefined;
  if (vocabulary.victory.is(bare)) return { tone: 'win', says: 'outcome' };
  if (vocabulary.defeat.is(bare)) return { tone: 'lose', says: 'outcome' };
  const isGameOver = vocabulary.gameOver.isIn(words);
  // "End of the hall" is a place, and "End call" a deed.
  const isPart = vocabulary.part.isIn(words);
  const isPlace = !isPart && words.some((word) => /^(?:of|de|du|del|da|do|des|der|van)$/.test(word));
  const isEnd =
    titleOf(words, vocabulary) ||
    vocabulary.ending.isIn(words) ||
    vocabulary.closing.isIn(words) ||
    vocabulary.finale.is(bare) ||
    words.includes('epilogue') ||
    (vocabulary.end.lengthAt(words, 0) > 0 &&
      !isPlace &&
      !isPart &&
      !/^(?:[Tt]he )?(?:[Ee]nd|[Ff]in) \p{L}/u.test(name));
  const isBad = vocabulary.bad.isIn(words) || vocabulary.defeat.closes(bare);
  const isGood = !isBad && (vocabulary.good.isIn(words) || vocabulary.victory.isIn(words));
  const isLost = isGameOver && soundsLost(text.slice(-LAST_WORDS), vocabulary);
  const tone = isBad ? 'lose' : isGood ? 'win' : isLost ? 'over' : undefined;
  if (isEnd || isGameOver) return { tone, says: 'outcome', isGameOver };
  const isHint = !isPlace && (['end', 'finale', 'victory'] as const).some((kind) => vocabulary[kind].isIn(words));
  return isHint ? { tone: isBad ? 'lose' : undefined, says: 'hint' } : undefined;
}

/** A name alone makes no ending of a passage that may go on. Nor of a blank one, unless it is "The end". */
export function remarkOfPassage({ name, source, body }: TwinePassage, vocabulary: Vocabulary): Remark | undefined {
  const remark = remarkOfName(name, source, vocabulary);
  if (!remark) return undefined;
  const isBlank = body.every((each) => each.kind === 'text' && PLACEHOLDER.test(wordsIn(each.text).join(' ')));
  if (!isBlank || vocabulary.end.is(wordsOfName(name))) return { ...remark, isName: true };
  return remark.says === 'hint' ? undefined : { tone: remark.tone, says: 'hint', isName: true };
}

export function remarkOfTags(tags: readonly string[], vocabulary: Vocabulary): Remark | undefined {
  const lowered = tags.map((tag) => tag.toLowerCase());
  const tone = (['win', 'lose'] as const).find((tag) => lowered.includes(tag));
  if (tone) return { tone, says: 'tag' };
  const said = tags.flatMap((tag) => {
    const words = wordsOfName(tag);
    const isEnd = titleOf(words, vocabulary) || vocabulary.gameOver.is(words) || vocabulary.victory.is(words);
    return (isEnd && remarkOfName(tag, '', vocabulary)) || [];
  });
  const remark = said.find((each) => each.tone) ?? said[0];
  return remark && { ...remark, says: 'end', isName: true };
}
