import { UNDEFINED_ROOM, type World } from '../model/world.js';
import { Annealer, FULL_WORK_A_ROOM } from './anneal.js';
import { Board } from './board.js';
import { NO_POINT, pointsAlong } from './compass.js';
import { assignFloors } from './floors.js';
import { layOutFlow } from './flow.js';
import { GroupMover } from './group-move.js';
import { chooseLattice } from './lattice.js';
import type { Layout } from './layout.js';
import { packComponents } from './pack.js';
import { findPassages } from './passages.js';
import { pinsOf } from './pins.js';
import { Placer } from './place.js';

/** The work that annealing may take over a whole map: this much, and so much more for each room. */
const BASE_WORK = 1_400_000;
const WORK_A_ROOM = 150;
/** A larger map gets no more. */
const MAX_WORK = 6_000_000;

function findBent({ firstExit, exitTargets }: World, { passages, x, y, z }: Board): Set<number> {
  const bent = new Set<number>();
  for (let room = 0; room < passages.roomCount; room++) {
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      const to = exitTargets[exit]!;
      if (to < 0 || to === room) continue;
      const point = passages.exitPoints[exit]!;
      // Stairs that stay on their floor are a slope, which is no fault.
      const isKept =
        point === NO_POINT
          ? passages.exitRises[exit]! * (z[to]! - z[room]!) >= 0
          : pointsAlong(x[to]! - x[room]!, y[to]! - y[room]!) & (1 << point);
      if (!isKept) bent.add(exit);
    }
  }
  return bent;
}

/** Moves a component so that its first room is at the origin. */
function centre({ x, y, z }: Board, rooms: readonly number[]): void {
  for (const axis of [x, y, z]) {
    const origin = axis[rooms[0]!]!;
    for (const room of rooms) axis[room]! -= origin;
  }
}

/**
 * Gives every room a cell, from the exits and any `position`s. The same map gives the same layout on every platform.
 * Where no room has a position, the start is at the origin. A story is laid out as a flow instead.
 */
export function layOut(world: World): Layout {
  if (world.links) return layOutFlow(world);
  const passages = findPassages(world);
  const { roomCount } = passages;
  const pins = pinsOf(world);
  const board = new Board(passages, chooseLattice(passages, pins));
  const shover = new GroupMover(board);
  const placer = new Placer(board, shover, assignFloors(passages, pins));
  const annealer = new Annealer(board, shover);
  const workARoom = Math.min(FULL_WORK_A_ROOM, Math.min(MAX_WORK, BASE_WORK + WORK_A_ROOM * roomCount) / roomCount);

  const components: number[][] = [];
  const isDone = new Uint8Array(roomCount);
  const finish = (rooms: number[]): void => {
    annealer.improve(rooms, workARoom * rooms.length);
    placer.clear(rooms);
    if (!board.isPinned[rooms[0]!]) centre(board, rooms);
    for (const room of rooms) isDone[room] = 1;
    components.push(rooms);
  };
  if (pins.length > 0) finish(placer.placePinned(pins));
  if (world.start !== UNDEFINED_ROOM && !isDone[world.start]) finish(placer.placeComponent(world.start));
  for (let room = 0; room < roomCount; room++) if (!isDone[room]) finish(placer.placeComponent(room));
  packComponents(board, components);

  const { x, y, z, lattice } = board;
  return { lattice: lattice.kind === 'rows' ? 'hex' : 'square', x, y, z, bent: findBent(world, board) };
}
