// The fast path for a large classic map. Parsed whole, its rooms fill the heap and the garbage collector takes most
// of the time. Parsed a few hundred at a time, they are checked, noted and thrown away while that is still cheap.

import { countKeysParsed, countKeysWritten } from '../formats/json/strict.js';
import { MAX_KEYS } from '../formats/limits.js';
import { assembleWorld } from '../model/build-world.js';
import { isObject, type JsonObject, jsonValueOf } from '../model/document.js';
import { validateClassicRoom } from '../model/generated/classic-room-validator.js';
import type { ClassicMap, ClassicRoom } from '../model/generated/map.js';
import { ColumnBuilder } from '../model/room-columns.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import { lastAtMost } from '../util/search.js';

/** With fewer keys V8 makes a class for each one, which is far slower than the table that it makes for many. */
const FEWEST_ROOMS_A_SLICE = 160;
const FIRST_SLICE_LENGTH = 60_000;
const LONGEST_SLICE = 8_000_000;
const MAX_GUESSES = 4;
/** Most likely the end of a room: an object ends, and the next key has an object too. Parsing proves it. */
const ROOM_END = /\}(?=[ \t\r\n]{0,200},\s{0,200}"(?:[^"\\]|\\.){0,400}"\s{0,200}:\s{0,200}\{)/g;

interface Slice {
  readonly start: number;
  readonly end: number;
}

export interface SlicedMap {
  readonly document: ClassicMap;
  readonly world: World;
}

function parseSlice(text: string, { start, end }: Slice): JsonObject | undefined {
  const rooms = jsonValueOf(`{${text.slice(start, end)}}`);
  return isObject(rooms) ? rooms : undefined;
}

/** Entries from `start` on, of about the given length. If they parse, they end where an entry does. */
function nextSlice(text: string, start: number, length: number, last: number): [Slice, JsonObject] | undefined {
  ROOM_END.lastIndex = start + length;
  for (let guess = 0, end = start; guess < MAX_GUESSES && end < last; guess++) {
    end = ROOM_END.test(text) ? ROOM_END.lastIndex : last;
    const rooms = end - start <= LONGEST_SLICE ? parseSlice(text, { start, end }) : undefined;
    if (rooms) return [{ start, end }, rooms];
  }
  return undefined;
}

/** A stand-in for the parsed document, which parses the slice that a room is in when that room is asked for. */
function lazyDocument(keys: readonly string[], entryOf: (key: string) => unknown): ClassicMap {
  const get = (_target: object, key: string | symbol): unknown => (typeof key === 'string' ? entryOf(key) : undefined);
  return new Proxy(
    {},
    {
      get,
      has: (target, key) => get(target, key) !== undefined,
      ownKeys: () => keys,
      getOwnPropertyDescriptor(target, key) {
        const value = get(target, key);
        return value === undefined ? undefined : { value, enumerable: true, configurable: true };
      },
    },
  );
}

/** Undefined unless the text is strict JSON with no key twice, and a classic map with nothing for the schema to say. */
export function readInSlices(text: string, firstLength = FIRST_SLICE_LENGTH): SlicedMap | undefined {
  const opening = /^[ \t\r\n]*\{/.exec(text);
  const last = text.lastIndexOf('}');
  if (!opening || /[^ \t\r\n]/.test(text.slice(last + 1))) return undefined;

  const builder = new ColumnBuilder();
  const slices: (Slice & { rooms?: JsonObject | undefined })[] = [];
  const firstRooms: number[] = [];
  let schema: string | undefined;
  let keyCount = 0;
  for (let start = opening[0].length, length = firstLength; start > 0; ) {
    const [slice, rooms] = nextSlice(text, start, length, last) ?? [];
    if (!slice || !rooms || builder.roomCount > MAX_KEYS) return undefined;
    slices.push(slice);
    firstRooms.push(builder.roomCount);
    const ids = Object.keys(rooms);
    for (const id of ids) {
      const room = rooms[id];
      if (id === '$schema' && typeof room === 'string' && slices.length === 1) schema = room;
      else if (id !== '$schema' && validateClassicRoom(room) && builder.add(id, room as ClassicRoom)) {
        keyCount += countKeysParsed(room as ClassicRoom, 2);
      } else return undefined;
    }
    keyCount += ids.length;
    if (ids.length < FEWEST_ROOMS_A_SLICE) length = Math.min(2 * length, LONGEST_SLICE / 2);
    start = slice.end === last ? 0 : text.indexOf(',', slice.end) + 1;
  }
  if (builder.roomCount === 0 || keyCount !== countKeysWritten(text)) return undefined;

  const columns = builder.finish();
  const roomAt = (index: number): ClassicRoom => {
    const slice = slices[lastAtMost(firstRooms, index)]!;
    slice.rooms ??= parseSlice(text, slice);
    return slice.rooms![columns.roomIds[index]!] as ClassicRoom;
  };
  const entryOf = (key: string): unknown => {
    const index = columns.indexOf(key);
    return index !== UNDEFINED_ROOM ? roomAt(index) : key === '$schema' ? schema : undefined;
  };
  const keys = schema === undefined ? columns.roomIds : ['$schema'].concat(columns.roomIds);
  return { document: lazyDocument(keys, entryOf), world: assembleWorld(columns, roomAt) };
}
