import { isObject, type JsonObject, type JsonPath } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { countOf, quote } from '../model/text.js';
import { UserError } from '../model/user-error.js';
import type { MapSource } from '../read/source.js';
import { type Edit, editWith, refuseOver } from './editable.js';
import { RoomTable } from './room-table.js';

/** Where room ids stand in a value: `true` is one itself, and `*` is every entry of an object or list. */
type Shape = true | { [field: string]: Shape };

const CONDITION: Shape = { visited: { '*': true } };
CONDITION.not = CONDITION;
CONDITION.any = { '*': CONDITION };

const CLASSIC_MAP: Shape = { '*': { exits: { '*': true } } };
const FULL_MAP: Shape = {
  start: true,
  goal: { in: true, when: CONDITION },
  rooms: {
    '*': {
      exits: { '*': true },
      variants: { '*': { when: CONDITION } },
      hazard: { unless: CONDITION },
    },
  },
  items: { '*': { when: CONDITION, uses: { '*': { in: true, moveTo: true, when: CONDITION } } } },
};
const DETAILED_EXITS: Shape = { '*': { exits: { '*': { to: true, when: CONDITION } } } };

function referencesTo(id: string, { document, isFull }: RoomTable): JsonPath[] {
  const found: JsonPath[] = [];
  const path: string[] = [];
  const search = (value: unknown, shape: Shape): void => {
    if (shape === true) {
      if (value === id) found.push([...path]);
    } else if (isObject(value) || Array.isArray(value)) {
      for (const key of Object.keys(value)) {
        const inner = Object.hasOwn(shape, key) ? shape[key] : shape['*'];
        if (inner === undefined) continue;
        path.push(key);
        search((value as JsonObject)[key], inner);
        path.pop();
      }
    }
  };
  search(document, isFull ? FULL_MAP : CLASSIC_MAP);
  search(document, isFull ? { rooms: DETAILED_EXITS } : DETAILED_EXITS);
  return found;
}

/** Renames a room, and every reference follows. Descriptions, titles and the names of exits stay as they are. */
export function renameRoom(source: MapSource, from: string, to: string): Edit {
  const table = new RoomTable(source);
  // References in the ignored half of a repeated key would be left behind.
  refuseOver(source, ({ rule }) => rule === 'duplicate-key');
  table.checkExists(from);
  table.checkNewName(to);
  if (!table.isFull && from === 'start') {
    throw new UserError(
      'A classic map begins in the room named "start". To rename it, first make a full map with "mapkit convert".',
    );
  }
  const references = referencesTo(from, table);
  const patches = references.map((path): Patch => ({ op: 'set', path, value: to }));
  patches.push({ op: 'rename', path: table.pathOf(from), to });
  const done = [`Renamed room ${quote(from)} to ${quote(to)}, with ${countOf(references.length, 'reference')}.`];
  if (table.isFull && from === 'start' && table.document.start === undefined) {
    patches.push({ op: 'set', path: ['start'], value: to });
    done.push(`Added "start": ${quote(to)}, so that the game still begins there.`);
  }
  const adopted = referencesTo(to, table).length;
  if (adopted > 0) done.push(`The map already had ${countOf(adopted, 'reference')} to ${quote(to)}, now to this room.`);
  return editWith(source, patches, done);
}
