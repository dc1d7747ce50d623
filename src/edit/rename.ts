import type { MapSource } from '../formats/source.js';
import { isObject, type JsonObject, type JsonPath, pointerOf, valueAt } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { patched } from '../model/patch.js';
import { eachRoomReference, isName } from '../semantics/room-references.js';
import { countOf, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { type Edit, editWith, refuseOver } from './editable.js';
import { WrittenRooms } from './room-table.js';

/** A document with a stand-in for each part that does not fit the schema. Itself, if it needs none. */
export type AsPlayed = (document: JsonObject) => JsonObject;

/** Every place where a document has this name as a value, whatever it means there. */
function mentionsOf(id: string, document: JsonObject): JsonPath[] {
  const found: JsonPath[] = [];
  const pending: [unknown, JsonPath][] = [[document, []]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [holder, path] = next;
    for (const [key, value] of Object.entries(holder as JsonObject)) {
      if (isName(value) && String(value) === id) found.push([...path, key]);
      else if (isObject(value) || Array.isArray(value)) pending.push([value, [...path, key]]);
    }
  }
  return found;
}

/**
 * The references that only a stand-in makes, such as one under a misspelt field. Each mention gets a mark in place
 * of the name, and those count whose marks are played as references.
 */
function standInReferencesTo(id: string, { document, isFull }: WrittenRooms, asPlayed: AsPlayed): JsonPath[] {
  const mentions = mentionsOf(id, document).filter((path) => pointerOf(path) !== pointerOf(['mapkit']));
  const marks = new Map(mentions.map((path, index) => [`\0${index}\0${id}`, path]));
  const marking = [...marks].map(([value, path]): Patch => ({ op: 'set', path, value }));
  const found: JsonPath[] = [];
  eachRoomReference(asPlayed(patched(document, marking)), isFull, (mark) => {
    if (marks.has(mark)) found.push(marks.get(mark)!);
  });
  return found;
}

function referencesTo(id: string, table: WrittenRooms, asPlayed: AsPlayed | undefined): JsonPath[] {
  const found = asPlayed ? standInReferencesTo(id, table, asPlayed) : [];
  eachRoomReference(table.document, table.isFull, (name, path) => {
    if (name === id) found.push([...path]);
  });
  return [...new Map(found.map((path) => [pointerOf(path), path])).values()];
}

/** Renames a room, and every reference follows. Descriptions, titles and the names of exits stay as they are. */
export function renameRoom(source: MapSource, from: string, to: string, asPlayed: AsPlayed): Edit {
  const table = new WrittenRooms(source);
  // References in the ignored half of a repeated key would be left behind.
  refuseOver(source, ({ rule }) => rule === 'duplicate-key');
  table.checkExists(from);
  table.checkNewName(to);
  if (!table.isFull && from === 'start') {
    throw new UserError(
      'A classic map begins in the room named "start". To rename it, first make a full map with "mapkit convert".',
    );
  }
  // The reader builds a world only of a map that it has found sound.
  const played = source.world ? table.document : asPlayed(table.document);
  const standIns = played === table.document ? undefined : asPlayed;
  const references = referencesTo(from, table, standIns);
  const patches = references.map((path): Patch => ({ op: 'set', path, value: to }));
  patches.push({ op: 'rename', path: table.pathOf(from), to });
  const done = [`Renamed room ${quote(from)} to ${quote(to)}, with ${countOf(references.length, 'reference')}.`];
  if (table.isFull && from === 'start' && valueAt(played, ['start']) === undefined) {
    patches.push({ op: 'set', path: ['start'], value: to });
    done.push(`Added "start": ${quote(to)}, so that the game still begins there.`);
  }
  const adopted = referencesTo(to, table, standIns).length;
  if (adopted > 0) done.push(`The map already had ${countOf(adopted, 'reference')} to ${quote(to)}, now to this room.`);
  return editWith(source, patches, done);
}
