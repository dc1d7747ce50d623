// The parts of a file that are not followed may still hand over a key or move the player, so their names are heeded.
import type { Guesses } from '../shared/guess.js';
import { type MapView, quoteRooms, type RoomView, targetsOf } from '../shared/imported-map.js';
import { type Field, fieldsOf, nameOf, type Value, wordOf } from '../shared/value.js';
import type { Leftovers } from './import-rooms.js';
import { namingFields } from './items.js';
import { ITEMS } from './vocabulary.js';

const MAX_VALUES_SEARCHED = 100_000;

/** A table of items only defines them, but what it says of each may mention another. */
function mentionsIn({ key, value }: Field): Value[] {
  if (!ITEMS.test(wordOf(key))) return [value];
  const definitions = value.kind === 'list' ? value.items : fieldsOf(value).map((field) => field.value);
  return definitions.flatMap((definition) => {
    const fields = fieldsOf(definition);
    const names = namingFields(fields);
    return fields.filter((field) => !names.includes(field)).map((field) => field.value);
  });
}

/** Every name in the parts of a file that were not understood. */
export function wordsIn(fields: readonly Field[], { withKeys = true } = {}): Set<string> {
  const words = new Set<string>();
  const pending = fields.flatMap(mentionsIn);
  for (let index = 0; index < pending.length && pending.length < MAX_VALUES_SEARCHED; index++) {
    const value = pending[index]!;
    words.add(wordOf(nameOf(value) ?? ''));
    if (value.kind === 'list') for (const item of value.items) pending.push(item);
    for (const field of fieldsOf(value)) {
      if (withKeys) words.add(wordOf(field.key));
      pending.push(field.value);
    }
  }
  return words;
}

/** Leads to each room that no exit reaches from the first room that names it, as in `on_fail: 'Cell'`. */
export function* addMentionedWays(map: MapView, { asides }: Leftovers): Guesses {
  const targets = targetsOf(map);
  const start = map.start?.room ?? map.rooms[0];
  // A bare number is as likely a score.
  const isStranded = (room: RoomView): boolean => !targets.has(room) && room !== start && /\p{L}/u.test(room.name);
  const stranded = new Map(map.rooms.filter(isStranded).map((room) => [wordOf(room.name), room]));
  const ways: { from: RoomView; to: RoomView }[] = [];
  for (const [from, fields] of stranded.size > 0 ? asides : []) {
    for (const word of wordsIn(fields, { withKeys: false })) {
      const to = stranded.get(word);
      if (!to || to === from) continue;
      stranded.delete(word);
      ways.push({ from, to });
    }
  }
  if (ways.length === 0) return;
  yield {
    id: 'mentioned-ways',
    at: ways[0]!.from.at,
    evidence: 'no exit leads there, and a field of this room names it',
    note: `Added a way to ${quoteRooms(ways.map(({ to }) => to))}, from the room whose other fields name it.`,
    apply(edit) {
      for (const { from, to } of ways)
        edit(from).exits.push({ label: `to ${to.name}`, labelAt: from.at, at: from.at, to, isAdded: true });
    },
  };
}
