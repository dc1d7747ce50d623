import { assemble } from '../import/assemble.js';
import { fieldsOf, type Trail } from '../import/value.js';
import type { Reading, ReadOptions } from '../source.js';
import { isSettings } from './entries.js';
import { findRooms } from './find-rooms.js';
import { placeOf, valueOfJson } from './json-value.js';
import { matchKeys } from './locks.js';
import { noteUnread, sketchRooms } from './sketch-rooms.js';
import { reportSlips } from './slips.js';
import { readSurroundings } from './surroundings.js';

/** Reads parsed data that is in neither native form. Undefined if it has the shape of no map. */
export function readDialect(parsed: Reading, options: ReadOptions): Reading | undefined {
  const found = findRooms(valueOfJson(parsed.document));
  if (!found) return undefined;
  const { sketch, unread } = sketchRooms(found);
  const roomKeys = new Set([...found.passages.keys()].map(({ key }) => key));
  const among = fieldsOf(found.container).filter((field) => isSettings(field) || !roomKeys.has(field.key));
  const unreadAround = readSurroundings([...among, ...found.around.filter((field) => field !== found.edges)], sketch);
  matchKeys(sketch, unread.concat(unreadAround));
  reportSlips(sketch);
  noteUnread(sketch, 'in the rooms', unread);
  noteUnread(sketch, 'beside the rooms', unreadAround);

  return assemble(sketch, {
    ...options,
    format: 'json',
    spansOf: (origins) => parsed.locate(origins.map((origin) => placeOf(origin as Trail))),
  });
}
