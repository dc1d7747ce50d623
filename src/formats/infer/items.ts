// Items and keys, in the ways that rooms and exits write them.
import { ANYTHING, type ImportedItem, type Need } from '../shared/imported-map.js';
import {
  type Field,
  fieldsOf,
  findField,
  isName,
  itemsOf,
  nameOf,
  textOf,
  type Value,
  wordOf,
} from '../shared/value.js';
import { proseOf as twineProseOf } from './twine-text.js';
import { DESCRIPTION, ITEMS, KEY, NOTHING } from './vocabulary.js';

const ITEM_NAME = [/^(item)?(id|key)$/, /^(item|object)?(name|title)$|^item$/];

/** A flag, or a sentence for the player. */
const NO_KEY = /^(true|yes|1)$| .* .*[.!]$/i;

export function isSomething(name: string | undefined): name is string {
  if (name === undefined) return false;
  return (
    !NOTHING.test(wordOf(name)) && !/^(no|there is no|there are no) items?\b|^(there is )?nothing\b/i.test(name.trim())
  );
}

/** Text, its English among several languages, or a list of lines, each bare or as `{text}`. */
export function proseOf(value: Value | undefined): string | undefined {
  const lineOf = (line: Value): string | undefined => {
    const fields = fieldsOf(line);
    const isBare = fields.every(({ key }) => /^(text|type|speaker|name|character)$/.test(key));
    return textOf(isBare ? (fields.find(({ key }) => key === 'text')?.value ?? line) : line);
  };
  const lines =
    value?.kind === 'list'
      ? value.items.map(lineOf)
      : [textOf(value?.kind === 'table' ? value.fields.get('en')?.value : value)];
  return lines.length > 0 && lines.every((line) => line !== undefined) ? lines.join('\n') : undefined;
}

export function descriptionField(fields: readonly Field[]): Field | undefined {
  return findField(fields, DESCRIPTION, (value) => proseOf(value) !== undefined);
}

/** A description without Twine's links, which are listed as exits. */
export function withoutLinks(text: string | undefined): string | undefined {
  return text?.includes('[[') ? twineProseOf(text).text : text;
}

/** The fields that name an item that is written as an object: its name first, then its id. */
export function namingFields(fields: readonly Field[]): Field[] {
  // Beside a lock, `key` is what opens it.
  const isLock = fields.some(({ key }) => /lock/i.test(key));
  const own = isLock ? fields.filter(({ key }) => key !== 'key') : fields;
  return ITEM_NAME.toReversed().flatMap((pattern) => findField(own, [pattern], isName) ?? []);
}

function itemsInMember(member: Value): ImportedItem[] {
  const name = nameOf(member);
  if (name !== undefined) return [{ name, at: member.at }];
  const fields = fieldsOf(member);
  const describe = (own: readonly Field[]): string | undefined => proseOf(descriptionField(own)?.value);
  const [named, id] = namingFields(fields);
  if (named)
    return [{ name: nameOf(named.value)!, at: named.value.at, id: nameOf(id?.value), description: describe(fields) }];
  if (findField(fields, ITEM_NAME)) return [];
  const described = findField(fields, DESCRIPTION.slice(0, 2), isName);
  if (described) return [{ name: nameOf(described.value)!, at: described.value.at }];
  return fields.map(({ key, keyAt, value }) => ({
    name: key,
    at: keyAt,
    description: textOf(value) ?? describe(fieldsOf(value)),
  }));
}

/** The items in a name, an object with a name, a table by name, or a list of these. */
export function itemsIn(value: Value): ImportedItem[] {
  // A lone number is a count or a flag.
  if (value.kind === 'scalar' && typeof value.value === 'number') return [];
  const members = itemsOf(value);
  const [first, second] = members.map(textOf);
  const isDescribedPair = members.length === 2 && first !== undefined && (second?.split(' ').length ?? 0) > 5;
  const items = isDescribedPair
    ? [{ name: first, at: members[0]!.at, description: second }]
    : members.flatMap(itemsInMember);
  return items.filter(({ name }) => isSomething(name));
}

/** The items that a lock asks for: named outright, or under a key such as `requiresItem`. */
export function keysIn(value: Value, depth = 2): string[] {
  return itemsOf(value).flatMap((member) => {
    const name = nameOf(member);
    if (name !== undefined) return isSomething(name) && !NO_KEY.test(name) ? [name] : [];
    if (depth === 0) return [];
    const isKey = (word: string): boolean => KEY.test(word) || ITEMS.test(word) || /^has(items?)?$/.test(word);
    return fieldsOf(member).flatMap((field) => (isKey(wordOf(field.key)) ? keysIn(field.value, depth - 1) : []));
  });
}

/** The lock that some fields describe, and the field that names its key. */
export function lockIn(fields: readonly Field[]): { readonly need: Need; readonly field: Field } | undefined {
  const isOpen = ({ key, value }: Field): boolean =>
    /^(is)?locked$/.test(wordOf(key)) && value.kind === 'scalar' && /^false$/i.test(String(value.value));
  const field = fields.some(isOpen) ? undefined : findField(fields, [KEY], (value) => keysIn(value).length > 0);
  if (!field) return undefined;
  const keys = keysIn(field.value);
  const ways = wordOf(field.key).startsWith('valid') ? keys.map((key) => [key]) : [keys];
  const holdings = ways.map((has) => ({ ...ANYTHING, has }));
  return { need: { holdings, at: field.value.at }, field };
}
