import { quote, quoteList } from '../../util/text.js';
import { type ImportedMap, type ImportedRoom, type Need, needOf, reachableFrom } from '../shared/imported-map.js';
import { type Field, isTrue, wordOf } from '../shared/value.js';
import { wordsIn } from './mentions.js';
import { LOCKED } from './vocabulary.js';

/**
 * Matches each key to an item. A key that lies nowhere stays a fault, unless a part of the file that was left out
 * mentions it: then something that mapkit cannot follow may hand it over, and asking for it would be a false alarm.
 * In a file that never speaks of items, a key is a flag of the engine's.
 */
export function matchKeys(sketch: ImportedMap, unread: readonly Field[], hasItems = true): void {
  const names = new Set([...sketch.rooms.flatMap(({ items }) => items), ...sketch.inventory].map(({ name }) => name));
  const byWord = new Map([...names].map((name) => [wordOf(name), name]));
  const byId = new Map(sketch.rooms.flatMap(({ items }) => items.map(({ id, name }) => [id, name] as const)));
  const waived = new Set<string>();
  let mentioned: Set<string> | undefined;
  const match = (key: string, isVague = false): string[] => {
    if (names.has(key)) return [key];
    if (byId.has(key)) return [byId.get(key)!];
    const item = byWord.get(wordOf(key));
    if (item !== undefined) {
      sketch.notes.push(`The key ${quote(key)} is taken to be the item ${quote(item)}.`);
      return [item];
    }
    mentioned ??= wordsIn(unread);
    if (hasItems && !isVague && !mentioned.has(wordOf(key))) return [key];
    waived.add(key);
    return [];
  };
  const matched = (need: Need | undefined): Need | undefined => {
    if (!need || need.holdings === 'everything') return need;
    const holdings = need.holdings.map((holding) => ({
      ...holding,
      has: holding.has.flatMap((key) => match(key, need.isVague)),
    }));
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

/** `locked: true` names no key. If just one item is called a key, and it lies on this side of such rooms, it is the one. */
export function lockWithTheKey(sketch: ImportedMap, asides: ReadonlyMap<ImportedRoom, readonly Field[]>): void {
  const start = sketch.start?.room ?? sketch.rooms[0]!;
  const flags = [...asides].flatMap(([room, fields]) => {
    const flag = fields.find(({ key, value }) => LOCKED.test(wordOf(key)) && isTrue(value));
    return flag && !room.lock && room !== start ? [{ room, flag }] : [];
  });
  if (flags.length === 0 || typeof start === 'string') return;
  const keys = sketch.rooms.flatMap((room) =>
    room.items.filter(({ name }) => /key/i.test(name)).map(({ name }) => ({ name, room })),
  );
  const locked = new Set(flags.map(({ room }) => room));
  const [key] = keys;
  if (!key || keys.length > 1 || locked.has(key.room) || !reachableFrom(start, new Set(locked)).has(key.room)) return;
  for (const { room, flag } of flags) room.lock = needOf([key.name], flag.value.at);
  sketch.notes.push(`${quote(key.name)} is taken to unlock ${quoteList([...locked].map(({ name }) => name))}.`);
}
