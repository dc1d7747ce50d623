import { bfsFromNode } from 'graphology-traversal/bfs.js';
import type { World } from '../../model/world.js';
import { memoised } from '../../util/memo.js';
import { type Structure, structureOf } from './structure.js';

/** By room: 1 if a chain of exits or `moveTo`s leads there, ignoring conditions and stopping at endings. */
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
export function regionsLeadingTo({ regionCount, regionOf, crossings }: Structure, rooms: Iterable<number>): Uint8Array {
  const leads = new Uint8Array(regionCount);
  for (const room of rooms) leads[regionOf[room]!] = 1;
  for (let at = crossings.length - 1; at >= 0; at--) leads[crossings[at]!.from]! |= leads[crossings[at]!.to]!;
  return leads;
}

/** Whether one region leads to another. It looks only at the regions between the two. */
export function regionLeadsTo({ crossings, firstCrossing }: Structure, from: number, to: number): boolean {
  const reached = new Set([from]);
  for (let at = firstCrossing[from]!; at < firstCrossing[to]!; at++) {
    if (reached.has(crossings[at]!.from)) reached.add(crossings[at]!.to);
  }
  return reached.has(to);
}
