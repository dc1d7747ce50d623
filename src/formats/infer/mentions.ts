// The parts of a file that are not followed may still hand over a key, so their names are heeded.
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
export function wordsIn(fields: readonly Field[]): Set<string> {
  const words = new Set<string>();
  const pending = fields.flatMap(mentionsIn);
  for (let index = 0; index < pending.length && pending.length < MAX_VALUES_SEARCHED; index++) {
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
