// Where the boxes go on the one sheet that Trizbort or Twine has, and where lines meet them.

import { layOut } from '../../layout/index.js';
import { roomsByFloor } from '../../layout/layout.js';
import { boundsOf } from '../../layout/pack.js';
import { DIRECTIONS, directionOf, isCompass } from '../../model/directions.js';
import type { Exit, Room, World } from '../../model/world.js';
import { clamp } from '../../util/clamp.js';
import type { Point } from '../../util/geometry.js';
import { PORTS } from './drawing.js';

export const BOX = { width: 96, height: 64 };
const CELL = { width: 160, height: 128 };
const CELLS_BETWEEN_FLOORS = 1;
const LOOSE_LINE_LENGTH = 32;
const TURN = 2 * Math.PI;

/** The top left corner of each room's box. The floors stand side by side, the lowest first. */
export function cornersOf(world: World): Point[] {
  const layout = layOut(world);

  // On a hex lattice, neighbours in a row are two columns apart.
  const columnWidth = layout.lattice === 'hex' ? CELL.width / 2 : CELL.width;
  const corners: Point[] = new Array(world.roomIds.length);
  let edge = 0;
  for (const [, rooms] of roomsByFloor(layout).reverse()) {
    const { left, width } = boundsOf(layout, rooms);
    for (const room of rooms)
      corners[room] = { x: edge + (layout.x[room]! - left) * columnWidth, y: layout.y[room]! * CELL.height };
    edge += (width - 1) * columnWidth + (1 + CELLS_BETWEEN_FLOORS) * CELL.width;
  }
  return corners;
}

export function compassPortOf({ name }: Exit): string | undefined {
  const direction = directionOf(name);
  return direction && isCompass(direction) ? DIRECTIONS[direction].short : undefined;
}

/** A port for each of a room's exits. One that is no compass direction gets the free port that faces its target best. */
export function portsOf({ index, exits }: Room, corners: readonly Point[]): string[] {
  const taken = new Set(exits.map(compassPortOf));
  return exits.map((exit) => {
    const port = compassPortOf(exit) ?? portFacing(corners[index]!, corners[exit.to], taken);
    taken.add(port);
    return port;
  });
}

export function portFacing(
  from: Point,
  to: Point | undefined,
  taken: ReadonlySet<string | undefined> = new Set(),
): string {
  const angle = to ? Math.atan2(to.x - from.x, from.y - to.y) : 0;
  const best = Math.round((angle / TURN) * PORTS.length) + PORTS.length;
  const byNearness = PORTS.map(
    (_, step) => PORTS[(best + (step % 2 ? (step + 1) / 2 : -step / 2) + PORTS.length) % PORTS.length]!,
  );
  return byNearness.find((port) => !taken.has(port)) ?? byNearness[0]!;
}

/** Where a line from this port ends, when it leads to no box. */
export function looseEnd({ x, y }: Point, port: string): Point {
  const angle = (PORTS.indexOf(port) / PORTS.length) * TURN;
  const reach = (size: number, share: number): number =>
    Math.round(size / 2 + clamp(share * Math.SQRT2, -1, 1) * (size / 2 + LOOSE_LINE_LENGTH));
  return { x: x + reach(BOX.width, Math.sin(angle)), y: y + reach(BOX.height, -Math.cos(angle)) };
}
