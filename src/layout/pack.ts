import type { Board } from './board.js';
import { isOnLattice } from './lattice.js';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  /** In cells, counting both ends. */
  readonly width: number;
  readonly height: number;
}

/** The least box that holds these rooms, of which there must be at least one. */
export function boundsOf({ x, y }: Pick<Board, 'x' | 'y'>, rooms: readonly number[]): Bounds {
  let left = x[rooms[0]!]!;
  let top = y[rooms[0]!]!;
  let right = left;
  let bottom = top;
  for (const room of rooms) {
    left = Math.min(left, x[room]!);
    right = Math.max(right, x[room]!);
    top = Math.min(top, y[room]!);
    bottom = Math.max(bottom, y[room]!);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** Sets the other islands in shelves beside and below the first, which stays where it is. */
export function packIslands(board: Board, islands: readonly (readonly number[])[]): void {
  const { x, y, lattice } = board;
  const [main, ...others] = islands.map((rooms) => ({ rooms, ...boundsOf(board, rooms) }));
  if (!main) return;
  others.sort((a, b) => b.height - a.height);
  const area = others.reduce((sum, { width, height }) => sum + (width + 1) * (height + 1), main.width * main.height);
  const shelfWidth = Math.max(main.width, Math.ceil(Math.sqrt(area)));
  const origin = main.rooms[0]!;
  let [used, shelfTop, shelfHeight] = [main.width, main.top, main.height];
  for (const { rooms, left, top, width, height } of others) {
    if (used + width > shelfWidth) [used, shelfTop, shelfHeight] = [0, shelfTop + shelfHeight, 0];
    const dy = shelfTop - top;
    const shift = main.left + used - left;
    const nudge = isOnLattice(lattice, x[rooms[0]!]! + shift - x[origin]!, y[rooms[0]!]! + dy - y[origin]!) ? 0 : 1;
    for (const room of rooms) {
      x[room]! += shift + nudge;
      y[room]! += dy;
    }
    used += width + nudge;
    shelfHeight = Math.max(shelfHeight, height);
  }
}
