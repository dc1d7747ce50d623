import { Ending, roomOfExit, UNDEFINED_ROOM, type World } from '../model/world.js';
import { addTo } from '../util/groups.js';
import { reachableRooms } from './graph/reach.js';
import { structureOf } from './graph/structure.js';
import { NO_EXIT } from './graph/zone-graph.js';

/** Rooms that lead to one another and nowhere else, even with every condition met. */
export interface Trap {
  readonly rooms: readonly number[];
  /** The exits into it from rooms that can be reached, in the order of the map. */
  readonly entrances: readonly number[];
}

/** The traps that an exit leads into. A dangling exit counts as a way out, since it is meant as one. */
export function findTraps(world: World): Trap[] {
  const { firstExit, exitTargets, endings } = world;
  const { crossings, regions, regionOf } = structureOf(world);
  const entrancesOf = new Map<number, number[]>();
  for (const { to, exit } of crossings) {
    if (exit === NO_EXIT || regions.outDegree(to) > 0) continue;
    if (endings[exitTargets[exit]!] === Ending.none && reachableRooms(world)[roomOfExit(world, exit)] === 1)
      addTo(entrancesOf, to, exit);
  }
  if (entrancesOf.size === 0) return [];

  const roomsOf = new Map<number, number[]>();
  for (let room = 0; room < regionOf.length; room++) {
    const region = regionOf[room]!;
    if (!entrancesOf.has(region)) continue;
    addTo(roomsOf, region, room);
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++)
      if (exitTargets[exit] === UNDEFINED_ROOM) entrancesOf.delete(region);
  }
  return [...entrancesOf].map(([region, exits]) => ({
    rooms: roomsOf.get(region)!,
    entrances: exits.sort((a, b) => a - b),
  }));
}
