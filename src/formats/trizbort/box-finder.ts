import type { Point } from '../../util/geometry.js';
import { addTo } from '../../util/groups.js';
import { PORTS, type TrizbortRoom } from './drawing.js';

/** In pixels: a gap that is not seen. */
const MAX_GAP = 4;
/** In pixels. A larger box is a frame or a backdrop, on which any line may end. */
const MAX_SIDE = 400;

const cellOf = (x: number, y: number): string => `${Math.floor(x / MAX_SIDE)} ${Math.floor(y / MAX_SIDE)}`;

/** Finds the boxes that a point lies on. */
export function boxFinder(boxes: readonly TrizbortRoom[]): (point: Point) => TrizbortRoom[] {
  const byCell = new Map<string, TrizbortRoom[]>();
  for (const box of boxes) {
    if (box.centre && Math.max(...box.size) <= MAX_SIDE) addTo(byCell, cellOf(...box.centre), box);
  }
  const steps = [-MAX_SIDE, 0, MAX_SIDE];
  return ({ x, y }) =>
    steps
      .flatMap((across) => steps.flatMap((down) => byCell.get(cellOf(x + across, y + down)) ?? []))
      .filter(({ centre, size }) =>
        [x, y].every((at, axis) => Math.abs(at - centre![axis]!) <= size[axis]! / 2 + MAX_GAP),
      );
}

/** The corner or side of a box that a point on it is nearest to. */
export function nearestPort({ centre, size }: TrizbortRoom, { x, y }: Point): string {
  const [across, down] = [x, y].map((at, axis) => (at - centre![axis]!) / size[axis]!);
  return PORTS.at(2 * Math.round((4 * Math.atan2(across!, -down!)) / Math.PI))!;
}
