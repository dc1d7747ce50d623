import { bfsFromNode } from 'graphology-traversal/bfs.js';
import type { World } from '../../model/world.js';
import { memoised } from '../../util/memo.js';
import { type Structure, structureOf } from './structure.js';

/** By room: 1 if a chain of exits, `actions` or `moveTo`s leads there, ignoring conditions and stopping at endings. */
export function reachableFrom(world: World, from: number): Uint8Array {
  const { graph, zones } = structureOf(world);
  const isZoneReached = new Uint8Array(graph.order);
  bfsFromNode(graph, zones.zoneOf[from], (node) => {
    isZoneReached[Number(node)] = 1;
  });
  const isReached = new Uint8Array(zones.zoneOf.length);
  for (let room = 0; room < isReached.length; room++) isReached[room] = isZoneReached[zones.zoneOf[room]!]!;
  return isReached;
}

/** `reachableFrom` the start room, which must exist. */
export const reachableRooms = memoised((world: World): Uint8Array => reachableFrom(world, world.start));

/** By region: 1 if one of these rooms can be reached from it. */
export function regionsLeadingTo({ regions, regionOf }: Structure, rooms: Iterable<number>): Uint8Array {
  const leads = new Uint8Array(regions.order);
  // graphology searches from one node, so the rooms share a sink for the length of the search.
  const sink = regions.addNode('sink');
  for (const room of rooms) regions.mergeEdge(regionOf[room], sink);
  const mark = (node: string): void => {
    if (node !== sink) leads[Number(node)] = 1;
  };
  bfsFromNode(regions, sink, mark, { mode: 'inbound' });
  regions.dropNode(sink);
  return leads;
}
