// The parts of a file that are not followed may still hand over a key or move the player, so their names are heeded.
import { quoteList } from '../../util/text.js';
import { type ImportedMap, type ImportedRoom, targetsOf } from '../shared/imported-map.js';
import { type Field, fieldsOf, nameOf, type Value, wordOf } from '../shared/value.js';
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
export function addMentionedWays(sketch: ImportedMap, asides: ReadonlyMap<ImportedRoom, readonly Field[]>): void {
  const targets = targetsOf(sketch);
  const start = sketch.start?.room ?? sketch.rooms[0];
  // A bare number is as likely a score.
  const isStranded = (room: ImportedRoom): boolean => !targets.has(room) && room !== start && /\p{L}/u.test(room.name);
  const stranded = new Map(sketch.rooms.filter(isStranded).map((room) => [wordOf(room.name), room]));
  const added: string[] = [];
  for (const [from, fields] of stranded.size > 0 ? asides : []) {
    for (const word of wordsIn(fields, { withKeys: false })) {
      const to = stranded.get(word);
      if (!to || to === from) continue;
      stranded.delete(word);
      added.push(to.name);
      from.exits.push({ label: `to ${to.name}`, labelAt: from.at, at: from.at, to, isAdded: true });
    }
  }
  if (added.length > 0)
    sketch.notes.push(`Added a way to ${quoteList(added)}, from the room whose other fields name it.`);
}
