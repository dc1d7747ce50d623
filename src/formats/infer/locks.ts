import { quote, quoteList } from '../../util/text.js';
import type { Guesses } from '../shared/guess.js';
import { type MapView, type Need, needOf, reachableFrom } from '../shared/imported-map.js';
import { itemNamesOf, keysOf, replaceKeys } from '../shared/keys.js';
import { type Field, isTrue, wordOf } from '../shared/value.js';
import type { Leftovers } from './import-rooms.js';
import { wordsIn } from './mentions.js';
import { LOCKED } from './vocabulary.js';

/**
 * Matches each key to an item. A key that lies nowhere stays a fault, unless a part of the file that was left out
 * mentions it: then something that mapkit cannot follow may hand it over, and asking for it would be a false alarm.
 * In a file that never speaks of items, a key is a flag of the engine's.
 */
export function* matchKeys(map: MapView, unread: readonly Field[], hasItems = true): Guesses {
  const names = itemNamesOf(map);
  const strays = keysOf(map).filter(({ key }) => !names.has(key));
  if (strays.length === 0) return;
  const byWord = new Map([...names].map((name) => [wordOf(name), name]));
  const itemOf = (key: string): string | undefined => (names.has(key) ? key : byWord.get(wordOf(key)));
  const [respelt, ...others] = strays.filter(({ key }) => itemOf(key) !== undefined);
  const describe = ({ key }: { key: string }): string =>
    `The key ${quote(key)} is taken to be the item ${quote(itemOf(key)!)}.`;
  if (respelt) {
    yield {
      id: 'key-spelling',
      at: respelt.need.at,
      evidence: 'the two differ only in case, spaces or punctuation',
      note: [describe(respelt), ...others.map(describe)],
      apply: (edit) => replaceKeys(edit(map), (key) => [itemOf(key) ?? key]),
    };
  }
  const mentioned = wordsIn(unread);
  const isWaived = (key: string, { isVague = false }: Need): boolean =>
    itemOf(key) === undefined && (!hasItems || isVague || mentioned.has(wordOf(key)));
  const waived = strays.filter(({ key, need }) => isWaived(key, need));
  if (waived.length === 0) return;
  yield {
    id: 'waived-keys',
    at: waived[0]!.need.at,
    evidence: 'the key lies in no room, and the file has parts that were not followed',
    note: `Left out the need for ${quoteList([...new Set(waived.map(({ key }) => key))])}: it lies in no room, but may be had another way.`,
    apply: (edit) => replaceKeys(edit(map), (key, need) => (isWaived(key, need) ? [] : [key])),
  };
}

/** `locked: true` names no key. If just one item is called a key, and it lies on this side of such rooms, it is the one. */
export function* lockWithTheKey(map: MapView, { asides }: Leftovers): Guesses {
  const start = map.start?.room ?? map.rooms[0]!;
  const flags = [...asides].flatMap(([room, fields]) => {
    const flag = fields.find(({ key, value }) => LOCKED.test(wordOf(key)) && isTrue(value));
    return flag && !room.lock && room !== start ? [{ room, flag }] : [];
  });
  if (flags.length === 0 || typeof start === 'string') return;
  const keys = map.rooms.flatMap((room) =>
    room.items.filter(({ name }) => /key/i.test(name)).map(({ name }) => ({ name, room })),
  );
  const locked = new Set(flags.map(({ room }) => room));
  const [key] = keys;
  if (!key || keys.length > 1 || locked.has(key.room) || !reachableFrom(start, new Set(locked)).has(key.room)) return;
  yield {
    id: 'only-key',
    at: flags[0]!.flag.keyAt,
    evidence: 'the lock names no key, and just one item is called a key',
    note: `${quote(key.name)} is taken to unlock ${quoteList([...locked].map(({ name }) => name))}.`,
    apply(edit) {
      for (const { room, flag } of flags) edit(room).lock = needOf([key.name], flag.value.at);
    },
  };
}
