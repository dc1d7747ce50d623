// Points and boxes, in pixels, with x to the right and y down.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function along(from: Point, way: Point, distance: number): Point {
  return { x: from.x + way.x * distance, y: from.y + way.y * distance };
}

export function distanceOf(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/** The direction from one point to another, one pixel long. */
export function towards(from: Point, to: Point): Point {
  const distance = distanceOf(from, to);
  return { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}

export function rightOf({ x, y }: Point): Point {
  return { x: -y, y: x };
}

export function boxAround({ x, y }: Point, halfWidth: number, halfHeight = halfWidth): Box {
  return { x: x - halfWidth, y: y - halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
}
