import { lastAtMost } from '../util/search.js';
import type { Expectation, Goal, Hazard, Puzzle, RoomType, Variant } from './generated/map.js';
import type { EndingKind, LinksByRoom } from './page-links.js';
import type { Terms } from './terms.js';

/** In place of a room index: a name that no room has. */
export const UNDEFINED_ROOM = -1;
/** In place of an exit's target: an action that stays in the room. */
export const STAY = -2;

/** In place of an exit's index: one of the map's `actions`, which belongs to no room. */
export const MAP_ACTION = -1;

/** Where an item can lie: a room's index, `UNDEFINED_ROOM`, or a holder's id. */
export type ItemPlace = number | string;

/** Values of `World.endings`. */
export const Ending = { none: 0, win: 1, lose: 2 } as const;

/** A condition, or the owner of some effects, as written. Only `semantics/` looks inside, and makes rules of it. */
export type Unlowered = object;

/** A written part with one field hidden in that way. */
type With<Part, Field extends keyof Part> = Omit<Part, Field> & {
  readonly [Key in keyof Pick<Part, Field>]: Unlowered;
};

export interface Exit {
  readonly name: string;
  /** Its place in `World.exitTargets`, or `MAP_ACTION`. */
  readonly index: number;
  /** Its place in a list of alternatives. Each of those is an exit of its own, with the same name. */
  readonly alternative: number | undefined;
  /** A room index, `UNDEFINED_ROOM` or `STAY`. */
  readonly to: number;
  /** The target as the author wrote it; undefined for an action. */
  readonly toId: string | undefined;
  /** Written as an object, not as a bare room name. */
  readonly detailed: boolean;
  readonly when: Unlowered | undefined;
  readonly blocked: string | undefined;
  readonly hidden: boolean;
  readonly unlisted: boolean;
  readonly oneWay: boolean;
  readonly puzzle: string | undefined;
  readonly effects: Unlowered;
}

export interface Room {
  readonly index: number;
  readonly id: string;
  /** The id, where the author gave no title. */
  readonly title: string;
  readonly description: string;
  readonly variants: readonly With<Variant, 'when'>[];
  readonly exits: readonly Exit[];
  readonly type: RoomType;
  readonly mustvisit: boolean;
  readonly items: readonly string[];
  readonly hazard: With<Hazard, 'unless'> | undefined;
  readonly onEnter: readonly Unlowered[];
  readonly position: readonly [x: number, y: number, z: number] | undefined;
  readonly allow: readonly string[];
}

export interface Use {
  /** The words that select it, the one to print first. `['use']` where the author gave none. */
  readonly verbs: readonly string[];
  /** The second item. */
  readonly on: string | undefined;
  readonly blocked: string | undefined;
  /** A room index or `UNDEFINED_ROOM`; undefined for anywhere. */
  readonly in: number | undefined;
  readonly when: Unlowered | undefined;
  /** A room index or `UNDEFINED_ROOM`; undefined to stay. */
  readonly moveTo: number | undefined;
  readonly effects: Unlowered;
}

export interface Item {
  readonly id: string;
  /** The id, where the author gave no title. */
  readonly title: string;
  readonly description: string | undefined;
  readonly aliases: readonly string[];
  readonly verbs: readonly string[];
  readonly variants: readonly With<Variant, 'when'>[];
  /** True of scenery and holders too. */
  readonly fixed: boolean;
  readonly scenery: boolean;
  /** Defined for a holder. */
  readonly holds: 'in' | 'on' | undefined;
  readonly contents: readonly string[];
  readonly open: Unlowered | undefined;
  readonly when: Unlowered | undefined;
  readonly blocked: string | undefined;
  readonly hidden: boolean;
  readonly uses: readonly Use[];
  /** The rooms that list it. More than one is an error; the item then lies in each until it is taken from any. */
  readonly homes: readonly number[];
  /** The holders that list it, likewise. None for a holder. */
  readonly homeHolders: readonly string[];
  /** The defined rooms of a fixed item's `alsoIn`. */
  readonly alsoIn: readonly number[];
}

export interface Counter {
  readonly id: string;
  /** The id, where the author gave no title. */
  readonly title: string;
  readonly min: number;
  readonly max: number;
  /** Within `min` and `max`, even if the author's was not. */
  readonly start: number;
  readonly show: boolean;
}

/** A puzzle's bank file: its text, or why it could not be read. */
export type Bank = { readonly text: string } | { readonly problem: string };

/**
 * A map with its defaults filled in. Rooms go by index. What analysis needs of every room is in flat arrays,
 * and `room()` builds the rest on demand, so that a million rooms cost no million objects.
 */
export interface World {
  readonly form: 'classic' | 'full';
  readonly title: string | undefined;
  readonly intro: string | undefined;
  readonly prompt: string;
  readonly sandbox: boolean;
  readonly campaign: boolean;
  /** The map has an unknown field that bears on play, so this may not be the game meant, and it gets no verdict. */
  readonly isInDoubt?: boolean;
  readonly terms?: Terms | undefined;
  /** Present for a Twine story. */
  readonly links?: LinksByRoom | undefined;
  /** Of a story, by room. Most end no game, and some show only under a condition. */
  readonly endingKinds?: ReadonlyMap<string, readonly EndingKind[]> | undefined;

  readonly roomIds: readonly string[];
  readonly startId: string;
  /** `UNDEFINED_ROOM` if the start is missing, and then nothing can be played or analysed. */
  readonly start: number;
  /** The exits of room r are those from `firstExit[r]` up to `firstExit[r + 1]`, in the order of `room(r).exits`. */
  readonly firstExit: Int32Array;
  /** By exit: a room index, `UNDEFINED_ROOM` or `STAY`. */
  readonly exitTargets: Int32Array;
  /** By exit: 1 if it has a condition or effects beyond a message, or is one of a list of alternatives. */
  readonly exitHasLogic: Uint8Array;
  /** By exit: the `directionCodeOf` its name. */
  readonly exitDirections: Uint8Array;
  /** By room: an `Ending`. */
  readonly endings: Uint8Array;
  /** By room: 1 if it is `mustvisit`. */
  readonly isRequired: Uint8Array;
  readonly requiredRooms: readonly number[];
  readonly hazardRooms: readonly number[];
  /** The rooms that have `onEnter` events. */
  readonly eventRooms: readonly number[];
  readonly puzzleExits: readonly number[];

  /** Every item that is defined, lies in a room, or a holder, is carried at first, or is given or placed. */
  readonly items: ReadonlyMap<string, Item>;
  readonly inventory: readonly string[];
  readonly goal: With<Goal, 'when'> | undefined;
  readonly canDrop: boolean;
  readonly carryLimit: number | undefined;
  readonly counters: readonly Counter[];
  /** The exits that every room has, unless it has its own of that name. */
  readonly actions: readonly Exit[];
  readonly eachTurn: readonly Unlowered[];
  readonly expectations: readonly With<Expectation, 'never' | 'possible'>[];
  readonly puzzles: ReadonlyMap<string, Puzzle>;
  /** By the path that the map gives. */
  readonly banks: ReadonlyMap<string, Bank>;

  /** The index of a room, or `UNDEFINED_ROOM`. */
  indexOf(id: string): number;
  room(index: number): Room;
}

/** Whether the game can be won at all in principle: it has a win room or a goal. */
export function hasWayToWin(world: World): boolean {
  return world.goal !== undefined || world.endings.includes(Ending.win);
}

/** The room or holder of that id. A room comes first, though a map in which they share an id has an error. */
export function placeNamed(world: World, id: string): ItemPlace {
  const room = world.indexOf(id);
  return room === UNDEFINED_ROOM && world.items.get(id)?.holds ? id : room;
}

/** Every room in order. Prefer the flat arrays where a map may be huge. */
export function* roomsOf(world: World): Generator<Room> {
  for (let index = 0; index < world.roomIds.length; index++) yield world.room(index);
}

/** The room that an exit, given by its index, leaves from. */
export function roomOfExit(world: World, exit: number): number {
  return lastAtMost(world.firstExit, exit);
}

export function exitAt(world: World, exit: number): Exit {
  const room = roomOfExit(world, exit);
  return world.room(room).exits[exit - world.firstExit[room]!]!;
}

/** A list of alternatives counts as one. */
export function countExits(world: World): number {
  const { exitHasLogic } = world;
  let count = exitHasLogic.length;
  for (let exit = exitHasLogic.indexOf(1); exit !== -1; exit = exitHasLogic.indexOf(1, exit + 1))
    if (exitAt(world, exit).alternative) count--;
  return count;
}

export function winRooms({ endings }: World): number[] {
  const rooms: number[] = [];
  for (let room = endings.indexOf(Ending.win); room !== -1; room = endings.indexOf(Ending.win, room + 1))
    rooms.push(room);
  return rooms;
}
