// What was made of a foreign file, before it is a map: names are not yet ids, and guesses can still be overruled.
import type { Finding } from '../../model/finding.js';
import type { Origin, Value } from './value.js';

export interface Named {
  readonly name: string;
  readonly at: Origin;
}

/** The inventories that have between `least` and `most` items, all of `has` and none of `lacks`. */
export interface Holding {
  readonly least: number;
  readonly most: number;
  readonly has: readonly string[];
  readonly lacks: readonly string[];
}

export const ANYTHING: Holding = { least: 0, most: Number.POSITIVE_INFINITY, has: [], lacks: [] };

/** What the player must hold: any one of the holdings, or every item of the map. */
export interface Need {
  readonly holdings: readonly Holding[] | 'everything';
  /** Written under a key such as `condition`, whose value may be no item at all. */
  readonly isVague?: boolean;
  readonly at: Origin;
}

/** A room, or as text a name that no room has. */
export type Target = ImportedRoom | string;

export interface ImportedExit {
  readonly label: string;
  readonly labelAt: Origin;
  readonly at: Origin;
  to: Target;
  lock?: Need | undefined;
  hidden?: boolean | undefined;
  /** Made from code or from an action, and not counted among the exits as written. */
  readonly isAdded?: boolean;
}

export interface ImportedItem extends Named {
  /** What locks may call it, other than its name. */
  id?: string | undefined;
  readonly description?: string | undefined;
  readonly when?: Need | undefined;
}

export interface ImportedRoom extends Named {
  /** Undefined for an ending that the file names but does not define. */
  readonly body: Value | undefined;
  title?: string | undefined;
  description?: string | undefined;
  exits: ImportedExit[];
  items: ImportedItem[];
  /** Applies to every exit that leads here. */
  lock?: Need | undefined;
  /** A plain ending is marked by nothing but its name, its words and having no way on. */
  ending?: { readonly type: 'win' | 'lose'; readonly at: Origin; readonly isPlain?: boolean } | undefined;
  /** Entering without this loses the game. */
  hazard?: Need | undefined;
  /** Who waits here. */
  villain?: Named | undefined;
  /** Marked as the room of a boss, and not of just any monster. */
  isLair?: boolean;
}

export interface ImportedGoal {
  readonly room: Target | undefined;
  readonly need: Need | undefined;
  readonly at: Origin;
}

export interface ImportFault extends Pick<Finding, 'rule' | 'message' | 'help' | 'rooms'> {
  readonly at: Origin;
}

export interface ImportedMap {
  rooms: ImportedRoom[];
  /** The room that a name or number means in this file, or the name itself if there is none. */
  readonly resolve: (name: string) => Target;
  /** `reason` completes "Play starts in X, …". */
  start?: { readonly room: Target; readonly at: Origin; readonly reason: string } | undefined;
  title?: string | undefined;
  intro?: string | undefined;
  inventory: Named[];
  goals: ImportedGoal[];
  /** Whether two items of one name count as one. */
  countsNames?: boolean;
  readonly notes: string[];
  readonly faults: ImportFault[];
}

export function needOf(items: readonly string[], at: Origin): Need {
  return { holdings: [{ ...ANYTHING, has: items }], at };
}

export function nameOfTarget(target: Target): string {
  return typeof target === 'string' ? target : target.name;
}

/** Gives a room to an ending that is only named, and leads the exits that name it there. */
export function defineEnding(sketch: ImportedMap, target: Target, at: Origin): ImportedRoom {
  if (typeof target !== 'string') return target;
  const known = sketch.rooms.find(({ name, body }) => name === target && body === undefined);
  if (known) return known;
  const room: ImportedRoom = { name: target, at, body: undefined, exits: [], items: [] };
  for (const { exits } of sketch.rooms) for (const exit of exits) if (exit.to === target) exit.to = room;
  sketch.rooms.push(room);
  return room;
}

/** The items that some need asks for by name. */
export function wantedItems({ goals, rooms }: ImportedMap): Set<string> {
  const needs = [...goals.map(({ need }) => need), ...rooms.flatMap(({ hazard, lock }) => [hazard, lock])];
  return new Set(
    needs.flatMap((need) => (!need || need.holdings === 'everything' ? [] : need.holdings.flatMap(({ has }) => has))),
  );
}

export function isWinnableAtAll({ goals, rooms }: ImportedMap): boolean {
  return goals.length > 0 || rooms.some(({ ending }) => ending?.type === 'win');
}

/** Adds to `reached` the rooms that `start` leads to, without passing through those that are in it already. */
export function reachableFrom(start: ImportedRoom, reached = new Set<ImportedRoom>()): Set<ImportedRoom> {
  const fresh = new Set([start]);
  for (const room of fresh) {
    reached.add(room);
    for (const { to } of room.exits) if (typeof to !== 'string' && !reached.has(to)) fresh.add(to);
  }
  return reached;
}

/** Every room or undefined name that some exit leads to. */
export function targetsOf(sketch: ImportedMap): Set<Target> {
  const targets = new Set<Target>();
  for (const { exits } of sketch.rooms) for (const { to } of exits) targets.add(to);
  return targets;
}
