// Maps of the shapes that are hardest to lay out, at any size.
import { ALL_DIRECTIONS, COMPASS_POINTS, type Direction, oppositeOf } from '../src/model/directions.js';
import type { FullMap } from '../src/model/generated/map.js';
import { createRng, type Rng } from '../src/util/rng.js';

/** Joins two rooms both ways, unless either exit's name is taken. */
type Join = (a: number, b: number, direction?: Direction) => void;
type Shape = (count: number, join: Join, rng: Rng) => void;

/** A grid whose cells with no room are corridors, where there are rooms on both sides. */
function grid(count: number, join: Join, hasRoom: () => boolean): void {
  const side = Math.ceil(Math.sqrt(count));
  const above: (number | undefined)[] = [];
  let left: number | undefined;
  for (let cell = 0, room = 0; room < count; cell++) {
    const column = cell % side;
    if (column === 0) left = undefined;
    if (!hasRoom()) {
      if (cell % 2 === 0) left = undefined;
      else above[column] = undefined;
      continue;
    }
    if (left !== undefined) join(left, room, 'east');
    if (above[column] !== undefined) join(above[column], room, 'south');
    left = room;
    above[column] = room++;
  }
}

function eachRoom(count: number, action: (room: number) => void): void {
  for (let room = 1; room < count; room++) action(room);
}

export const SHAPES = {
  grid: (count, join) => grid(count, join, () => true),
  'stretched grid': (count, join, rng) => grid(count, join, () => rng.int(4) > 0),
  chain: (count, join) => eachRoom(count, (room) => join(room - 1, room, 'east')),
  'coiled chain': (count, join) => eachRoom(count, (room) => join(room - 1, room, COMPASS_POINTS[(2 * room) % 8])),
  stairs: (count, join) => eachRoom(count, (room) => join(room - 1, room, 'up')),
  star: (count, join) => eachRoom(count, (room) => join(0, room)),
  'free-text tree': (count, join, rng) => eachRoom(count, (room) => join(rng.int(room), room)),
  'compass tangle': (count, join, rng) => {
    for (let made = 0; made < 3 * count; made++) join(rng.int(count), rng.int(count), rng.pick(COMPASS_POINTS));
  },
  'tangle with stairs': (count, join, rng) => {
    for (let made = 0; made < 2 * count; made++) join(rng.int(count), rng.int(count), rng.pick(ALL_DIRECTIONS));
  },
  'free-text tangle': (count, join, rng) => {
    for (let made = 0; made < 3 * count; made++) join(rng.int(count), rng.int(count));
  },
  islands: (count, join, rng) =>
    eachRoom(count, (room) => join(room, room - rng.int(1 + (room % 4)), rng.pick(ALL_DIRECTIONS))),
} satisfies Record<string, Shape>;

export function mapOfShape(shape: Shape, count: number): FullMap {
  const exits = Array.from({ length: count }, (): Record<string, string> => ({}));
  const join: Join = (a, b, direction) => {
    const [there, back] = direction ? [direction, oppositeOf(direction)] : [`to r${b}`, `to r${a}`];
    if (a === b || there in exits[a]! || back in exits[b]!) return;
    exits[a]![there] = `r${b}`;
    exits[b]![back] = `r${a}`;
  };
  shape(count, join, createRng(count));
  const rooms = Object.fromEntries(exits.map((written, room) => [`r${room}`, { exits: written }]));
  return { mapkit: 1, sandbox: true, start: 'r0', rooms };
}
