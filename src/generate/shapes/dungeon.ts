// Locked doors cut a tree of rooms into areas. Each key lies in an area that opens before its door does, and keys
// are never spent, so the player cannot get stuck. Loops stay inside an area, so no door can be bypassed.
import type { Rng } from '../../util/rng.js';
import { type Blueprint, endsGame, exitsOf, Role, type Traversal, traverse } from '../blueprint.js';
import { addLoops, carve } from '../carve.js';
import { placeWin } from '../endings.js';
import { roomOf, START, squareSite } from '../site.js';
import type { Shape } from './shape.js';

const WINDING = 0.6;
// The next door and its key are picked among the few latest, which keeps backtracking within reason.
const RECENT = 3;
const SHRINK = 0.9;

/** The rooms behind one door. It is known by the first of them. */
interface Area {
  /** The areas that open off this one. */
  readonly beyond: number[];
  /** Where to leave keys, the best place first. */
  readonly hidingPlaces: number[];
  keys: number;
}

/** The first rooms of `count` areas of about one size, besides the start's. */
function pickGates(plan: Blueprint, { order, entrances }: Traversal, count: number, rng: Rng): number[] {
  for (let size = Math.ceil(plan.site.rooms / (count + 1)); ; size = Math.floor(size * SHRINK)) {
    const gates: number[] = [];
    const sizes = new Int32Array(plan.site.rooms).fill(1);
    for (const room of order.toReversed()) {
      if (room === START || endsGame(plan, room)) continue;
      if (sizes[room]! >= size) gates.push(room);
      else sizes[roomOf(plan.site, entrances[room]!)]! += sizes[room]!;
    }
    // The gate nearest to the start is left out, or the start's area would be only what the others left over.
    if (gates.length > count) return rng.shuffle(gates.slice(0, -1)).slice(0, count);
    if (size === 1) return gates;
  }
}

function divide(plan: Blueprint, { order, entrances }: Traversal, gates: number[]): [Map<number, Area>, Int32Array] {
  const areas = new Map(
    [START, ...gates].map((gate): [number, Area] => [gate, { beyond: [], hidingPlaces: [], keys: 0 }]),
  );
  const areaOf = new Int32Array(plan.site.rooms);
  for (const room of order.subarray(1)) {
    const before = areaOf[roomOf(plan.site, entrances[room]!)]!;
    areaOf[room] = areas.has(room) ? room : before;
    if (areas.has(room)) areas.get(before)!.beyond.push(room);
  }
  const farthestFirst = order.toReversed().filter((room) => !endsGame(plan, room));
  for (const wantDeadEnd of [true, false]) {
    for (const room of farthestFirst) {
      const isDeadEnd = room !== START && exitsOf(plan, room).length === 1;
      if (isDeadEnd === wantDeadEnd) areas.get(areaOf[room]!)!.hidingPlaces.push(room);
    }
  }
  return [areas, areaOf];
}

/** Adds the locks, of which the last is on the win room. Returns each room's area. */
function addLocks(plan: Blueprint, count: number, rng: Rng): Int32Array {
  const routes = traverse(plan);
  const [areas, areaOf] = divide(plan, routes, pickGates(plan, routes, count - 1, rng));
  const recentIn = (list: readonly unknown[]): number => list.length - 1 - rng.int(Math.min(RECENT, list.length));
  const opened = [areas.get(START)!];
  const lock = (gate: number): void => {
    // An area that leads nowhere else gets the next key, so that every door has to be opened.
    const latest = opened.at(-1)!;
    const area = latest.beyond.length === 0 ? latest : opened[recentIn(opened)]!;
    const keyRoom = area.hidingPlaces[area.keys++ % area.hidingPlaces.length]!;
    plan.locks.push({ door: routes.entrances[gate]!, keyRoom });
  };
  for (const shut = [...opened[0]!.beyond]; shut.length > 0; ) {
    const gate = shut.splice(recentIn(shut), 1)[0]!;
    lock(gate);
    opened.push(areas.get(gate)!);
    for (const next of areas.get(gate)!.beyond) shut.push(next);
  }
  lock(plan.roles.indexOf(Role.win));
  return areaOf;
}

/** Branching corridors with locked doors, every one of which must be opened. */
export const dungeon: Shape = {
  defaults: { rooms: 42, loops: 0.2, theme: 'castle' },
  whyFull: 'only a full map has locks and keys',
  plan(settings, rng) {
    const plan = carve(squareSite(settings.rooms), settings, WINDING, rng);
    placeWin(plan);
    addLoops(plan, settings.loops, rng, settings.keys > 0 ? addLocks(plan, settings.keys, rng) : undefined);
    return plan;
  },
};
