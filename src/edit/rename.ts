import type { MapSource } from '../formats/source.js';
import { type JsonObject, valueAt } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { eachWrittenName, type NameKind, type WrittenName } from '../semantics/written-names.js';
import { suggest } from '../util/suggest.js';
import { capitalise, countOf, listOf, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { type Edit, editWith, refuseOver } from './editable.js';
import { type AsPlayed, findName } from './find-name.js';
import { WrittenRooms } from './room-table.js';

export type RenamedKind = Exclude<NameKind, 'place'>;

export interface Renaming {
  readonly from: string;
  readonly to: string;
  /** The default is the room of that name, or else the one thing that has it. */
  readonly kind?: RenamedKind | undefined;
}

const OTHER_KINDS = ['item', 'flag', 'counter'] as const;

const oneOf = (kind: RenamedKind): string => `${kind === 'item' ? 'an' : 'a'} ${kind}`;

/** The key under the map's own `items` or `counters`. */
const isDefinition = ({ path, as }: WrittenName): boolean => as === 'key' && path.length === 2;

/** Braces in a text are only braces, unless a counter has that name. */
const has = (places: readonly WrittenName[], kind: RenamedKind): boolean =>
  places.some((place) => place.kind === kind && place.as !== 'placeholder');

function refuseMissing(table: WrittenRooms, { from, kind }: Renaming): never {
  const names = new Set(kind ? [] : Object.keys(table.rooms));
  const kinds = new Set<string>([kind ?? 'room']);
  eachWrittenName(table.document, table.isFull, (written) => {
    if (written.as === 'placeholder' || !OTHER_KINDS.some((other) => other === written.kind)) return;
    if (kind === undefined) kinds.add(written.kind);
    if (kinds.has(written.kind)) names.add(written.name);
  });
  const likely = suggest(from, names);
  const what = listOf(
    ['room', ...OTHER_KINDS].filter((each) => kinds.has(each)),
    'or',
  );
  throw new UserError(`The map has no ${what} ${quote(from)}.${likely ? ` Did you mean ${quote(likely)}?` : ''}`);
}

function kindMeant(table: WrittenRooms, renaming: Renaming, places: readonly WrittenName[]): RenamedKind {
  const { from, kind } = renaming;
  if (kind === 'room' || (kind === undefined && table.has(from))) return 'room';
  const kinds = OTHER_KINDS.filter((each) => table.isFull && (kind ?? each) === each && has(places, each));
  if (kinds.length <= 1) return kinds[0] ?? refuseMissing(table, renaming);
  const flags = kinds.map((each) => `--${each}`);
  throw new UserError(
    `${quote(from)} is ${listOf(kinds.map(oneOf))}. Say which to rename, with ${listOf(flags, 'or')}.`,
  );
}

const isHolder = (played: JsonObject, id: string): boolean => valueAt(played, ['items', id, 'holds']) !== undefined;

/** In a `lying` or a `place`, a name is that of a room if there is one, and otherwise that of an item. */
function namesOfKind(table: WrittenRooms, kind: RenamedKind, places: readonly WrittenName[]): WrittenName[] {
  return places.filter(({ kind: written, name }) =>
    written === 'place' ? kind === (table.has(name) ? 'room' : 'item') : kind === written,
  );
}

function checkRoomName(table: WrittenRooms, { from, to }: Renaming): void {
  table.checkExists(from);
  table.checkNewName(to);
  if (!table.isFull && from === 'start') {
    throw new UserError(
      'A classic map begins in the room named "start". To rename it, first make a full map with "mapkit convert".',
    );
  }
}

/** Any use of the new name is a clash, since two things would become one. */
function checkOtherName(kind: RenamedKind, to: string, taken: readonly WrittenName[]): void {
  if (to.trim() === '') throw new UserError(`${capitalise(oneOf(kind))} needs a name that is not blank.`);
  if (has(taken, kind)) throw new UserError(`The map already uses ${quote(to)} for ${oneOf(kind)}.`);
  if (kind === 'counter' && /[{}]/.test(to))
    throw new UserError('A counter needs a name without braces, so that a text can show it.');
}

function respelling(document: JsonObject, { name, path, as }: WrittenName, to: string): Patch {
  if (as === 'key') return { op: 'rename', path, to };
  const value = as === 'value' ? to : String(valueAt(document, path)).replaceAll(`{${name}}`, () => `{${to}}`);
  return { op: 'set', path, value };
}

/**
 * Renames a room, an item, a flag or a counter, and every reference follows. Descriptions, titles and the names of
 * exits stay as they are, but for a counter's name in braces.
 */
export function rename(source: MapSource, renaming: Renaming, asPlayed: AsPlayed): Edit {
  const { from, to } = renaming;
  const table = new WrittenRooms(source);
  // References in the ignored half of a repeated key would be left behind.
  refuseOver(source, ({ rule }) => rule === 'duplicate-key');
  // The reader builds a world only of a map that it has found sound.
  const played = source.world ? table.document : asPlayed(table.document);
  const standIns = played === table.document ? undefined : asPlayed;
  const [namesakes, taken] = [findName(from, table, standIns), findName(to, table, standIns)];
  const kind = kindMeant(table, renaming, namesakes);
  const places = namesOfKind(table, kind, namesakes);
  if (kind === 'room') checkRoomName(table, renaming);
  else checkOtherName(kind, to, taken);
  const isPlace =
    kind === 'room' || (kind === 'item' && isHolder(played, from)) || places.some((at) => at.kind === 'place');
  if (kind === 'item' && isPlace && table.has(to))
    throw new UserError(`The map already has a room ${quote(to)}, and a holder cannot share its name.`);

  const patches = places.map((place) => respelling(table.document, place, to));
  const references = countOf(places.filter((place) => !isDefinition(place)).length, 'reference');
  const done = [`Renamed ${kind} ${quote(from)} to ${quote(to)}, with ${references}.`];
  if (kind === 'room') patches.push({ op: 'rename', path: table.pathOf(from), to });
  if (kind === 'room' && table.isFull && from === 'start' && valueAt(played, ['start']) === undefined) {
    patches.push({ op: 'set', path: ['start'], value: to });
    done.push(`Added "start": ${quote(to)}, so that the game still begins there.`);
  }
  const adopted = taken.filter((place) => place.kind === kind || (isPlace && place.kind === 'place')).length;
  if (adopted > 0)
    done.push(`The map already had ${countOf(adopted, 'reference')} to ${quote(to)}, now to this ${kind}.`);
  for (const other of renaming.kind === undefined && table.isFull ? OTHER_KINDS : []) {
    if (other !== kind && has(namesakes, other))
      done.push(`The ${other} ${quote(from)} keeps its name; --${other} renames that.`);
  }
  return editWith(source, patches, done);
}
