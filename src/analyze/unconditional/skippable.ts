import type { World } from '../../model/world.js';
import { findDominators } from '../graph/dominators.js';
import { structureOf } from '../graph/structure.js';
import type { Stages } from './stages.js';

const MAX_NAMED = 4;

/** Required rooms that a player may have passed by. All could be quadratic in number, so only some are named. */
export interface Skipped {
  readonly count: number;
  readonly some: readonly number[];
}

/**
 * For a room in a region with required rooms: which of those a player can get there without visiting,
 * having come in by one of `entrances`. They are the ones that do not dominate it.
 */
export function findSkippable(world: World, stages: Stages, entrances: readonly number[]): (room: number) => Skipped {
  const { regionOf } = structureOf(world);
  const { order, parent, size, rank } = findDominators(world, entrances, (from, to) => regionOf[from] === regionOf[to]);

  const requiredAbove = new Int32Array(parent.length);
  for (const room of order) requiredAbove[room] = world.isRequired[room]! + (requiredAbove[parent[room]!] ?? 0);

  // A room fails to dominate another if its range of ranks starts after the other's rank, or ends before it.
  const endOf = (room: number): number => rank[room]! + size[room]!;
  const latest = stages.required.map((rooms) => rooms.toSorted((a, b) => rank[b]! - rank[a]!).slice(0, MAX_NAMED));
  const earliest = stages.required.map((rooms) => rooms.toSorted((a, b) => endOf(a) - endOf(b)).slice(0, MAX_NAMED));

  return (room) => {
    const stage = stages.onEntering[regionOf[room]!]!;
    const some = [
      ...latest[stage]!.filter((required) => rank[required]! > rank[room]!),
      ...earliest[stage]!.filter((required) => endOf(required) <= rank[room]!),
    ];
    return {
      count: stages.required[stage]!.length - requiredAbove[room]!,
      some: some.slice(0, MAX_NAMED).sort((a, b) => a - b),
    };
  };
}
