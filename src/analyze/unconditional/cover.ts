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
  const { regions, order, regionOf } = structureOf(world);
  const stages = required && findStages(world, from, required);
  const members: number[][] = Array.from({ length: regions.order }, () => []);
  for (let room = 0; room < regionOf.length; room++) members[regionOf[room]!]!.push(room);

  // By region: the most rooms that a play can visit from there on, and the region that it goes to next.
  const most = new Int32Array(regions.order);
  const next = new Int32Array(regions.order).fill(-1);
  for (const [region, rooms] of members.entries()) {
    if (!stages || world.endings[rooms[0]!] === Ending.win) most[region] = rooms.length;
  }
  for (const region of order.toReversed()) {
    // Of two ways on that are worth the same, the earlier exit is taken.
    const [best] = regions
      .mapOutEdges(region, (_edge, crossing) => crossing)
      .filter(({ to }) => most[to]! > 0 && (!stages || stages.onEntering[to] === stages.onLeaving[region]))
      .sort((a, b) => most[b.to]! - most[a.to]! || a.exit - b.exit);
    if (!best) continue;
    most[region] = members[region]!.length + most[best.to]!;
    next[region] = best.to;
  }

  const walk = new Walk(world, from);
  for (let region = regionOf[from]!; region !== -1; region = next[region]!) walk.visitAll(members[region]!);
  return { exits: walk.exits, roomCount: most[regionOf[from]!]! };
}
