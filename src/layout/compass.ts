// The eight compass points as numbers, clockwise from north, so that a set of them fits in a byte.
import { COMPASS_POINTS, DIRECTIONS } from '../model/directions.js';

export type GridStep = readonly [dx: number, dy: number];

export const NO_POINT = -1;
export const UNIT_STEPS: readonly GridStep[] = COMPASS_POINTS.map((name) => [
  DIRECTIONS[name].step[0],
  DIRECTIONS[name].step[1],
]);

/** The tangents of 40° and 5°. Written out, because Math.tan may differ between platforms. */
const TAN_40 = 0.8390996311772799;
const TAN_5 = 0.08748866352592401;

export function oppositePoint(point: number): number {
  return (point + 4) & 7;
}

/** The set of points that lie within 40° of a line. */
export function pointsAlong(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  let points = 0;
  if (across < down * TAN_40) points |= 1 << (dy < 0 ? 0 : 4);
  if (down < across * TAN_40) points |= 1 << (dx > 0 ? 2 : 6);
  if (across > down * TAN_5 && down > across * TAN_5) points |= 1 << (dx > 0 ? (dy < 0 ? 1 : 3) : dy < 0 ? 7 : 5);
  return points;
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
