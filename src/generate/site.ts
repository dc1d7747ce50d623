import { DIRECTIONS, type Direction, oppositeOf } from '../model/directions.js';

export const NONE = -1;
export const START = 0;

/**
 * The ground that a map is built on: rooms by number, and which could be joined.
 * Each room has a slot for each direction, numbered `room * ways.length + way`.
 */
export interface Site {
  readonly rooms: number;
  readonly ways: readonly Direction[];
  /** For each way, the index of its opposite. */
  readonly opposites: readonly number[];
  /** For each slot, the room that lies that way, or NONE. */
  readonly neighbours: Int32Array;
  /** A dead end that must be the win room. Otherwise the farthest room is. */
  readonly summit?: number;
}

export type Cell = readonly [x: number, y: number, z: number];

export const COMPASS: readonly Direction[] = ['north', 'east', 'south', 'west'];

/** Puts a room on each of the first `rooms` cells, with the start on the very first. */
export function siteOn(
  cells: Iterable<Cell>,
  rooms: number,
  ways: readonly Direction[],
  stepOf: (way: Direction) => Cell = (way) => DIRECTIONS[way].step,
): Site {
  const places: Cell[] = [];
  const reach = [0, 0, 0];
  for (const cell of cells) {
    for (let axis = 0; axis < 3; axis++) reach[axis] = Math.max(reach[axis]!, Math.abs(cell[axis]!));
    if (places.push(cell) === rooms) break;
  }

  // A box round the cells, with a margin so that no step wraps onto another row.
  const [width, depth, height] = reach.map((most) => 2 * most + 3) as [number, number, number];
  const offsetOf = ([x, y, z]: Cell): number => (z * depth + y) * width + x;
  const box = new Int32Array(width * depth * height).fill(NONE);
  const middle = box.length >> 1;
  for (let room = 0; room < rooms; room++) box[middle + offsetOf(places[room]!)] = room;

  const steps = ways.map((way) => offsetOf(stepOf(way)));
  const neighbours = new Int32Array(rooms * ways.length);
  for (let room = 0, slot = 0; room < rooms; room++) {
    const at = middle + offsetOf(places[room]!);
    for (const step of steps) neighbours[slot++] = box[at + step]!;
  }
  return { rooms, ways, opposites: ways.map((way) => ways.indexOf(oppositeOf(way))), neighbours };
}

/** Fills boxes of this width and depth row by row, and stacks them. */
export function* boxCells(width: number, depth: number): Generator<Cell> {
  for (let z = 0; ; z++) for (let y = 0; y < depth; y++) for (let x = 0; x < width; x++) yield [x, y, z];
}

/** As near a square as the number allows, with the start in a corner. */
export function squareSite(rooms: number): Site {
  const side = Math.ceil(Math.sqrt(rooms));
  return siteOn(boxCells(side, side), rooms, COMPASS);
}

export function roomOf(site: Site, slot: number): number {
  return Math.floor(slot / site.ways.length);
}

/** The slot that faces this one from the other side of the wall. */
export function facing(site: Site, slot: number): number {
  const { length } = site.ways;
  return site.neighbours[slot]! * length + site.opposites[slot % length]!;
}

/** The slots of a room that have a neighbour which passes the test. */
export function slotsTo(site: Site, room: number, passes: (neighbour: number, slot: number) => boolean): number[] {
  const slots: number[] = [];
  const { length } = site.ways;
  for (let slot = room * length; slot < (room + 1) * length; slot++) {
    const neighbour = site.neighbours[slot]!;
    if (neighbour !== NONE && passes(neighbour, slot)) slots.push(slot);
  }
  return slots;
}
