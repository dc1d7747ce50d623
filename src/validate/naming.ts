// How rules name rooms and exits, so that every message reads alike.

import { type Exit, MAP_ACTION, type World } from '../model/world.js';
import { quote } from '../util/text.js';

export const idsOf = (world: World, rooms: readonly number[]): string[] => rooms.map((room) => world.roomIds[room]!);

/** `"hall"`. */
export const quoteRoom = (world: World, room: number): string => quote(world.roomIds[room]!);

/** `exit "north" of "hall"` or `action "wait"`. */
export function nameExit(world: World, room: number, { name, index }: Exit): string {
  return index === MAP_ACTION ? `action ${quote(name)}` : `exit ${quote(name)} of ${quoteRoom(world, room)}`;
}
