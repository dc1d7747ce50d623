import type { Rng } from '../util/rng.js';
import { type Blueprint, exitsOf } from './blueprint.js';
import { shareOf } from './carve.js';
import { facing, NONE, roomOf, START } from './site.js';

/**
 * Every passage that lies on a loop, as the exit by which a depth-first walk first takes it.
 * If only those exits are kept, each room can still be reached from every other (Robbins's theorem).
 */
function loopExits(plan: Blueprint): number[] {
  const { site } = plan;
  const exits: number[] = [];
  const depths = new Int32Array(site.rooms).fill(NONE);
  const frameOf = (room: number, entrance: number, depth: number) => {
    depths[room] = depth;
    // `highest` is the least depth that a loop leads back to from this room or beyond it.
    return { entrance, depth, highest: depth, untried: exitsOf(plan, room) };
  };
  const path = [frameOf(START, NONE, 0)];
  for (let here = path[0]; here !== undefined; here = path.at(-1)) {
    const slot = here.untried.pop();
    if (slot === undefined) {
      path.pop();
      if (here.highest === here.depth) continue;
      exits.push(here.entrance);
      const before = path.at(-1)!;
      before.highest = Math.min(before.highest, here.highest);
      continue;
    }
    const to = site.neighbours[slot]!;
    if (depths[to] === NONE) {
      path.push(frameOf(to, slot, here.depth + 1));
    } else if (depths[to]! < here.depth && to !== roomOf(site, here.entrance)) {
      exits.push(slot);
      here.highest = Math.min(here.highest, depths[to]!);
    }
  }
  return exits;
}

/** Takes the way back from a share of the passages on loops. Returns whether there were any. */
export function makeOneWay(plan: Blueprint, share: number, rng: Rng): boolean {
  const exits = shareOf(loopExits(plan), share, rng);
  for (const slot of exits) plan.open[facing(plan.site, slot)] = 0;
  return exits.length > 0;
}
