// Small edits to a map. Each gives the new text, or throws a `UserError` that says why not.

import type { MapSource } from '../formats/source.js';
import { directionOf, oppositeOf, spellLike } from '../model/directions.js';
import { isObject, type JsonObject, valueAt } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { quote, quoteList } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { type Edit, editWith } from './editable.js';
import { WrittenRooms } from './room-table.js';

export interface LinkOptions {
  /** Make no way back. */
  readonly oneWay?: boolean | undefined;
  /** The name of the way back, which is needed where the exit is not a direction. */
  readonly back?: string | undefined;
}

export type RoomMarking = 'win' | 'lose' | 'normal' | 'mustvisit' | 'optional';

const MARKS: Record<RoomMarking, readonly [field: string, value: string | boolean, meaning: string]> = {
  win: ['roomtype', 'win', 'wins the game'],
  lose: ['roomtype', 'lose', 'loses the game'],
  normal: ['roomtype', 'normal', 'does not end the game'],
  mustvisit: ['mustvisit', true, 'must be visited'],
  optional: ['mustvisit', false, 'need not be visited'],
};

const endsGame = ({ roomtype }: JsonObject): boolean => roomtype === 'win' || roomtype === 'lose';

/** Whether a room has this exit already, under any spelling. Refuses if that name leads somewhere else. */
function hasExit(table: WrittenRooms, id: string, name: string, to: string, advice: string): boolean {
  const exits = table.exitsOf(id);
  const direction = directionOf(name);
  const same = Object.hasOwn(exits, name)
    ? name
    : Object.keys(exits).find((other) => direction !== undefined && directionOf(other) === direction);
  if (same === undefined) return false;
  const targets = [exits[same]].flat().map((exit) => (isObject(exit) ? exit.to : exit));
  if (targets.includes(to)) return true;
  const named = [...new Set(targets.filter((target) => typeof target === 'string'))];
  const leads = named.length > 0 ? `, to ${quoteList(named, 'or')}` : '';
  throw new UserError(`Room ${quote(id)} already has an exit ${quote(same)}${leads}. ${advice}`);
}

/** A direction, spelt as the map spells its others; any other name as it is. */
function spellForMap(table: WrittenRooms, name: string): string {
  const direction = directionOf(name);
  if (direction === undefined) return name;
  for (const id in table.rooms) {
    const exits = valueAt(table.rooms[id], ['exits']);
    // "up" and "in" look the same whether a map uses whole words or letters.
    const model = Object.keys(isObject(exits) ? exits : {}).find(
      (exit) => directionOf(exit) && !/^(in|out)$/i.test(exit),
    );
    if (model !== undefined) return spellLike(direction, model);
  }
  return name.length <= 2 ? direction : name;
}

function wayBackOf(table: WrittenRooms, name: string, to: string, { oneWay, back }: LinkOptions): string | undefined {
  if (back !== undefined) return spellForMap(table, back);
  // The exits of a room that ends the game lead nowhere.
  if (oneWay || (table.has(to) && endsGame(table.room(to)))) return undefined;
  const direction = directionOf(name);
  if (direction) return spellLike(oppositeOf(direction), name);
  if (directionOf(to) && !table.has(to)) {
    throw new UserError(`The direction comes before the room: write ${quote(to)} and then ${quote(name)}.`);
  }
  throw new UserError(`${quote(name)} has no opposite for the way back. Name one with --back, or add --one-way.`);
}

function newRoom({ isFull }: WrittenRooms, exits: JsonObject): JsonObject {
  return { description: '', exits, ...(!isFull && { roomtype: 'normal', mustvisit: false }) };
}

/** Adds an exit, the way back, and the room that it leads to if that is new. What is there already stays. */
export function linkRooms(source: MapSource, from: string, exit: string, to: string, options: LinkOptions = {}): Edit {
  const table = new WrittenRooms(source);
  const isNew = !table.has(to);
  if (isNew) table.checkNewName(to);
  if (exit.trim() === '' || options.back?.trim() === '') throw new UserError('An exit needs a name that is not blank.');
  const name = spellForMap(table, exit);
  const isThere = hasExit(table, from, name, to, 'Choose another direction.');
  const back = wayBackOf(table, name, to, options);
  if (from === to && back === name) throw new UserError('The way back needs another name than the exit.');
  const patches: Patch[] = [];
  const done: string[] = isNew ? [`Added room ${quote(to)}.`] : [];
  const added: [room: string, exit: string][] = [];
  const say = (id: string, label: string, target: string): void => {
    added.push([id, label]);
    done.push(`Added exit ${quote(label)} from ${quote(id)} to ${quote(target)}.`);
  };

  if (!isThere) {
    const value = options.oneWay && table.isFull ? { to, oneWay: true } : to;
    patches.push({ op: 'set', path: table.pathOf(from, 'exits', name), value });
    say(from, name, to);
  }
  if (isNew) {
    patches.push({ op: 'set', path: table.pathOf(to), value: newRoom(table, back ? { [back]: from } : {}) });
    if (back) say(to, back, from);
  } else if (back && !hasExit(table, to, back, from, 'Name another way back with --back, or add --one-way.')) {
    patches.push({ op: 'set', path: table.pathOf(to, 'exits', back), value: from });
    say(to, back, from);
  }
  for (const [id, label] of added) {
    if (table.isFull && valueAt(table.document, ['actions', label]) !== undefined)
      done.push(`In ${quote(id)}, that exit replaces the map's action ${quote(label)}.`);
  }
  const ending = isThere ? undefined : [from, to].find((id) => table.has(id) && endsGame(table.room(id)));
  if (ending === from) done.push(`Room ${quote(from)} ends the game, so no player can use its exits.`);
  else if (ending === to && !back && !options.oneWay)
    done.push(`Room ${quote(to)} ends the game, so it needs no way back.`);
  return editWith(source, patches, done);
}

export function describeRoom(source: MapSource, id: string, description: string): Edit {
  const table = new WrittenRooms(source);
  if (table.room(id).description === description) return editWith(source, [], []);
  const patch: Patch = { op: 'set', path: table.pathOf(id, 'description'), value: description };
  return editWith(source, [patch], [`Changed the description of room ${quote(id)}.`]);
}

export function markRoom(source: MapSource, id: string, mark: RoomMarking): Edit {
  const table = new WrittenRooms(source);
  const [field, value, meaning] = MARKS[mark];
  if (table.room(id)[field] === value) return editWith(source, [], []);
  return editWith(source, [{ op: 'set', path: table.pathOf(id, field), value }], [`Room ${quote(id)} now ${meaning}.`]);
}
