// Large maps whose verdicts are known by construction, for the tests and the benchmark.

import type { DetailedExit, FullMap, Item, Room } from '../../src/model/generated/map.js';
import { createRng } from '../../src/model/rng.js';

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
