// The eight compass points as numbers, clockwise from north, so that a set of them fits in a byte.
import { DIRECTIONS, type Direction } from '../model/directions.js';

export type Step = readonly [dx: number, dy: number];

export const POINTS: readonly Direction[] = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
];
export const NO_POINT = -1;
export const UNIT_STEPS: readonly Step[] = POINTS.map((name) => [DIRECTIONS[name].step[0], DIRECTIONS[name].step[1]]);

/** The square of the cosine of 40°. Written out, because Math.cos may differ between platforms. */
const TOLERANCE = 0.5868240888334652;
const NEAR = 15;
const SIDE = 2 * NEAR + 1;

export function oppositePoint(point: number): number {
  return (point + 4) & 7;
}

function measurePoints(dx: number, dy: number): number {
  let points = 0;
  for (let point = 0; point < UNIT_STEPS.length; point++) {
    const step = UNIT_STEPS[point]!;
    const along = dx * step[0] + dy * step[1];
    if (along > 0 && along * along >= TOLERANCE * (dx * dx + dy * dy) * (1 + (point & 1))) points |= 1 << point;
  }
  return points;
}

const nearPoints = Uint8Array.from({ length: SIDE * SIDE }, (_, at) =>
  measurePoints((at % SIDE) - NEAR, Math.floor(at / SIDE) - NEAR),
);

/** The set of points that lie within 40° of a line. */
export function pointsAlong(dx: number, dy: number): number {
  const isNear = Math.abs(dx) <= NEAR && Math.abs(dy) <= NEAR;
  return isNear ? nearPoints[(dy + NEAR) * SIDE + dx + NEAR]! : measurePoints(dx, dy);
}

export function countPoints(points: number): number {
  let count = 0;
  for (let rest = points; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The first point of a set, or `NO_POINT`. */
export function firstPoint(points: number): number {
  return 31 - Math.clz32(points & -points);
}
