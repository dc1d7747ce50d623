import { groupBy } from '../util/groups.js';

/** Where each room is drawn, by room index, in whole cells: x east, y south, z up. No two rooms share a cell. */
export interface Layout {
  /** On a hex lattice, east and west are two cells of x, and a diagonal is one of x and one of y. */
  readonly lattice: 'square' | 'hex';
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly z: Int32Array;
  /** Indices of the exits whose direction the drawing could not keep. They are drawn as marked stubs. */
  readonly bent: ReadonlySet<number>;
}

/** The rooms of each floor, from the top floor down. */
export function roomsByFloor({ z }: Layout): [z: number, rooms: number[]][] {
  return [...groupBy(z.keys(), (room) => [z[room]!])].sort(([a], [b]) => b - a);
}

export function floorName(z: number): string {
  if (z === 0) return 'Ground floor';
  return z > 0 ? `Floor ${z}` : `Basement ${-z}`;
}
