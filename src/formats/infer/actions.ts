// The members of a room's exits or actions that lead to no room.

import { sentimentOf } from '../shared/ending-sentiment.js';
import type { ImportedRoom } from '../shared/imported-map.js';
import { type Field, fieldsOf, findField, isTrue, textOf, wordOf } from '../shared/value.js';
import { ENDS, EXITS, LABEL, LOSES, TARGET, WINS } from './vocabulary.js';

export interface RoomAction {
  readonly label: string;
  readonly fields: readonly Field[];
}

export function actionsIn(roomFields: readonly Field[]): RoomAction[] {
  return roomFields.flatMap(({ key, value }) => {
    if (value.kind !== 'list' || !EXITS.test(wordOf(key))) return [];
    return value.items.flatMap((member) => {
      const fields = member.kind === 'table' ? fieldsOf(member) : [];
      const label = textOf(findField(fields, LABEL, (text) => !!textOf(text))?.value);
      const leadsOn = findField(fields, TARGET, (target) => target.kind !== 'scalar' || target.value !== null);
      return label === undefined || leadsOn ? [] : [{ label, fields }];
    });
  });
}

/** If an action ends the game, makes a room of that ending and leads there from `from`. */
export function endingOf({ label, fields }: RoomAction, from: ImportedRoom): ImportedRoom | undefined {
  const flag = findField(fields, [WINS, LOSES, ENDS], isTrue);
  if (!flag) return undefined;
  const { keyAt: at } = flag;
  const texts = fields.flatMap(({ value }) => textOf(value) ?? []);
  const description = texts.reduce((longest, text) => (text.length > longest.length ? text : longest));
  const isWon = WINS.test(wordOf(flag.key)) || (ENDS.test(wordOf(flag.key)) && sentimentOf(description) > 0);
  const ending = { type: isWon ? 'win' : 'lose', at } as const;
  const room: ImportedRoom = {
    name: `${from.name}: ${label}`,
    at,
    body: undefined,
    description,
    ending,
    exits: [],
    items: [],
  };
  from.exits.push({ label, labelAt: at, at, to: room, isAdded: true });
  return room;
}
