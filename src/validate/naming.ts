// How rules name rooms and exits, so that every message reads alike.

import type { Exit, World } from '../model/world.js';
import { quote } from '../util/text.js';

export const idsOf = (world: World, rooms: readonly number[]): string[] => rooms.map((room) => world.roomIds[room]!);

/** `"hall"`. */
export const quoteRoom = (world: World, room: number): string => quote(world.roomIds[room]!);

/** `exit "north" of "hall"`. */
export const nameExit = (world: World, room: number, exit: Exit): string =>
  `exit ${quote(exit.name)} of ${quoteRoom(world, room)}`;
