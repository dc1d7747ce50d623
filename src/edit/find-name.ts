// Every place where a map's text has a name, in a draft too.
import { isObject, type JsonObject, type JsonPath, pointerOf } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { patched } from '../model/patch.js';
import { eachWrittenName, isName, type WrittenName } from '../semantics/written-names.js';
import type { WrittenRooms } from './room-table.js';

/** A document with a stand-in for each part that does not fit the schema. Itself, if it needs none. */
export type AsPlayed = (document: JsonObject) => JsonObject;

type Spot = Pick<WrittenName, 'path' | 'as'>;

/** Every place where a document has this name, whatever it means there. Inner places come first. */
function spotsOf(name: string, document: JsonObject): Spot[] {
  const found: Spot[] = [];
  const pending: [unknown, JsonPath][] = [[document, []]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [owner, path] = next;
    for (const [key, value] of Object.entries(owner as JsonObject)) {
      if (path.length === 0 && key === 'mapkit') continue;
      if (key === name && path.length > 0 && isObject(owner)) found.push({ path: [...path, key], as: 'key' });
      if (isObject(value) || Array.isArray(value)) pending.push([value, [...path, key]]);
      else if (isName(value) && String(value) === name) found.push({ path: [...path, key], as: 'value' });
      else if (typeof value === 'string' && value.includes(`{${name}}`))
        found.push({ path: [...path, key], as: 'placeholder' });
    }
  }
  return found.reverse();
}

function marking({ path, as }: Spot, mark: string): Patch {
  return as === 'key'
    ? { op: 'rename', path, to: mark }
    : { op: 'set', path, value: as === 'value' ? mark : `{${mark}}` };
}

/**
 * The places that only a stand-in gives a meaning, such as one under a misspelt field. Each gets a mark in place of
 * the name, and those count whose marks are played as names.
 */
function throughStandIns(name: string, { document, isFull }: WrittenRooms, asPlayed: AsPlayed): WrittenName[] {
  const spots = spotsOf(name, document);
  const found: WrittenName[] = [];
  // Keys are marked apart, since one may be a field of the same name, which then hides what is under it.
  for (const areKeys of [false, true]) {
    const some = spots.filter(({ as }) => (as === 'key') === areKeys);
    if (some.length === 0) continue;
    const marks = new Map(some.map((spot, index) => [`\0${index}\0`, spot]));
    const patches = [...marks].map(([mark, spot]) => marking(spot, mark));
    eachWrittenName(asPlayed(patched(document, patches)), isFull, ({ kind, name: mark, as }) => {
      const spot = marks.get(mark);
      if (spot?.as === as) found.push({ ...spot, kind, name });
    });
  }
  return found;
}

/** Each place once, whatever kind of thing it names. `asPlayed` is needed only for a map that has stand-ins. */
export function findName(name: string, table: WrittenRooms, asPlayed: AsPlayed | undefined): WrittenName[] {
  const found = asPlayed ? throughStandIns(name, table, asPlayed) : [];
  eachWrittenName(table.document, table.isFull, (written) => {
    if (written.name === name) found.push({ ...written, path: [...written.path] });
  });
  return [...new Map(found.map((written) => [`${written.as} ${pointerOf(written.path)}`, written])).values()];
}
