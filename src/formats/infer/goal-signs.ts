// A file in which no way to win was understood is a sandbox only if nothing in it speaks of one.
import { quote } from '../../util/text.js';
import { DECISIVE, sentimentOf } from '../shared/ending-sentiment.js';
import type { Guesses } from '../shared/guess.js';
import { isStory } from '../shared/guesses/plain-endings.js';
import { type ImportedPart, type MapView, targetsOf } from '../shared/imported-map.js';
import { isEnglish } from '../shared/language.js';
import { type Field, textOf, type Value } from '../shared/value.js';
import { fieldsWithin, isBlank } from './rules/words.js';

const GOAL_KEY =
  /\b(win|wins|winning|won|victory|goals?|objectives?|quests?|finish|endings?|boss|villain|target position)\b/;

const spaced = (key: string): string => key.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ').toLowerCase();

type GoalSign = Pick<ImportedPart, 'what' | 'at'>;

const CLOSING_WORDS = /(?:^|[.!?]\s+)(?:game over|the end)[.!\s]*$/i;

function signIn({ key, keyAt, value }: Field, map: MapView): GoalSign | undefined {
  const isRoom = typeof map.resolve(key) !== 'string';
  if (!isRoom && GOAL_KEY.test(spaced(key)) && !isBlank(value)) return { what: `the field ${quote(key)}`, at: keyAt };
  const text = textOf(value) ?? '';
  if (/\b(boss|villain)\b/.test(spaced(isRoom ? key : key === 'name' ? text : '')))
    return { what: 'the boss', at: keyAt };
  const isCheering =
    sentimentOf(text) >= DECISIVE || /\b(to|and) win\b|\byour (goal|objective|mission) is\b/i.test(text);
  return isCheering ? { what: 'the talk of winning', at: value.at } : undefined;
}

/** A text that closes the game, where no ending was understood, and with no word of losing but "game over". */
function findClosingText(fields: readonly Field[], { rooms }: MapView): GoalSign | undefined {
  const understood = new Set(
    rooms.flatMap(({ ending, body, at }) =>
      ending && body ? [...fieldsWithin({ key: '', keyAt: at, value: body })].map(({ value }) => value) : [],
    ),
  );
  const closing = fields.find(({ value }) => {
    const text = textOf(value) ?? '';
    return !understood.has(value) && CLOSING_WORDS.test(text) && sentimentOf(text.replace(CLOSING_WORDS, '')) >= 0;
  });
  return closing && { what: 'the talk of an ending', at: closing.value.at };
}

/** Only English words of ending are known, so in another language any scene that stops may be the win. */
function findForeignStop(fields: readonly Field[], map: MapView): GoalSign | undefined {
  const targets = targetsOf(map);
  const stop = map.rooms.find((room) => targets.has(room) && !room.ending && room.exits.length === 0);
  if (!stop || !isStory(map)) return undefined;
  // Ids and file names are often English in any game.
  const prose = fields.map(({ value }) => textOf(value) ?? '').filter((text) => /[^!-~]/.test(text));
  return isEnglish(prose.join(' ')) ? undefined : { what: `the scene ${quote(stop.name)}`, at: stop.at };
}

function findSign(root: Value, map: MapView): GoalSign | undefined {
  const fields = [...fieldsWithin({ key: '', keyAt: root.at, value: root })];
  for (const field of fields) {
    const sign = signIn(field, map);
    if (sign) return sign;
  }
  return findClosingText(fields, map) ?? findForeignStop(fields, map);
}

export function* doubtSandbox(map: MapView, { root }: { readonly root: Value }): Guesses {
  if (!map.isSandbox || map.unsettling?.some(({ unsettles }) => unsettles?.includes('sandbox'))) return;
  const sign = findSign(root, map);
  if (!sign) return;
  const help = 'Name the room that wins with --win, or test the ending by playing it.';
  const part = { ...sign, hope: 'is a way to win', unsettles: ['sandbox'], help } as const;
  yield {
    id: 'goal-sign',
    at: part.at,
    evidence: 'the file may have a way to win',
    note: { summary: 'endings' },
    apply(edit) {
      edit(map).unsettling = [...(map.unsettling ?? []), part];
    },
  };
}
