import { type GridStep, UNIT_STEPS } from './compass.js';
import { flood, hasCompass, headingOf, type Passages } from './passages.js';
import type { Pin } from './pins.js';

/** The cells that rooms may take, and what a step in each direction is. */
export interface Lattice {
  /** Hexagons lie in `rows` if east and west are neighbours, and in `columns` if north and south are. */
  readonly kind: 'square' | 'rows' | 'columns';
  /** By compass point. */
  readonly steps: readonly GridStep[];
  /** The least moves that keep a room on the lattice. */
  readonly moves: readonly GridStep[];
  /** In steps. */
  length(dx: number, dy: number): number;
}

const HEX_STEPS = UNIT_STEPS.map(([dx, dy], point): GridStep => (point & 1 ? [dx, dy] : [2 * dx, 2 * dy]));

const SQUARE: Lattice = {
  kind: 'square',
  steps: UNIT_STEPS,
  moves: UNIT_STEPS.filter((_, point) => point % 2 === 0),
  length: (dx, dy) => Math.sqrt(dx * dx + dy * dy),
};
const ROWS: Lattice = {
  kind: 'rows',
  steps: HEX_STEPS,
  moves: HEX_STEPS.filter((_, point) => point % 4 !== 0),
  length: (dx, dy) => Math.sqrt(dx * dx + 3 * dy * dy) / 2,
};
const COLUMNS: Lattice = {
  kind: 'columns',
  steps: HEX_STEPS,
  moves: HEX_STEPS.filter((_, point) => point % 4 !== 2),
  length: (dx, dy) => ROWS.length(dy, dx),
};

/** A six-way map is still one with this share of its passages in the other two directions. */
const MAX_STRAYS = 0.05;
/** Where no loop tells the lattices apart, this share of diagonals does. */
const MIN_DIAGONALS = 1 / 3;

/** Whether a cell is one of the lattice's, given that the origin is. */
export function isOnLattice({ kind }: Lattice, dx: number, dy: number): boolean {
  return kind === 'square' || ((dx + dy) & 1) === 0;
}

/** How many passages are not one step long, when the rest are. */
function countMisfits(passages: Passages, { steps }: Lattice): number {
  const { roomCount, count, from, to } = passages;
  const x = new Int32Array(roomCount);
  const y = new Int32Array(roomCount);
  const seen = new Uint8Array(roomCount);
  const follow = (passage: number, room: number, other: number): boolean => {
    const step = steps[headingOf(passages, passage, room)];
    if (!step) return false;
    x[other] = x[room]! + step[0];
    y[other] = y[room]! + step[1];
    return true;
  };
  for (let room = 0; room < roomCount; room++) if (!seen[room]) flood(passages, [room], seen, follow);
  let misfits = 0;
  for (let passage = 0; passage < count; passage++) {
    const a = from[passage]!;
    const b = to[passage]!;
    const step = steps[headingOf(passages, passage, a)];
    if (step && (x[b]! - x[a]! !== step[0] || y[b]! - y[a]! !== step[1])) misfits++;
  }
  return misfits;
}

export function chooseLattice(passages: Passages, pins: readonly Pin[]): Lattice {
  let [upright, level, diagonal] = [0, 0, 0];
  for (let passage = 0; passage < passages.count; passage++) {
    if (!hasCompass(passages, passage)) continue;
    const point = headingOf(passages, passage, passages.from[passage]!);
    if (point & 1) diagonal++;
    else if (point & 2) level++;
    else upright++;
  }
  const total = upright + level + diagonal;
  if (diagonal === 0 || diagonal === total || Math.min(upright, level) > MAX_STRAYS * total) return SQUARE;
  const hex = level > upright ? ROWS : COLUMNS;
  if (!pins.every(({ x, y }) => isOnLattice(hex, x - pins[0]!.x, y - pins[0]!.y))) return SQUARE;
  const gain = countMisfits(passages, SQUARE) - countMisfits(passages, hex);
  return gain > 0 || (gain === 0 && hex === ROWS && diagonal >= MIN_DIAGONALS * total) ? hex : SQUARE;
}
