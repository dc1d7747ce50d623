import { type World, winRooms } from '../../model/world.js';
import { byRegion, structureOf } from '../graph/structure.js';

/** In place of a stage: neither a required room nor a win room lies ahead. */
export const LOST_CAUSE = 0x7fffffff;

/** A winnable plain map as a sequence: the required rooms of one region are a stage, and winning is the last. */
export interface Stages {
  /** By stage, all but the last: its required rooms. */
  readonly required: readonly (readonly number[])[];
  /** By region: its own stage, else the earliest that it leads to. */
  readonly onEntering: Int32Array;
  /** By region: the stage that the player needs next on leaving it. */
  readonly onLeaving: Int32Array;
  /** By region: 1 if a player can be there and still win. */
  readonly isOnCourse: Uint8Array;
}

/** The stages for a player in `from` who has yet to visit `requiredRooms`, and can. */
export function findStages(world: World, from: number, requiredRooms: readonly number[]): Stages {
  const structure = structureOf(world);
  const { regionCount, regionOf, crossings } = structure;
  const required = byRegion(structure, requiredRooms);

  const onEntering = new Int32Array(regionCount).fill(LOST_CAUSE);
  for (const room of winRooms(world)) onEntering[regionOf[room]!] = required.length;
  for (const [stage, [room]] of required.entries()) onEntering[regionOf[room!]!] = stage;
  for (let at = crossings.length - 1; at >= 0; at--) {
    const { from: here, to } = crossings[at]!;
    onEntering[here] = Math.min(onEntering[here]!, onEntering[to]!);
  }

  const onLeaving = onEntering.slice();
  for (const [room] of required) onLeaving[regionOf[room!]!]!++;

  const isOnCourse = new Uint8Array(regionCount);
  isOnCourse[regionOf[from]!] = 1;
  for (const { from: here, to } of crossings) {
    if (isOnCourse[here] === 1 && onEntering[to] === onLeaving[here]) isOnCourse[to] = 1;
  }
  return { required, onEntering, onLeaving, isOnCourse };
}
