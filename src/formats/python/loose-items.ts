// Items under a word of the author's own, such as 'ingredient', which only the count in the code gives away.
import { isSomething } from '../infer/items.js';
import { type ImportedMap, type ImportedRoom, type Named, wantedItems } from '../shared/imported-map.js';
import { leastOf } from '../shared/needs.js';
import { type Field, fieldsOf, textOf } from '../shared/value.js';

type Placing = readonly [room: ImportedRoom, item: Named];

const MAX_WORDS_IN_A_NAME = 5;

/** Each key of the rooms, and each table by room, as the items that it would stand for. */
function candidatesOf(
  asides: ReadonlyMap<ImportedRoom, readonly Field[]>,
  tables: readonly Field[],
  sketch: ImportedMap,
): Map<string, Placing[]> {
  const candidates = new Map<string, Placing[]>();
  const add = (key: string, room: ImportedRoom | string, { value }: Field): void => {
    const name = textOf(value);
    if (typeof room === 'string' || !isSomething(name) || name.split(' ').length > MAX_WORDS_IN_A_NAME) return;
    (candidates.get(key) ?? candidates.set(key, []).get(key)!).push([room, { name, at: value.at }]);
  };
  for (const [room, fields] of asides) for (const field of fields) add(field.key, room, field);
  for (const { key, value } of tables) for (const row of fieldsOf(value)) add(key, sketch.resolve(row.key), row);
  return candidates;
}

/** In a map with no items, takes the key or table that has just what winning asks for. Gives its name. */
export function placeLooseItems(
  asides: ReadonlyMap<ImportedRoom, readonly Field[]>,
  tables: readonly Field[],
  sketch: ImportedMap,
): string | undefined {
  if (sketch.rooms.some(({ items }) => items.length > 0)) return undefined;
  const needs = [...sketch.goals.map(({ need }) => need), ...sketch.rooms.map(({ hazard }) => hazard)];
  const counts = new Set(needs.map((need) => need && leastOf(need)));
  const wanted = [...wantedItems(sketch)];
  for (const [key, placings] of candidatesOf(asides, tables, sketch)) {
    const names = new Set(placings.filter(([room]) => !room.ending).map(([, { name }]) => name));
    const fits = wanted.length > 0 ? wanted.every((name) => names.has(name)) : names.size > 0 && counts.has(names.size);
    if (!fits) continue;
    for (const [room, item] of placings) room.items.push(item);
    return key;
  }
  return undefined;
}
