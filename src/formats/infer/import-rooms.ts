import { quote, quoteList } from '../../util/text.js';
import { decide, type Guesses } from '../shared/guess.js';
import {
  type ImportedExit,
  type ImportedMap,
  type ImportedRoom,
  type MapView,
  mapOf,
  nameOfTarget,
  type RoomView,
} from '../shared/imported-map.js';
import { type Field, fieldsOf, findField, isTrue, nameOf, type Origin, textOf, wordOf } from '../shared/value.js';
import { actionsIn, endingOf } from './actions.js';
import { itemsIn, lockIn } from './items.js';
import { type RoomCandidate, roomNameOf } from './room-candidates.js';
import { markVillain, readRoomFacts } from './room-facts.js';
import type { ConfirmedExit, RoomTable } from './room-table.js';
import { directionIn, EXITS, HIDDEN, ITEMS, KEY, LABEL, LOCKS, VAGUE_TARGET } from './vocabulary.js';

/** What the rooms say that was not understood. */
export interface Leftovers {
  /** The fields of rooms that meant nothing. */
  readonly unread: readonly Field[];
  /** For each room, what else it says that is not followed: idle actions, the effects of exits, the insides of items. */
  readonly asides: ReadonlyMap<RoomView, readonly Field[]>;
}

/** What a room of a data file says that may be a rule. */
export interface WrittenRoom {
  readonly unread: Field[];
  /** The fields that list its items. */
  readonly items: readonly Field[];
  readonly exits: ReadonlyMap<ImportedExit, ConfirmedExit>;
  /** The records among its exits that lead to no room. */
  readonly actions: readonly Field[];
}

/** A room that was given the item of an exit that leads there. */
type Gift = { readonly room: RoomView; readonly at: Origin };

function exitOf(passage: ConfirmedExit, rooms: ReadonlyMap<RoomCandidate, ImportedRoom>, gifts: Gift[]): ImportedExit {
  const { labelAt, target, details } = passage;
  const to = (passage.to && rooms.get(passage.to)) ?? nameOf(target)!;
  const label = passage.label ?? nameOfTarget(to);
  const at = target.kind === 'scalar' ? target.at : labelAt;
  if (details.length === 0) return { label, labelAt, at, to };
  const isLocked = details.some(({ key }) => /lock/.test(wordOf(key)));
  // Beside a choice, a bare `key` is the one to press.
  const lock = lockIn(
    details.filter(({ key, value }) => isLocked || key !== 'key' || (textOf(value)?.length ?? 0) > 1),
  );
  const gift = findField(details, [/^item$/]);
  if (gift && typeof to !== 'string' && to.items.length === 0) {
    to.items = itemsIn(gift.value);
    if (to.items.length > 0) gifts.push({ room: to, at: gift.keyAt });
  }
  return { label, labelAt, at, to, lock: lock?.need, hidden: findField(details, [HIDDEN], isTrue) !== undefined };
}

/** Whether a detail of an exit is neither what it is called nor what it asks for. */
function isEffect({ key }: Field): boolean {
  return ![KEY, LOCKS, ...LABEL, ...VAGUE_TARGET].some((known) => known.test(wordOf(key)));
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
 * Makes an imported map of the rooms, with their exits and what else they say of themselves. With `isRule`, those
 * fields, the details of exits and the actions are left in `written` for the caller to read.
 */
export function importRooms(
  table: RoomTable,
  isRule?: (field: Field) => boolean,
): Leftovers & { readonly map: ImportedMap; readonly written: ReadonlyMap<ImportedRoom, WrittenRoom> } {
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
  const gifts: Gift[] = [];
  const unread: Field[] = [];
  const asides = new Map<ImportedRoom, Field[]>();
  const written = new Map<ImportedRoom, WrittenRoom>();
  const idleActions = new Set<string>();
  for (const [entry, room] of rooms) {
    const passages = table.passages.get(entry)!;
    room.exits = passages.map((passage) => exitOf(isRule ? { ...passage, details: [] } : passage, rooms, gifts));
    const idle = passages.flatMap(({ details }) => details.filter(isEffect));
    const labels = new Set(room.exits.map(({ label }) => label));
    for (const action of actionsIn(isRule ? [] : entry.fields).filter(({ label }) => !labels.has(label))) {
      const ending = endingOf(action, room);
      if (ending) map.rooms.push(ending);
      else {
        idleActions.add(action.label);
        for (const field of action.fields) idle.push(field);
      }
    }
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
    const rules = facts.filter((field) => isRule?.(field));
    const own = readRoomFacts(
      facts.filter((field) => !rules.includes(field)),
      room,
      map,
    );
    if (isRule) {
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
    for (const field of own) unread.push(field);
    asides.set(
      room,
      idle.concat(
        own,
        facts.filter(({ key }) => ITEMS.test(wordOf(key))),
      ),
    );
  }
  if (idleActions.size > 0) map.notes.push(`Left out actions that lead to no room: ${quoteList([...idleActions])}.`);
  if (gifts.length > 0) {
    decide(map, {
      id: 'exit-items',
      at: gifts[0]!.at,
      evidence: `${quote(gifts[0]!.room.items[0]!.name)} is on an exit to ${quote(gifts[0]!.room.name)}`,
      note: (grounds) => `The "item" on an exit is taken to lie in the room that it leads to: ${grounds}.`,
    });
  }
  return { map, unread, asides, written };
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
