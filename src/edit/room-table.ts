import type { MapSource } from '../formats/source.js';
import { isObject, type JsonObject, type JsonPath, valueAt } from '../model/document.js';
import { suggest } from '../util/suggest.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { editableDocument } from './editable.js';

/** The rooms of a map as they are written. It may be a draft, so nothing in it is sure to have the right type. */
export class WrittenRooms {
  readonly document: JsonObject;
  readonly isFull: boolean;
  readonly rooms: JsonObject;

  constructor(source: MapSource) {
    this.document = editableDocument(source);
    this.isFull = source.format === 'mapkit';
    const rooms = this.isFull ? (this.document.rooms ?? {}) : this.document;
    if (!isObject(rooms)) throw new UserError('The field "rooms" must be an object of rooms. Mend that first.', 1);
    this.rooms = rooms;
  }

  pathOf(id: string, ...rest: JsonPath): JsonPath {
    return this.isFull ? ['rooms', id, ...rest] : [id, ...rest];
  }

  has(id: string): boolean {
    return Object.hasOwn(this.rooms, id) && !(id === '$schema' && typeof this.rooms[id] === 'string');
  }

  checkExists(id: string): void {
    if (this.has(id)) return;
    const likely = suggest(id, Object.keys(this.rooms));
    const hint = likely === undefined ? '' : ` Did you mean ${quote(likely)}?`;
    throw new UserError(`The map has no room ${quote(id)}.${hint}`);
  }

  checkNewName(id: string): void {
    if (id.trim() === '') throw new UserError('A room needs a name that is not blank.');
    if (Object.hasOwn(this.rooms, id)) throw new UserError(`The map already has a room ${quote(id)}.`);
    if (this.isFull && valueAt(this.document, ['items', id, 'holds']) !== undefined)
      throw new UserError(`The map already has a holder ${quote(id)}, and a room cannot share its name.`);
  }

  room(id: string): JsonObject {
    this.checkExists(id);
    const room = this.rooms[id];
    if (!isObject(room)) throw new UserError(`Room ${quote(id)} must be an object of fields. Mend that first.`, 1);
    return room;
  }

  exitsOf(id: string): JsonObject {
    const exits = valueAt(this.room(id), ['exits']) ?? {};
    if (!isObject(exits)) throw new UserError(`The exits of room ${quote(id)} must be an object. Mend that first.`, 1);
    return exits;
  }
}
