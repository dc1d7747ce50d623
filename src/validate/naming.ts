// How rules name rooms and exits, so that every message reads alike.

import { type Exit, MAP_ACTION, type World } from '../model/world.js';
import { quote } from '../util/text.js';

export const idsOf = (world: World, rooms: readonly number[]): string[] => rooms.map((room) => world.roomIds[room]!);

/** `"hall"`. */
export const quoteRoom = (world: World, room: number): string => quote(world.roomIds[room]!);

/** `the flag "lit"`, or what it stands for in the author's terms. */
export function nameFlag({ terms }: World, flag: string): string {
  if (!terms) return `the flag ${quote(flag)}`;
  return terms.isTask(flag) ? `task ${quote(flag)}` : 'a chain of tasks';
}

/** `set` or `clear`, to follow the flag's name and "is". */
export function wordFlagState({ terms }: World, flag: string, isSet: boolean): string {
  if (!terms) return isSet ? 'set' : 'clear';
  if (terms.isTask(flag)) return isSet ? 'done' : 'still to do';
  return isSet ? 'under way' : 'finished';
}

/** `exit "north" of "hall"` or `action "wait"`. */
export function nameExit(world: World, room: number, { name, index }: Exit): string {
  return index === MAP_ACTION ? `action ${quote(name)}` : `exit ${quote(name)} of ${quoteRoom(world, room)}`;
}
