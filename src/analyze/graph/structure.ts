import { DirectedGraph } from 'graphology';
import { topologicalSort } from 'graphology-dag/topological-sort.js';
import type { World } from '../../model/world.js';
import { groupBy } from '../../util/groups.js';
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
 * another. A room that ends the game is a region of its own.
 */
export interface Structure {
  readonly zones: Zones;
  readonly graph: ZoneGraph;
  /** By room. Regions are numbered depth first, and every crossing leads to a higher number. */
  readonly regionOf: Int32Array;
  /** Sorted by the region that they leave. */
  readonly crossings: readonly RegionEdge[];
  /** The condensation: a node for each region, and an edge for the first crossing between each two. */
  readonly regions: DirectedGraph<Record<string, never>, RegionEdge>;
  /** The regions in topological order: each comes before all that it leads to. */
  readonly order: readonly number[];
  /** The edges of `regions`, in the `order` of the regions that they leave. */
  readonly edges: readonly RegionEdge[];
}

export const structureOf = memoised((world: World): Structure => {
  const zones = findZones(world);
  const graph = buildZoneGraph(world, zones);
  const { count, componentOf } = findComponents(graph);

  const regions: Structure['regions'] = new DirectedGraph();
  for (let region = 0; region < count; region++) regions.addNode(region);
  const crossings: RegionEdge[] = [];
  graph.forEachEdge((edge, { exit }, source, target, _sourceAttributes, { undefinedRoom }) => {
    const from = componentOf[Number(source)]!;
    const to = componentOf[Number(target)]!;
    if (from === to || undefinedRoom !== undefined) return;
    const crossing = { from, to, exit };
    crossings.push(crossing);
    if (!regions.hasDirectedEdge(from, to)) regions.addEdgeWithKey(edge, from, to, crossing);
  });
  crossings.sort((a, b) => a.from - b.from);

  const order = topologicalSort(regions).map(Number);
  const edges: RegionEdge[] = [];
  for (const region of order) regions.forEachOutEdge(region, (_edge, crossing) => void edges.push(crossing));

  const regionOf = new Int32Array(zones.zoneOf.length);
  for (let room = 0; room < regionOf.length; room++) regionOf[room] = componentOf[zones.zoneOf[room]!]!;
  return { zones, graph, regionOf, crossings, regions, order, edges };
});

/** Rooms grouped by region, the regions in the order in which a play would meet them. */
export function byRegion({ regionOf, order }: Structure, rooms: readonly number[]): number[][] {
  const groups = groupBy(rooms, (room) => [regionOf[room]!]);
  return order.filter((region) => groups.has(region)).map((region) => groups.get(region)!);
}

/**
 * The groups of `byRegion`, one branch of the map after another. graphology's order is breadth first, so it takes
 * the branches of a fork by turns. Where each group leads to the next, the two orders are the same.
 */
export function byBranch({ regionOf }: Structure, groups: readonly number[][]): number[][] {
  return groups.toSorted(([a], [b]) => regionOf[a!]! - regionOf[b!]!);
}
