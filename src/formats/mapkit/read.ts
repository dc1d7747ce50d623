import { isObject, type JsonObject } from '../../model/document.js';
import { keysOf } from '../../util/keys.js';
import type { Reading, ReadOptions } from '../source.js';

export const KNOWN_VERSION = 1;

/** A reading of data that parsed but is no map, with a `schema` finding that says why. */
export function refused(parsed: Reading, message: string, help: string, path: readonly string[] = []): Reading {
  return { ...parsed, document: undefined, findings: [...parsed.findings, { rule: 'schema', message, help, path }] };
}

function hasClassicRoom(table: JsonObject): boolean {
  return keysOf(table).some((id) => {
    const room = table[id];
    if (!isObject(room)) return false;
    // An object there would be a room of that name, in a table of rooms.
    return [room.roomtype, room.mustvisit].some((field) => field !== undefined && !isObject(field));
  });
}

/** Reads parsed data that is plainly in one of the two native forms. `interpret` decides about the rest. */
export function readNative(parsed: Reading, { from }: ReadOptions): Reading | undefined {
  const { document } = parsed;
  if (!isObject(document) || from === 'json' || from === 'trizbort-io') return undefined;
  if (typeof document.mapkit === 'number') {
    const full: Reading = { ...parsed, format: 'mapkit' };
    if (document.mapkit <= KNOWN_VERSION) return full;
    return refused(
      full,
      `The map is in version ${document.mapkit} of the format, and this mapkit reads only version ${KNOWN_VERSION}.`,
      `Upgrade the adventure-mapkit package, or write "mapkit": ${KNOWN_VERSION} if the number is a slip.`,
      ['mapkit'],
    );
  }
  const isClassic = from === 'classic' || (from !== 'mapkit' && hasClassicRoom(document));
  return isClassic ? { ...parsed, format: 'classic' } : undefined;
}
