import { Ending, type World } from '../../model/world.js';
import { structureOf } from '../graph/structure.js';
import { findStages } from './stages.js';
import { Walk } from './walk.js';

export interface RegionCover {
  readonly exits: readonly number[];
  readonly roomCount: number;
}

/**
 * A play that visits as many rooms as any can: the heaviest chain of regions, each toured whole.
 * With `required`, the play must visit those rooms and win; without, it may end anywhere.
 */
export function coverRooms(world: World, from: number, required: readonly number[] | undefined): RegionCover {
  const { regionCount, regionOf, crossings } = structureOf(world);
  const stages = required && findStages(world, from, required);
  const members: number[][] = Array.from({ length: regionCount }, () => []);
  for (let room = 0; room < regionOf.length; room++) members[regionOf[room]!]!.push(room);

  // By region: the most rooms that a play can visit from there on, and the region that it goes to next.
  const most = new Int32Array(regionCount);
  const next = new Int32Array(regionCount).fill(-1);
  for (const [region, rooms] of members.entries()) {
    if (!stages || world.endings[rooms[0]!] === Ending.win) most[region] = rooms.length;
  }
  for (let at = crossings.length - 1; at >= 0; at--) {
    const { from: here, to } = crossings[at]!;
    if (most[to] === 0 || (stages && stages.onEntering[to] !== stages.onLeaving[here])) continue;
    const total = members[here]!.length + most[to]!;
    if (total >= most[here]!) {
      most[here] = total;
      next[here] = to;
    }
  }

  const walk = new Walk(world, from);
  for (let region = regionOf[from]!; region !== -1; region = next[region]!) walk.visitAll(members[region]!);
  return { exits: walk.exits, roomCount: most[regionOf[from]!]! };
}
