import { quote, quoteList } from '../../model/text.js';
import type { Need, Sketch } from '../import/sketch.js';
import { type Field, fieldsOf, nameOf, type Value, wordOf } from '../import/value.js';

import { namingFields } from './things.js';

const MOST_VALUES_SEARCHED = 100_000;

/** A table of items only defines them, but what it says of each may mention another. */
function mentionsIn({ key, value }: Field): Value[] {
  if (wordOf(key) !== 'items') return [value];
  const definitions = value.kind === 'list' ? value.items : fieldsOf(value).map((field) => field.value);
  return definitions.flatMap((definition) => {
    const fields = fieldsOf(definition);
    const names = namingFields(fields);
    return fields.filter((field) => !names.includes(field)).map((field) => field.value);
  });
}

/** Every name in the parts of a file that were not understood. */
function wordsIn(fields: readonly Field[]): Set<string> {
  const words = new Set<string>();
  const pending = fields.flatMap(mentionsIn);
  for (let index = 0; index < pending.length && pending.length < MOST_VALUES_SEARCHED; index++) {
    const value = pending[index]!;
    words.add(wordOf(nameOf(value) ?? ''));
    if (value.kind === 'list') for (const item of value.items) pending.push(item);
    for (const field of fieldsOf(value)) {
      words.add(wordOf(field.key));
      pending.push(field.value);
    }
  }
  return words;
}

/**
 * Matches each key to an item. A key that lies nowhere stays a fault, unless a part of the file that was left out
 * mentions it: then something that mapkit cannot follow may hand it over, and asking for it would be a false alarm.
 */
export function matchKeys(sketch: Sketch, unread: readonly Field[]): void {
  const names = new Set([...sketch.rooms.flatMap(({ items }) => items), ...sketch.inventory].map(({ name }) => name));
  const byWord = new Map([...names].map((name) => [wordOf(name), name]));
  const byId = new Map(sketch.rooms.flatMap(({ items }) => items.map(({ id, name }) => [id, name] as const)));
  const waived = new Set<string>();
  let mentioned: Set<string> | undefined;
  const match = (key: string): string[] => {
    if (names.has(key)) return [key];
    if (byId.has(key)) return [byId.get(key)!];
    const item = byWord.get(wordOf(key));
    if (item !== undefined) {
      sketch.notes.push(`The key ${quote(key)} is taken to be the item ${quote(item)}.`);
      return [item];
    }
    mentioned ??= wordsIn(unread);
    if (!mentioned.has(wordOf(key))) return [key];
    waived.add(key);
    return [];
  };
  const matched = (need: Need | undefined): Need | undefined => {
    if (!need || need.holdings === 'everything') return need;
    const holdings = need.holdings.map((holding) => ({ ...holding, has: holding.has.flatMap(match) }));
    return holdings.some(({ has, least }) => has.length === 0 && least === 0) ? undefined : { ...need, holdings };
  };
  for (const room of sketch.rooms) {
    room.lock = matched(room.lock);
    for (const exit of room.exits) if (exit.lock) exit.lock = matched(exit.lock);
  }
  sketch.goals = sketch.goals
    .map((goal) => ({ ...goal, need: matched(goal.need) }))
    .filter(({ room, need }) => room !== undefined || need);
  if (waived.size > 0) {
    sketch.notes.push(
      `Left out the need for ${quoteList([...waived])}: it lies in no room, but may be had another way.`,
    );
  }
}
