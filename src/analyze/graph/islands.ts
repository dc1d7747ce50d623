import { UndirectedGraph } from 'graphology';
import { forEachConnectedComponent } from 'graphology-components';
import type { World } from '../../model/world.js';
import { reachableRooms } from './reach.js';
import { structureOf } from './structure.js';

/** The rooms that cannot be reached, in groups that exits join. Rooms and groups are in the order of the map. */
export function findIslands(world: World): number[][] {
  const isReached = reachableRooms(world);
  if (!isReached.includes(0)) return [];
  const { graph, zones } = structureOf(world);

  const cutOff = new UndirectedGraph<{ rooms: number[] }>();
  for (const [room, zone] of zones.zoneOf.entries()) {
    if (isReached[room] === 1) continue;
    if (cutOff.hasNode(zone)) cutOff.getNodeAttribute(zone, 'rooms').push(room);
    else cutOff.addNode(zone, { rooms: [room] });
  }
  graph.forEachEdge((_edge, _attributes, source, target) => {
    if (cutOff.hasNode(source) && cutOff.hasNode(target)) cutOff.mergeEdge(source, target);
  });

  const islands: number[][] = [];
  forEachConnectedComponent(cutOff, (nodes) => {
    islands.push(nodes.flatMap((zone) => cutOff.getNodeAttribute(zone, 'rooms')).sort((a, b) => a - b));
  });
  return islands.sort((a, b) => a[0]! - b[0]!);
}
