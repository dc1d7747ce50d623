import { quoteList } from '../../util/text.js';
import type { Guesses } from '../shared/guess.js';
import {
  type ImportedExit,
  type ImportedMap,
  type ImportedRoom,
  type MapView,
  mapOf,
  nameOfTarget,
} from '../shared/imported-map.js';
import { type Field, fieldsOf, findField, isTrue, nameOf, textOf, wordOf } from '../shared/value.js';
import { type RoomCandidate, roomNameOf } from './room-candidates.js';
import { markVillain, readRoomFacts } from './room-facts.js';
import type { ConfirmedExit, RoomTable } from './room-table.js';
import { directionIn, EXITS, ITEMS, LOCKS } from './vocabulary.js';

/** What a room of a data file says that may be a rule. */
export interface WrittenRoom {
  readonly unread: Field[];
  /** The fields that list its items. */
  readonly items: readonly Field[];
  readonly exits: ReadonlyMap<ImportedExit, ConfirmedExit>;
  /** The records among its exits that lead to no room. */
  readonly actions: readonly Field[];
}

function exitOf(passage: ConfirmedExit, rooms: ReadonlyMap<RoomCandidate, ImportedRoom>): ImportedExit {
  const { labelAt, target } = passage;
  const to = (passage.to && rooms.get(passage.to)) ?? nameOf(target)!;
  const label = passage.label ?? nameOfTarget(to);
  const at = target.kind === 'scalar' ? target.at : labelAt;
  return { label, labelAt, at, to };
}

function roomOf(entry: RoomCandidate, { scheme }: RoomTable): ImportedRoom {
  const { at, body } = entry;
  const title = textOf(entry.name?.value);
  const description =
    body.kind === 'list' && body.items.length % 2 === 1 && body.items.length > 4 ? textOf(body.items[0]) : undefined;
  return { name: roomNameOf(entry, scheme.callOf(entry)), at, body, title, description, exits: [], items: [] };
}

function idleMembersOf(field: Field, passages: readonly ConfirmedExit[]): Field[] {
  const { key, value } = field;
  const leading = new Set(
    passages.flatMap((one) => one.members.filter((member) => member.field === key).map(({ member }) => member)),
  );
  const isLone = directionIn(key) !== undefined || passages.some((one) => one.field === key && one.label === key);
  const members = isLone
    ? passages.some((one) => one.members.some((member) => member.field === key))
      ? []
      : [field]
    : value.kind === 'list'
      ? value.items.filter((member) => !leading.has(member)).map((member) => ({ ...field, value: member }))
      : fieldsOf(value).filter((member) => !leading.has(member.key));
  return members.filter((member) => member.value.kind === 'table' && member.value.fields.size > 0);
}

/**
 * Makes an imported map of the rooms, with their exits and what else they say of themselves. The fields that pass
 * `isRule`, the details of exits and the actions are left in `written` for the caller to read.
 */
export function importRooms(
  table: RoomTable,
  isRule: (field: Field) => boolean,
): { readonly map: ImportedMap; readonly written: ReadonlyMap<ImportedRoom, WrittenRoom> } {
  const rooms = new Map([...table.passages.keys()].map((entry) => [entry, roomOf(entry, table)]));
  let byName: Map<string | undefined, ImportedRoom> | undefined;
  const resolve: ImportedMap['resolve'] = (name) => {
    const entry = table.scheme.find(name);
    byName ??= new Map(
      [...rooms]
        .toReversed()
        .flatMap(([{ key, id }, room]) => [key, nameOf(id?.value), room.name].map((call) => [call, room] as const)),
    );
    return (entry && rooms.get(entry)) ?? byName.get(name) ?? name;
  };
  const map = mapOf([...rooms.values()], resolve);
  const written = new Map<ImportedRoom, WrittenRoom>();
  for (const [entry, room] of rooms) {
    const passages = table.passages.get(entry)!;
    room.exits = passages.map((passage) => exitOf(passage, rooms));
    const isExit = ({ key }: Field): boolean =>
      directionIn(key) !== undefined ||
      (passages.some(({ members }) => members.some(({ field }) => field === key)) && !LOCKS.test(key)) ||
      (EXITS.test(wordOf(key)) && passages.length === 0);
    const isFact = (field: Field): boolean =>
      (field !== entry.id || (field.key === 'key' && textOf(field.value) !== room.name)) &&
      field !== entry.name &&
      !isExit(field);
    const marksStart = findField(entry.fields, [/^(is)?(start|starting|initial)(room)?$/], isTrue);
    if (marksStart) map.start ??= { room, at: marksStart.keyAt, reason: 'which is marked as the start' };
    const facts = entry.fields.filter((field) => field !== marksStart && isFact(field));
    const rules = facts.filter((field) => isRule(field));
    const own = readRoomFacts(
      facts.filter((field) => !rules.includes(field)),
      room,
      map,
    );
    for (const field of rules) markVillain(field, room);
    const isList = (field: Field): boolean =>
      !LOCKS.test(field.key) && !/^doors?$/i.test(field.key) && (isExit(field) || EXITS.test(wordOf(field.key)));
    written.set(room, {
      unread: [...own, ...rules].filter((field) => !isList(field)),
      items: facts.filter(({ key }) => ITEMS.test(wordOf(key))),
      exits: new Map(room.exits.map((exit, index) => [exit, passages[index]!])),
      actions: entry.fields.filter(isList).flatMap((field) => idleMembersOf(field, passages)),
    });
  }
  return { map, written };
}

/** Tells of the fields that meant nothing, but not of one that has since turned out to be an item or a lock. */
export function* noteUnread(map: MapView, where: string, unread: readonly Field[]): Guesses {
  const used = new Set(map.rooms.flatMap(({ items, lock }) => [lock?.at, ...items.map(({ at }) => at)]));
  const usedKeys = new Set(unread.filter(({ value }) => used.has(value.at)).map(({ key }) => key));
  const isEmpty = ({ value }: Field): boolean =>
    value.kind === 'scalar'
      ? !value.value
      : value.kind === 'list'
        ? value.items.length === 0
        : value.kind === 'table' && value.fields.size === 0;
  const keys = [
    ...new Set(unread.filter((field) => !isEmpty(field) && !usedKeys.has(field.key)).map(({ key }) => key)),
  ];
  if (keys.length > 0) yield `Left out ${quoteList(keys, 'and', 12)} ${where}.`;
}
