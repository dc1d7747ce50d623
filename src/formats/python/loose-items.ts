// Items under a word of the author's own, such as 'ingredient', which only the count in the code gives away.
import { quote } from '../../util/text.js';
import { isSomething } from '../infer/items.js';
import type { Guesses } from '../shared/guess.js';
import { type MapView, type Named, type RoomView, wantedItems } from '../shared/imported-map.js';
import { leastOf } from '../shared/needs.js';
import { type Field, fieldsOf, textOf } from '../shared/value.js';
import type { TracedProgram } from './game.js';

type Placing = readonly [room: RoomView, item: Named];

const MAX_WORDS_IN_A_NAME = 5;

/** Each key of the rooms, and each table by room, as the items that it would stand for. */
function candidatesOf(
  asides: ReadonlyMap<RoomView, readonly Field[]>,
  tables: readonly Field[],
  map: MapView,
): Map<string, Placing[]> {
  const candidates = new Map<string, Placing[]>();
  const add = (key: string, room: RoomView | string, { value }: Field): void => {
    const name = textOf(value);
    if (typeof room === 'string' || !isSomething(name) || name.split(' ').length > MAX_WORDS_IN_A_NAME) return;
    (candidates.get(key) ?? candidates.set(key, []).get(key)!).push([room, { name, at: value.at }]);
  };
  for (const [room, fields] of asides) for (const field of fields) add(field.key, room, field);
  for (const { key, value } of tables) for (const row of fieldsOf(value)) add(key, map.resolve(row.key), row);
  return candidates;
}

/** In a map with no items, takes the key or table that has just what winning asks for. */
export function* placeLooseItems(map: MapView, { asides, tables }: TracedProgram): Guesses {
  if (map.rooms.some(({ items }) => items.length > 0)) return;
  const needs = [...map.goals.map(({ need }) => need), ...map.rooms.map(({ hazard }) => hazard)];
  const counts = new Set(needs.map((need) => need && leastOf(need)));
  const wanted = [...wantedItems(map)];
  for (const [key, placings] of candidatesOf(asides, tables, map)) {
    const names = new Set(placings.filter(([room]) => !room.ending).map(([, { name }]) => name));
    const fits = wanted.length > 0 ? wanted.every((name) => names.has(name)) : names.size > 0 && counts.has(names.size);
    if (!fits) continue;
    yield {
      id: 'loose-items',
      at: placings[0]![1].at,
      evidence: 'they are just what winning asks for',
      note: `The items are taken to be those under ${quote(key)}.`,
      apply(edit) {
        for (const [room, item] of placings) edit(room).items.push(item);
      },
    };
    return;
  }
}
