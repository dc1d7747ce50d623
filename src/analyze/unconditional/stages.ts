import { type World, winRooms } from '../../model/world.js';
import { findGroupsAhead } from '../graph/chain.js';
import { byRegion, structureOf } from '../graph/structure.js';

/** A winnable unconditional map as a sequence: the required rooms of one region are a stage, and winning is the last. */
export interface Stages {
  /** By stage, all but the last: its required rooms. */
  readonly required: readonly (readonly number[])[];
  /** By region: its own stage, else the earliest that it leads to, else `NO_GROUP`. */
  readonly onEntering: Int32Array;
  /** By region: the stage that the player needs next on leaving it. */
  readonly onLeaving: Int32Array;
  /** By region: 1 if a player can be there and still win. */
  readonly isOnCourse: Uint8Array;
}

/** The stages for a player in `from` who has yet to visit `requiredRooms`, and can. */
export function findStages(world: World, from: number, requiredRooms: readonly number[]): Stages {
  const structure = structureOf(world);
  const { regions, edges, regionOf } = structure;
  const required = byRegion(structure, requiredRooms);
  const { onEntering } = findGroupsAhead(structure, [...required, winRooms(world)]);

  const onLeaving = onEntering.slice();
  for (const [room] of required) onLeaving[regionOf[room!]!]!++;

  const isOnCourse = new Uint8Array(regions.order);
  isOnCourse[regionOf[from]!] = 1;
  for (const { from: here, to } of edges) {
    if (isOnCourse[here] === 1 && onEntering[to] === onLeaving[here]) isOnCourse[to] = 1;
  }
  return { required, onEntering, onLeaving, isOnCourse };
}
