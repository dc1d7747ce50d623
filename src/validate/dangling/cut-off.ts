import { structureOf } from '../../analyze/graph/structure.js';
import { Ending, type World } from '../../model/world.js';
import { addTo } from '../../util/groups.js';

/**
 * The rooms that can be reached in `mended` but not in `world`, by the index of the mended exit that lets the player
 * through to them. Each room is put down to one exit.
 */
export function findCutOff(world: World, mended: World): Map<number, number[]> {
  const { graph, zones } = structureOf(world);
  const mendedExitsOf = new Map<number, number[]>();
  for (let room = 0; room < zones.zoneOf.length; room++) {
    if (world.endings[room] !== Ending.none) continue;
    for (let exit = world.firstExit[room]!; exit < world.firstExit[room + 1]!; exit++) {
      if (world.exitTargets[exit] === mended.exitTargets[exit]) continue;
      addTo(mendedExitsOf, zones.zoneOf[room]!, exit);
    }
  }

  const AS_WRITTEN = -1;
  const openedBy = new Map<number, number>();
  const ways = [{ exit: AS_WRITTEN, room: world.start }];
  for (const { exit, room } of ways) {
    const waiting = [zones.zoneOf[room]!];
    for (const zone of waiting) {
      if (openedBy.has(zone)) continue;
      openedBy.set(zone, exit);
      graph.forEachOutNeighbor(zone, (next) => void waiting.push(Number(next)));
      for (const next of mendedExitsOf.get(zone) ?? []) ways.push({ exit: next, room: mended.exitTargets[next]! });
    }
  }

  const cutOff = new Map<number, number[]>();
  for (const [room, zone] of zones.zoneOf.entries()) {
    const exit = openedBy.get(zone) ?? AS_WRITTEN;
    if (exit !== AS_WRITTEN) addTo(cutOff, exit, room);
  }
  return cutOff;
}
