import { groupBy } from '../util/groups.js';
import type { Board } from './board.js';
import type { GridStep } from './compass.js';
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

/** A component's bounds on each of its floors. */
type Footprint = Map<number, Bounds>;

/** So many components are each tried in every place. The rest go in shelves. */
const MAX_FITTED = 24;
const MAX_FLOORS_TRIED = 4;

function footprintOf(board: Board, rooms: readonly number[]): Footprint {
  const floors = groupBy(rooms, (room) => [board.z[room]!]);
  const fullestFirst = [...floors].sort(([, a], [, b]) => b.length - a.length);
  return new Map(fullestFirst.map(([z, some]) => [z, boundsOf(board, some)]));
}

function shifted({ left, top, width, height }: Bounds, [dx, dy]: GridStep): Bounds {
  return { left: left + dx, top: top + dy, width, height };
}

function overlaps(a: Bounds, b: Bounds): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}

export function unionOf(a: Bounds, b: Bounds): Bounds {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  const [right, bottom] = [Math.max(a.left + a.width, b.left + b.width), Math.max(a.top + a.height, b.top + b.height)];
  return { left, top, width: right - left, height: bottom - top };
}

/** The moves that set one box against another, with two of their edges in line. */
function movesBeside(fixed: Bounds, own: Bounds): GridStep[] {
  const [dx, dy] = [fixed.left - own.left, fixed.top - own.top];
  return [
    ...[dy, dy + fixed.height - own.height].flatMap((y): GridStep[] => [
      [dx + fixed.width, y],
      [dx - own.width, y],
    ]),
    ...[dx, dx + fixed.width - own.width].flatMap((x): GridStep[] => [
      [x, dy + fixed.height],
      [x, dy - own.height],
    ]),
  ];
}

/** The best of the moves for a component: it overlaps nothing, and keeps the floors small and near to square. */
function bestMove(own: Footprint, taken: ReadonlyMap<number, Bounds[]>, moves: readonly GridStep[]): GridStep {
  const shared = [...own].flatMap(([z, bounds]) => {
    const others = taken.get(z);
    return others ? [{ bounds, others, all: others.reduce(unionOf) }] : [];
  });
  const costOf = (move: GridStep): number => {
    let cost = 0;
    for (const { bounds, others, all } of shared) {
      const moved = shifted(bounds, move);
      if (others.some((other) => overlaps(moved, other))) return Number.POSITIVE_INFINITY;
      const { width, height } = unionOf(all, moved);
      cost += 2 * width * height + width * width + height * height;
    }
    return cost;
  };
  return moves
    .map((move) => ({ move, cost: costOf(move) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).move;
}

function moveComponent({ x, y }: Board, rooms: readonly number[], [dx, dy]: GridStep): void {
  for (const room of rooms) {
    x[room]! += dx;
    y[room]! += dy;
  }
}

/** Goes one cell further east where a move would take a component off the lattice of the room `origin`. */
function keepToLattice({ x, y, lattice }: Board, origin: number, room: number, [dx, dy]: GridStep): GridStep {
  return isOnLattice(lattice, x[room]! + dx - x[origin]!, y[room]! + dy - y[origin]!) ? [dx, dy] : [dx + 1, dy];
}

/** Fits each component against those before it, and returns the bounds of them all. */
function fitComponents(board: Board, components: readonly (readonly number[])[]): Bounds {
  const taken = new Map<number, Bounds[]>();
  let all = boundsOf(board, components[0]!);
  for (const rooms of components) {
    const own = footprintOf(board, rooms);
    const floors = [...own].slice(0, MAX_FLOORS_TRIED);
    const moves = floors.flatMap(([z, bounds]) => (taken.get(z) ?? []).flatMap((other) => movesBeside(other, bounds)));
    // Beside everything, there is always room.
    const onLattice = [...moves, ...movesBeside(all, boundsOf(board, rooms))].map((move) =>
      keepToLattice(board, components[0]![0]!, rooms[0]!, move),
    );
    const move: GridStep = taken.size === 0 ? [0, 0] : bestMove(own, taken, onLattice);
    moveComponent(board, rooms, move);
    for (const [z, bounds] of own) taken.set(z, [...(taken.get(z) ?? []), shifted(bounds, move)]);
    all = unionOf(all, boundsOf(board, rooms));
  }
  return all;
}

/** Sets components in rows under what is already placed. */
function shelveComponents(
  board: Board,
  origin: number,
  placed: Bounds,
  components: readonly (readonly number[])[],
): void {
  const boxes = components.map((rooms) => ({ rooms, ...boundsOf(board, rooms) })).sort((a, b) => b.height - a.height);
  const area = boxes.reduce((sum, { width, height }) => sum + width * height, 0);
  const shelfWidth = Math.max(placed.width, Math.ceil(Math.sqrt(area)));
  let [used, shelfTop, shelfHeight] = [0, placed.top + placed.height, 0];
  for (const { rooms, left, top, width, height } of boxes) {
    if (used + width > shelfWidth) [used, shelfTop, shelfHeight] = [0, shelfTop + shelfHeight, 0];
    const move = keepToLattice(board, origin, rooms[0]!, [placed.left + used - left, shelfTop - top]);
    moveComponent(board, rooms, move);
    used = left + move[0] + width - placed.left;
    shelfHeight = Math.max(shelfHeight, height);
  }
}

/** Packs the other components around the first, which stays put. Their fullest floors are made level with its. */
export function packComponents(board: Board, components: readonly (readonly number[])[]): void {
  if (components.length < 2) return;
  const fullestFloor = (rooms: readonly number[]): number => footprintOf(board, rooms).keys().next().value!;
  const main = components[0]!;
  const level = fullestFloor(main);
  const others = components.slice(1).sort((a, b) => b.length - a.length);
  for (const rooms of others) {
    const rise = level - fullestFloor(rooms);
    for (const room of rooms) board.z[room]! += rise;
  }
  const placed = fitComponents(board, [main, ...others.slice(0, MAX_FITTED)]);
  shelveComponents(board, main[0]!, placed, others.slice(MAX_FITTED));
}
