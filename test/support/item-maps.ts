// Large maps whose verdicts are known by construction, for the tests and the benchmark.

import type { Condition, DetailedExit, FullMap, Item, Room } from '../../src/model/generated/map.js';
import { createRng } from '../../src/util/rng.js';

type Exit = string | DetailedExit;

class Builder {
  readonly rooms: Record<string, Room> = { start: { exits: {}, items: [] } };
  readonly items: Record<string, Item> = {};

  /** Adds a room, with a way back unless `isOneWay`. Exits are named after their targets. */
  add(from: string, id: string, door: DetailedExit = {}, isOneWay = false): string {
    const exit: Exit = Object.keys(door).length > 0 ? { to: id, ...door } : id;
    this.rooms[from]!.exits![id] = exit;
    this.rooms[id] = { exits: isOneWay ? {} : { [from]: from }, items: [] };
    return id;
  }

  finish(from: string, room: Room = {}, door: DetailedExit = {}): FullMap {
    this.rooms[this.add(from, 'end', door, true)] = { roomtype: 'win', ...room };
    return { mapkit: 1, rooms: this.rooms, items: this.items };
  }
}

const named = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);

/** A corridor with an item in each side room, all needed for the villain. `hasSlide` makes the middle one-way. */
export function collection(count: number, hasSlide = false): FullMap {
  const map = new Builder();
  const items = named('item', count);
  let hall = 'start';
  for (const [at, item] of items.entries()) {
    hall = map.add(hall, `hall${at + 1}`, {}, hasSlide && at === count >> 1);
    map.rooms[map.add(hall, `side${at + 1}`)]!.items!.push(item);
  }
  return map.finish(hall, { hazard: { unless: { items } } });
}

/** A corridor with locked doors, each key somewhere before its own. Key number `misplaced` lies behind it. */
export function doorsInSequence(rooms: number, doors: number, misplaced?: number): FullMap {
  const map = new Builder();
  const stretch = Math.floor(rooms / doors);
  const ids = ['start', ...named('room', rooms - 2)];
  for (let at = 1; at < ids.length; at++) {
    const door = (at + 2) / stretch;
    map.add(ids[at - 1]!, ids[at]!, Number.isInteger(door) ? { when: { items: [`key${door}`] } } : {});
  }
  for (let door = 1; door <= doors; door++) {
    map.rooms[ids[(door - (door === misplaced ? 0 : 1)) * stretch + (stretch >> 1)]!]!.items!.push(`key${door}`);
  }
  return map.finish(ids.at(-1)!);
}

export type Lock = 'kept' | 'used up' | 'used up once' | 'taken by the door';

function lockOf(map: Builder, kind: Lock, key: string, room: string): DetailedExit {
  const open = { flags: [`${key} turned`] };
  if (kind === 'kept') return { when: { items: [key] } };
  if (kind === 'taken by the door') return { when: { any: [{ items: [key] }, open] }, set: open.flags, remove: [key] };
  map.items[key] = {
    uses: [{ in: room, set: open.flags, consume: true, ...(kind === 'used up once' && { when: { not: open } }) }],
  };
  return { when: open };
}

/** A tree of rooms with locked doors, each key anywhere that is open before its door. The last door needs them all. */
export function dungeon(rooms: number, keys: number, kind: Lock = 'kept', seed = 1): FullMap {
  const map = new Builder();
  const rng = createRng(seed);
  const ids = ['start'];
  const needs: DetailedExit[] = [];
  for (const [at, id] of named('room', rooms - 2).entries()) {
    const parent = rng.float() < 0.7 ? ids.at(-1)! : rng.pick(ids);
    const isLocked = Math.floor(((at + 1) * keys) / (rooms - 2)) > needs.length;
    if (isLocked) {
      const key = `key${needs.length + 1}`;
      map.rooms[rng.pick(ids)]!.items!.push(key);
      needs.push(lockOf(map, kind, key, parent));
    }
    ids.push(map.add(parent, id, isLocked ? needs.at(-1) : {}));
  }
  const names = named('key', keys);
  return map.finish(
    ids.at(-1)!,
    {},
    { when: kind === 'kept' ? { items: names } : { flags: names.map((key) => `${key} turned`) } },
  );
}

/** Keys that each open any one of the doors in a row. Unless `isGuarded`, one can be wasted on an open door. */
export function lookAlikeKeys(keys: number, doors: number, isGuarded = true): FullMap {
  const map = new Builder();
  const halls = ['start', ...named('hall', doors)];
  const open = (at: number): { flags: string[] } => ({ flags: [`door${at + 1} open`] });
  const uses = halls.slice(0, -1).map((hall, at) => ({
    in: hall,
    set: open(at).flags,
    consume: true,
    ...(isGuarded && { when: { not: open(at) } }),
  }));
  for (let at = 0; at < doors; at++) map.add(halls[at]!, halls[at + 1]!, { when: open(at) });
  for (const key of named('key', keys)) {
    map.rooms.start!.items!.push(key);
    map.items[key] = { uses };
  }
  return map.finish(halls.at(-1)!);
}

const roomWith = (room: Room, rest: Partial<FullMap> = {}, rooms: Record<string, Room> = {}): FullMap => ({
  mapkit: 1,
  rooms: { start: room, ...rooms, end: { roomtype: 'win' } },
  ...rest,
});
const table = <Value>(names: string[], make: (name: string, at: number) => Value): Record<string, Value> =>
  Object.fromEntries(names.map((name, at) => [name, make(name, at)]));
const endIf = (when: Condition): Record<string, Exit> => ({ end: { to: 'end', when } });

/** Winnable maps with very many of one thing in the start room, given a name for each. */
const CROWDS = {
  'items, one needed': (items) => roomWith({ items, exits: endIf({ items: items.slice(-1) }) }),
  'items, all needed': (items) => roomWith({ items, exits: endIf({ items }) }),
  'items for a goal': (items) => roomWith({ items }, { goal: { when: { items } } }),
  'items that are used up': (items) =>
    roomWith(
      { items, exits: endIf({ flags: items }) },
      { items: table(items, (item) => ({ uses: [{ set: [item], consume: true }] })) },
    ),
  'uses of one item': (flags) =>
    roomWith(
      { items: ['wand'], exits: endIf({ flags: flags.slice(-1) }) },
      { items: { wand: { uses: flags.map((flag) => ({ when: { not: { flags: [flag] } }, set: [flag] })) } } },
    ),
  flags: (flags) => roomWith({ exits: { ...table(flags, (flag) => ({ set: [flag] })), ...endIf({ flags }) } }),
  'flags in a chain': (flags) =>
    roomWith({
      exits: {
        ...table(flags, (flag, at) => ({ when: { flags: flags.slice(at + 1, at + 2) }, set: [flag] })),
        ...endIf({ flags: flags.slice(0, 1) }),
      },
    }),
  'flags that one exit sets': (flags) =>
    roomWith({ exits: { pull: { when: { not: { flags: flags.slice(-1) } }, set: flags }, ...endIf({ flags }) } }),
  'flags that can be cleared': (flags) =>
    roomWith({
      exits: {
        ...table(flags, (flag) => ({ set: [flag] })),
        reset: { clear: flags },
        ...endIf({ any: flags.map((flag) => ({ flags: [flag] })) }),
      },
    }),
  'items that can be wasted': (items) =>
    roomWith({ items, exits: endIf({ items }) }, { items: table(items, () => ({ uses: [{ consume: true }] })) }),
  'items that one exit takes': (items) =>
    roomWith({
      items,
      exits: { pay: { when: { items }, remove: items, set: ['paid'] }, ...endIf({ flags: ['paid'] }) },
    }),
  'exits, a use behind each': (rooms) =>
    roomWith(
      { items: ['wand'], exits: { ...table(rooms, (room) => room), ...endIf({ flags: rooms }) } },
      { items: { wand: { uses: rooms.map((room) => ({ in: room, set: [room] })) } } },
      table(rooms, () => ({ exits: { back: 'start' } })),
    ),
  'exits, an item behind each': (items) =>
    roomWith(
      { exits: { ...table(items, (item) => item), ...endIf({ items }) } },
      {},
      table(items, (item) => ({ items: [item], exits: { back: 'start' } })),
    ),
  'locked exits': (rooms) =>
    roomWith(
      { items: ['key'], exits: table(rooms, (to) => ({ to, when: { items: ['key'] } })) },
      {},
      table(rooms, (_, at) => ({ exits: { back: 'start', ...(at === 0 && { end: 'end' }) } })),
    ),
} satisfies Record<string, (names: string[]) => FullMap>;

export const CROWD_KINDS = Object.keys(CROWDS) as (keyof typeof CROWDS)[];
export const crowdedRoom = (kind: keyof typeof CROWDS, count: number): FullMap => CROWDS[kind](named('x', count));
