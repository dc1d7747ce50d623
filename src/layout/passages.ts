import { COMPASS_POINTS, DIRECTIONS, directionWithCode } from '../model/directions.js';
import type { World } from '../model/world.js';
import { firstPoint, NO_POINT, oppositePoint } from './compass.js';

/** A passage is a pair of rooms with all the exits between them. Its directions are told as seen from `from`. */
export interface Passages {
  readonly roomCount: number;
  readonly count: number;
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The compass points of the exits that leave `from`, as a set. */
  readonly ahead: Uint8Array;
  /** The opposites of the compass points of the exits that leave `to`. */
  readonly back: Uint8Array;
  /** How many exits say that `to` is higher, less how many say that it is lower. */
  readonly rise: Int32Array;
  /** The passages of room r are `incident[firstIncident[r]]` up to `incident[firstIncident[r + 1]]`. */
  readonly firstIncident: Int32Array;
  readonly incident: Int32Array;
  /** By exit: its compass point or `NO_POINT`, and 1 for up, -1 for down or 0. */
  readonly exitPoints: Int8Array;
  readonly exitRises: Int8Array;
}

function readDirections(world: World): Pick<Passages, 'exitPoints' | 'exitRises'> {
  const exitPoints = new Int8Array(world.exitTargets.length).fill(NO_POINT);
  const exitRises = new Int8Array(world.exitTargets.length);
  world.exitDirections.forEach((code, exit) => {
    const direction = directionWithCode(code);
    if (direction === undefined) return;
    exitPoints[exit] = COMPASS_POINTS.indexOf(direction);
    exitRises[exit] = DIRECTIONS[direction].step[2];
  });
  return { exitPoints, exitRises };
}

/** Sorts values into numbered lists. `each` is called twice, and must hand over the same pairs both times. */
export function listsOf(
  count: number,
  each: (add: (list: number, value: number) => void) => void,
): [first: Int32Array, values: Int32Array] {
  const first = new Int32Array(count + 1);
  each((list) => first[list + 1]!++);
  for (let list = 0; list < count; list++) first[list + 1]! += first[list]!;
  const values = new Int32Array(first[count]!);
  const next = first.slice();
  each((list, value) => {
    values[next[list]!++] = value;
  });
  return [first, values];
}

export function findPassages(world: World): Passages {
  const { firstExit, exitTargets } = world;
  const roomCount = world.roomIds.length;
  const { exitPoints, exitRises } = readDirections(world);
  const sources = new Int32Array(exitTargets.length);
  for (let room = 0; room < roomCount; room++) sources.fill(room, firstExit[room], firstExit[room + 1]);
  const [firstOwned, owned] = listsOf(roomCount, (add) => {
    exitTargets.forEach((target, exit) => {
      if (target >= 0 && target !== sources[exit]) add(Math.min(target, sources[exit]!), exit);
    });
  });

  const from = new Int32Array(owned.length);
  const to = new Int32Array(owned.length);
  const rise = new Int32Array(owned.length);
  const ahead = new Uint8Array(owned.length);
  const back = new Uint8Array(owned.length);
  const latest = new Int32Array(roomCount).fill(-1);
  let count = 0;
  for (let room = 0; room < roomCount; room++) {
    const firstOfRoom = count;
    for (let at = firstOwned[room]!; at < firstOwned[room + 1]!; at++) {
      const exit = owned[at]!;
      const leaves = sources[exit] === room;
      const other = leaves ? exitTargets[exit]! : sources[exit]!;
      if (latest[other]! < firstOfRoom) latest[other] = count++;
      const passage = latest[other]!;
      from[passage] = room;
      to[passage] = other;
      rise[passage]! += leaves ? exitRises[exit]! : -exitRises[exit]!;
      const point = exitPoints[exit]!;
      if (point === NO_POINT) continue;
      if (leaves) ahead[passage]! |= 1 << point;
      else back[passage]! |= 1 << oppositePoint(point);
    }
  }
  const [firstIncident, incident] = listsOf(roomCount, (add) => {
    for (let passage = 0; passage < count; passage++) {
      add(from[passage]!, passage);
      add(to[passage]!, passage);
    }
  });
  return { roomCount, count, from, to, ahead, back, rise, firstIncident, incident, exitPoints, exitRises };
}

export function otherEnd({ from, to }: Passages, passage: number, room: number): number {
  return from[passage] === room ? to[passage]! : from[passage]!;
}

export function hasCompass({ ahead, back }: Passages, passage: number): boolean {
  return (ahead[passage]! | back[passage]!) !== 0;
}

/** Whether both ends give the same direction, which makes it the best evidence of where a room lies. */
export function isAgreed({ ahead, back }: Passages, passage: number): boolean {
  return (ahead[passage]! & back[passage]!) !== 0;
}

/** The compass point in which a passage leaves one of its rooms, or `NO_POINT`. */
export function headingOf({ from, ahead, back }: Passages, passage: number, room: number): number {
  const point = firstPoint(ahead[passage]! & back[passage]! || ahead[passage]! || back[passage]!);
  return point === NO_POINT || from[passage] === room ? point : oppositePoint(point);
}

/** The rooms that passages of one kind join to the seeds, nearest first. It marks them in `seen`. */
export function flood(
  passages: Passages,
  seeds: readonly number[],
  seen: Uint8Array,
  follows: (passage: number, from: number, to: number) => boolean,
): number[] {
  const { firstIncident, incident } = passages;
  const rooms = seeds.slice();
  for (const seed of seeds) seen[seed] = 1;
  for (const room of rooms) {
    for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++) {
      const other = otherEnd(passages, incident[at]!, room);
      if (seen[other] || !follows(incident[at]!, room, other)) continue;
      seen[other] = 1;
      rooms.push(other);
    }
  }
  return rooms;
}
