import type { World } from '../../model/world.js';
import { memoised } from '../../util/memo.js';
import { findComponents } from './components.js';
import { buildZoneGraph, type ZoneGraph } from './zone-graph.js';
import { findZones, type Zones } from './zones.js';

/** An edge of the zone graph that no chain of edges can undo. */
export interface RegionEdge {
  readonly from: number;
  readonly to: number;
  /** An exit's index, or `NO_EXIT`. */
  readonly exit: number;
}

/**
 * The shape of a map, ignoring conditions. A region is a strongly connected component: rooms that all lead to one
 * another. A room that ends the game is a region of its own. Every crossing leads to a higher-numbered region.
 */
export interface Structure {
  readonly zones: Zones;
  readonly graph: ZoneGraph;
  readonly regionCount: number;
  /** By room. */
  readonly regionOf: Int32Array;
  /** Sorted by the region that they leave. */
  readonly crossings: readonly RegionEdge[];
  /** The crossings out of region r are those from `firstCrossing[r]` up to `firstCrossing[r + 1]`. */
  readonly firstCrossing: Int32Array;
}

export const structureOf = memoised((world: World): Structure => {
  const zones = findZones(world);
  const graph = buildZoneGraph(world, zones);
  const { count: regionCount, componentOf } = findComponents(graph);

  const crossings: RegionEdge[] = [];
  const firstCrossing = new Int32Array(regionCount + 1);
  graph.forEachEdge((_edge, { exit }, source, target, _sourceAttributes, { undefinedRoom }) => {
    const from = componentOf[Number(source)]!;
    const to = componentOf[Number(target)]!;
    if (from === to || undefinedRoom !== undefined) return;
    crossings.push({ from, to, exit });
    firstCrossing[from + 1]!++;
  });
  crossings.sort((a, b) => a.from - b.from);
  for (let region = 0; region < regionCount; region++) firstCrossing[region + 1]! += firstCrossing[region]!;

  const regionOf = new Int32Array(zones.zoneOf.length);
  for (let room = 0; room < regionOf.length; room++) regionOf[room] = componentOf[zones.zoneOf[room]!]!;
  return { zones, graph, regionCount, regionOf, crossings, firstCrossing };
});

/** Rooms grouped by region, the regions in the order in which a play would meet them. */
export function byRegion({ regionOf }: Structure, rooms: readonly number[]): number[][] {
  const groups: number[][] = [];
  for (const room of rooms.toSorted((a, b) => regionOf[a]! - regionOf[b]!)) {
    const group = groups.at(-1);
    if (group && regionOf[group[0]!] === regionOf[room]) group.push(room);
    else groups.push([room]);
  }
  return groups;
}
