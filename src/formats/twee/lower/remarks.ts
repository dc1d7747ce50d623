// What a passage's name, tags and words say of its being an ending.
import { sentimentOf } from '../../shared/ending-sentiment.js';

export interface Remark {
  /** `over` loses unless other words say that the player has won. */
  readonly tone: 'win' | 'lose' | 'over' | undefined;
  /** It says "Game over", which is seldom the ending that a story with any other is played for. */
  readonly isGameOver?: boolean;
  /** `end` holds even where links may show. `outcome`, such as "You win", could then be about a mere fight. */
  readonly says: 'tag' | 'end' | 'outcome' | undefined;
}

/** An ending's last words tell more than what leads up to them. */
const LAST_WORDS = 400;
/** Of a first line, which may be a heading that names the ending. */
const MAX_HEADING = 80;

const THE_END = [
  /(?:^|[.!?:…"”*~=—-])[ \t]*(?:(?:(?:and|so|well),? ){0,2}(?:th(?:is|at) is|(?:it|that)'s|it is) )?the\s+end\b(?![ \t]*[,'\p{L}])/imu,
  /\b(?:story|game|demo|tale|flow|journey|adventure|quest) ends here\b/i,
  /^[^\p{L}\n]*(?:[完終终]|全剧终|おしまい)[^\p{L}\n]*$|^.{0,12}(?:结局|エンド|엔딩)(?:[\s\d:：（(「].{0,30})?$/mu,
  /\bTHE END\b(?! OF)|(?<!DEAD.)\bEND(?:ING)?[ \t]*(?:[·:#|—\d]|[.!]*[ \t]*$)/m,
  /^[^\p{L}\n]*(?:end|fin|finis|ende|fim|fine|einde|koniec|конец|кінець)[^\p{L}\n]*$/imu,
  /^[^\p{L}\n]*(?:[\p{L}']+ ){0,2}ending\b(?:[ \t]*[#:\d(—-].{0,60}| \p{L}+|)[^\p{L}\n]*$/imu,
  /\b(?:good|bad|true|happy|best|secret|neutral|normal) end(?:ing)?[ \t]*(?:[.!:#\d]|$)/im,
  /\b(?:reached|unlocked|got|found|achieved|with the) (?:[\w"']+ ){0,3}ending\b|\bend of (?:the|this|our|your) (?:game|story|demo|adventure)\b/i,
  /\bthank(?:s| you)(?: \w+){0,3} for (?:playing|reading)\b/i,
];
/** Every pattern here needs one of these, which most passages lack. */
const CLUE =
  /\b(?:end|fi[nm]|einde|koniec|thank|game|victory|congrat|w[io]n\b|los[et]|fail|die|dead|killed|perish)|конец|кінець|[完終终]|おしまい|结局|エンド|엔딩|\d(?:e|fi|k)/i;
const GAME_OVER = /\bgame ?over\b/i;
const YOU = String.raw`\byou(?:'ve|'re| have| are| were)?(?: just| been| now)? `;
const CLOSE = String.raw`(?=[ \t]*(?:[.!,]|$)| the game\b)`;
const WINS = new RegExp(
  `${YOU}(?:win|won|(?:beat|beaten|completed|finished) the game)${CLOSE}|^\\W*victory\\W*$`,
  'im',
);
const LOSES = new RegExp(
  `${YOU}(?:lose|fail|failed|die|died|dead|killed|perish|perished)${CLOSE}|\\byou(?:'ve| have)? lost${CLOSE}`,
  'im',
);
const GOOD =
  /\bcongratulations\b|\b(?:good|true|happy|best) end(?:ing)?\b|[好真]结局|(?:グッド|ハッピー|トゥルー)エンド|해피 ?엔딩/i;
const BAD = /\bbad end(?:ing)?\b|坏结局|バッドエンド|배드 ?엔딩/i;
const CUT_SHORT = /\byour (?:journey|adventure|quest) ends here\b/i;

/** "Game over" closes good endings too, so it loses only beside words of harm or of another try. */
const soundsLost = (text: string): boolean =>
  /\b(?:try again|retry)\b/i.test(text) || sentimentOf(text.replace(new RegExp(GAME_OVER, 'gi'), '')) < 0;

export function remarkOfText(text: string): Remark | undefined {
  const whole = text.trim();
  const [first] = whole.slice(0, MAX_HEADING + 1).split('\n');
  const isHeading =
    whole.length > LAST_WORDS && first!.length <= MAX_HEADING && THE_END.some((each) => each.test(first!));
  const words = `${isHeading ? `${first}\n` : ''}${whole.slice(-LAST_WORDS)}`.replaceAll('’', "'").replace(/[*_]/g, '');
  if (!CLUE.test(words)) return undefined;
  const [wins, loses, isOver] = [WINS.test(words), LOSES.test(words), GAME_OVER.test(words) || CUT_SHORT.test(words)];
  const isEnd = isOver || THE_END.some((pattern) => pattern.test(words));
  const isBad = loses || BAD.test(words);
  const tone = wins
    ? loses
      ? undefined
      : 'win'
    : isBad
      ? 'lose'
      : GOOD.test(words)
        ? 'win'
        : CUT_SHORT.test(words) || (isOver && soundsLost(words))
          ? 'over'
          : undefined;
  const says = isEnd ? 'end' : wins || loses ? 'outcome' : undefined;
  return says || tone ? { tone, says, isGameOver: isOver } : undefined;
}

const wordsOf = (name: string): string =>
  name
    .replace(/\p{Ll}(?=[\p{Lu}\d])|[\p{Lu}\d](?=\p{Lu}\p{Ll})/gu, '$& ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase();

const END_NAME =
  /\b(?:ending|epilogue|game ?over)\b|^(?:the |good |bad |true |happy |[a-z] )?end(?: \d+| [a-z]{1,2}(?: ?\d+)?| game| screen)?$|^(?:ende|fin|fim|einde|koniec|конец|кінець)(?: \d+)?$/;
const WIN_NAME =
  /^(?:you )?(?:win|won|victory)(?: \d+| screen)?$|\b(?:good|true|happy|best|win) end|\bend(?:ing)? (?:good|win)\b/;
const LOSE_NAME =
  /^(?:you )?(?:lose|died?|dead|death)(?: \d+| screen)?$|\b(?:bad|death) end|\bend(?:ing)? (?:bad|death)\b/;

/** A name alone makes no ending of a passage that may go on. */
export function remarkOfName(name: string, text = ''): Remark | undefined {
  const words = wordsOf(name);
  const tone = WIN_NAME.test(words)
    ? 'win'
    : LOSE_NAME.test(words)
      ? 'lose'
      : GAME_OVER.test(words) && soundsLost(text.slice(-LAST_WORDS))
        ? 'over'
        : undefined;
  return tone || END_NAME.test(words) ? { tone, says: 'outcome', isGameOver: GAME_OVER.test(words) } : undefined;
}

export function remarkOfTags(tags: readonly string[]): Remark | undefined {
  const lowered = tags.map((tag) => tag.toLowerCase());
  const tone = (['win', 'lose'] as const).find((tag) => lowered.includes(tag));
  if (tone) return { tone, says: 'tag' };
  const tag = tags.find((each) =>
    /^end$|^end(?:ing)? (?:good|bad)$|\bending$|^(?:good|bad|true) end$/.test(wordsOf(each)),
  );
  return tag === undefined ? undefined : { tone: remarkOfName(tag)?.tone, says: 'end' };
}
