import type { JsonPath } from '../../model/document.js';
import { quote } from '../../util/text.js';

const SECTIONS = new Map([
  ['items', 'item'],
  ['puzzles', 'puzzle'],
]);
const TOP_FIELDS = new Set(['$schema', 'mapkit', 'rooms', '__metadata__']);

/** The room that a path lies in, and the rest of the path. `hasRoomsField`: the rooms are not at the top. */
function splitAtRoom(path: JsonPath, hasRoomsField: boolean): [string, JsonPath] | undefined {
  const [first, second] = path;
  if (first === 'rooms' && hasRoomsField) return typeof second === 'string' ? [second, path.slice(2)] : undefined;
  return hasRoomsField || typeof first !== 'string' || TOP_FIELDS.has(first) ? undefined : [first, path.slice(1)];
}

function nameOfStep(step: string | number): string {
  return typeof step === 'number' ? `entry ${step + 1}` : quote(step);
}

/** What stands at a path, in an author's words: `room "hall"`, `exit "north" of room "hall"`. */
export function nameOfPath(path: JsonPath, hasRoomsField: boolean): string {
  const last = path.at(-1);
  if (last === undefined) return 'the map';
  const inRoom = splitAtRoom(path, hasRoomsField);
  if (inRoom) {
    const [id, rest] = inRoom;
    const room = `room ${quote(id)}`;
    if (rest.length === 0) return room;
    if (rest.length === 2 && rest[0] === 'exits' && typeof last === 'string') return `exit ${quote(last)} of ${room}`;
    return `${nameOfStep(last)} ${rest.length === 1 ? 'of' : 'in'} ${room}`;
  }
  const section = path.length === 2 && typeof last === 'string' ? SECTIONS.get(String(path[0])) : undefined;
  if (section) return `${section} ${nameOfStep(last)}`;
  return path.length === 1 ? nameOfStep(last) : `${nameOfStep(last)} of ${nameOfStep(path.at(-2)!)}`;
}
