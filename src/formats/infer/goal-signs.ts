// A file in which no way to win was understood is a sandbox only if nothing in it speaks of one.
import { quote } from '../../util/text.js';
import { DECISIVE, sentimentOf } from '../shared/ending-sentiment.js';
import type { Guesses } from '../shared/guess.js';
import type { ImportedPart, MapView } from '../shared/imported-map.js';
import { type Field, textOf, type Value } from '../shared/value.js';
import { fieldsWithin, isBlank } from './rules/words.js';

const GOAL_KEY =
  /\b(win|wins|winning|won|victory|goals?|objectives?|quests?|finish|endings?|boss|villain|target position)\b/;

const spaced = (key: string): string => key.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ').toLowerCase();

function signIn({ key, keyAt, value }: Field, map: MapView): Pick<ImportedPart, 'what' | 'at'> | undefined {
  const isRoom = typeof map.resolve(key) !== 'string';
  if (!isRoom && GOAL_KEY.test(spaced(key)) && !isBlank(value)) return { what: `the field ${quote(key)}`, at: keyAt };
  const text = textOf(value) ?? '';
  if (/\b(boss|villain)\b/.test(spaced(isRoom ? key : key === 'name' ? text : '')))
    return { what: 'the boss', at: keyAt };
  const isCheering =
    sentimentOf(text) >= DECISIVE || /\b(to|and) win\b|\byour (goal|objective|mission) is\b/i.test(text);
  return isCheering ? { what: 'the talk of winning', at: value.at } : undefined;
}

export function* doubtSandbox(map: MapView, { root }: { readonly root: Value }): Guesses {
  if (!map.isSandbox || map.unsettling?.some(({ unsettles }) => unsettles?.includes('sandbox'))) return;
  for (const field of fieldsWithin({ key: '', keyAt: root.at, value: root })) {
    const sign = signIn(field, map);
    if (!sign) continue;
    const help = 'Name the room that wins with --win, or test the ending by playing it.';
    const part = { ...sign, hope: 'is a way to win', unsettles: ['sandbox'], help } as const;
    yield {
      id: 'goal-sign',
      at: part.at,
      evidence: 'the file speaks of winning',
      note: { summary: 'endings' },
      apply(edit) {
        edit(map).unsettling = [...(map.unsettling ?? []), part];
      },
    };
    return;
  }
}
