import { type Board, EMPTY } from './board.js';
import type { GridStep } from './compass.js';
import { isOnLattice } from './lattice.js';

type Suits = (x: number, y: number) => boolean;

const REACH = 5;

/** The cell that many steps along a square spiral from the origin. */
function spiralAt(index: number): GridStep {
  const ring = Math.ceil((Math.sqrt(index + 1) - 1) / 2);
  if (ring === 0) return [0, 0];
  const along = index - (2 * ring - 1) * (2 * ring - 1);
  const offset = (along % (2 * ring)) - ring + 1;
  const side = Math.floor(along / (2 * ring));
  return side === 0 ? [ring, offset] : side === 1 ? [-offset, ring] : side === 2 ? [-ring, -offset] : [offset, -ring];
}

/** Finds free cells. */
export class FreeCells {
  /** Offsets on the lattice, nearest first. */
  private readonly nearby: readonly GridStep[];
  /** By floor: where the search for the edge of a crowd began, and how far it has come. */
  private readonly spirals = new Map<number, { readonly x: number; readonly y: number; index: number }>();

  constructor(private readonly board: Board) {
    const { lattice } = board;
    this.nearby = Array.from({ length: (2 * REACH + 1) * (2 * REACH + 1) }, (_, index) => spiralAt(index))
      .filter(([dx, dy]) => isOnLattice(lattice, dx, dy))
      .sort((a, b) => lattice.length(a[0], a[1]) - lattice.length(b[0], b[1]));
  }

  /** Call it when a floor has been emptied. */
  forget(z: number): void {
    this.spirals.delete(z);
  }

  /** The nearest free cell that `suits`, if there is one close by. */
  findNear(x: number, y: number, z: number, suits: Suits): GridStep | undefined {
    const step = this.nearby.find(([dx, dy]) => this.board.at(x + dx, y + dy, z) === EMPTY && suits(x + dx, y + dy));
    return step && [x + step[0], y + step[1]];
  }

  /** A free cell that `suits`, near the given one if possible. */
  find(x: number, y: number, z: number, suits: Suits = () => true): GridStep {
    const { board } = this;
    const near = this.findNear(x, y, z, suits);
    if (near) return near;
    // The spiral never goes back, so a crowd of any size is searched only once.
    const spiral = this.spirals.get(z) ?? { x, y, index: 0 };
    this.spirals.set(z, spiral);
    for (;;) {
      const [dx, dy] = spiralAt(spiral.index++);
      const isFree = isOnLattice(board.lattice, dx, dy) && board.at(spiral.x + dx, spiral.y + dy, z) === EMPTY;
      if (isFree && suits(spiral.x + dx, spiral.y + dy)) return [spiral.x + dx, spiral.y + dy];
    }
  }
}
