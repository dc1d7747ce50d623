// What a classic map can hold, and how it becomes a full one with its comments and layout.

import { skipBlank, valueEnd } from '../formats/json/scan.js';
import { FULL_ONLY_FIELDS } from '../model/classic-fields.js';
import { isObject, type JsonObject, valueAt } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { applyPatches } from './patch.js';
import { detectStyle, writeString } from './style.js';

const DEFAULTS: JsonObject = { description: '', exits: {}, roomtype: 'normal', mustvisit: false };

/** A classic document in the shape of a full one. */
export function asFullDocument(classic: JsonObject): JsonObject {
  const { $schema, ...rooms } = classic;
  return typeof $schema === 'string' ? { $schema, mapkit: 1, rooms } : { mapkit: 1, rooms: classic };
}

/** The fields in a classic map's rooms that it ignores, and a full map would not. */
export function dormantFieldsOf(classic: JsonObject): string[] {
  const rooms = Object.values(classic).filter(isObject);
  return FULL_ONLY_FIELDS.filter((field) => rooms.some((each) => field in each));
}

function countInRoom(written: unknown): number {
  if (!isObject(written)) return 1;
  const exits = Object.values(isObject(written.exits) ? written.exits : {});
  return (
    FULL_ONLY_FIELDS.filter((field) => field in written).length + exits.filter((to) => typeof to !== 'string').length
  );
}

/** How many parts of a classic document mean something only in a full map. */
export function countFullOnlyParts(classic: JsonObject): number {
  return Object.values(classic).reduce<number>((count, each) => count + countInRoom(each), 0);
}

function forClassic(classic: JsonObject, patch: Patch): Patch | undefined {
  const [table, id, field, exit, ...deeper] = patch.path;
  if (table !== 'rooms' || id === undefined) return undefined;
  const path = patch.path.slice(1);
  if (patch.op === 'rename') return { ...patch, path };
  if (patch.op === 'remove') {
    // Other engines for this format need all four fields.
    const isRequired = field !== undefined && exit === undefined && Object.hasOwn(DEFAULTS, field);
    return isRequired && valueAt(classic, [id]) ? { op: 'set', path, value: DEFAULTS[field] } : { ...patch, path };
  }
  const { value } = patch;
  if (field === undefined) {
    return countInRoom(value) > 0 ? undefined : { op: 'set', path, value: { ...DEFAULTS, ...(value as JsonObject) } };
  }
  const asRoom = { [field]: exit === undefined ? value : { exit: value } };
  return deeper.length > 0 || countInRoom(asRoom) > 0 ? undefined : { ...patch, path };
}

/** Patches with a full map's paths, as they apply to a classic one. Undefined if it cannot hold what they make. */
export function patchesForClassic(classic: JsonObject, patches: readonly Patch[]): Patch[] | undefined {
  const lowered = patches
    .filter(({ op, path }) => op === 'set' || path[0] === 'rooms')
    .map((patch) => forClassic(classic, patch));
  return lowered.every((patch) => patch !== undefined) ? lowered : undefined;
}

/** The text of a classic map, put under "rooms". */
export function toFullText(text: string, classic: JsonObject): string {
  const { $schema } = classic;
  const hasSchema = typeof $schema === 'string';
  const rest = hasSchema ? applyPatches(text, [{ op: 'remove', path: ['$schema'] }]) : text;
  const style = detectStyle(text);
  const [start, end] = [skipBlank(rest, 0), valueEnd(rest, skipBlank(rest, 0))];
  // After a backslash, a line break is inside a string.
  const rooms = rest.slice(start, end).replace(/(?<!\\|\\\r)[\r\n](?![\r\n])/g, `$&${style.step}`);
  const field = (key: string, value: string): string =>
    `${style.newline}${style.step}${writeString(key, style)}${style.colon}${value}`;
  const fields = [field('mapkit', '1'), field('rooms', rooms)];
  if (hasSchema) fields.unshift(field('$schema', writeString($schema, style)));
  return `${rest.slice(0, start)}{${fields.join(',')}${style.newline}}${rest.slice(end)}`;
}
