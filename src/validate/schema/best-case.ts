// The map as it might be once its faulty parts are mended. What is wrong only without them is no fault of its own.
import { isFullMap, isObject, type JsonObject, type JsonPath, valueAt } from '../../model/document.js';
import type { Patch } from '../../model/finding.js';
import type { MapDocument } from '../../model/generated/map.js';
import { patched } from '../../model/patch.js';
import { roomIdAt } from '../../model/paths.js';
import { addTo } from '../../util/groups.js';
import { checkSchema, type SchemaCheck } from './check-schema.js';
import { isRoomOf } from './field-meant.js';
import { opened } from './stand-ins.js';

/** Every text in a value, and every key. */
function namesIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(namesIn);
  return isObject(value) ? Object.entries(value).flatMap(([key, part]) => [key, ...namesIn(part)]) : [];
}

const lostPaths = ({ lossy }: SchemaCheck): JsonPath[] => lossy.map(({ standIn }) => standIn[0]!.path);

/** The names in the parts that could not be read, which may be what sets a flag or gives an item. */
export function namesLost(written: JsonObject, checked: SchemaCheck): Set<string> {
  const namesAt = (path: JsonPath): string[] => {
    const isUnderItsName = path.at(-2) === 'place' || path.at(-2) === 'add' || path.at(-2) === 'assign';
    if (path.length === 3 && path[2] === 'holds') return [String(path[1])];
    return [...(isUnderItsName ? [String(path.at(-1))] : []), ...namesIn(valueAt(written, path))];
  };
  return new Set(lostPaths(checked).flatMap(namesAt));
}

/** Whether a part that could not be read may be what makes a way to win. */
export function mayHaveLostWin(checked: SchemaCheck): boolean {
  return lostPaths(checked).some((path) => path.at(-1) === 'roomtype' || path.at(-1) === 'goal');
}

/** Every lock that cannot be read is open, and a room leads to each room that a lost part of it names. */
export function bestCaseOf(written: JsonObject, checked: SchemaCheck): MapDocument {
  const { document } = checkSchema(written, opened) as SchemaCheck;
  const table = isFullMap(document) ? ['rooms'] : [];
  const targets = new Map<string, string[]>();
  for (const path of lostPaths(checked)) {
    // An action leads from every room, so also from the start.
    const isAction = isFullMap(document) && path[0] === 'actions';
    const room = isAction ? (document.start ?? 'start') : roomIdAt(isFullMap(document) ? 'full' : 'classic', path);
    if (room === undefined || path.includes('when') || !isRoomOf(room, written)) continue;
    for (const name of namesIn(valueAt(written, path))) if (isRoomOf(name, written)) addTo(targets, room, name);
  }
  const patches = [...targets].map(([room, names]): Patch => {
    const path = [...table, room, 'exits'];
    const added = Object.fromEntries(names.map((name) => [`\0${name}`, name]));
    return { op: 'set', path, value: { ...(valueAt(document, path) as JsonObject | undefined), ...added } };
  });
  return patched(document as JsonObject, patches) as MapDocument;
}
