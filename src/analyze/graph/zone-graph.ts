import { MultiDirectedGraph } from 'graphology';
import { MAX_FINDINGS } from '../../model/finding.js';
import { Ending, exitAt, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import type { Zones } from './zones.js';

/** In place of an edge's exit: an item's `moveTo`, or one of the map's `actions`. */
export const NO_EXIT = -1;

/**
 * Where a player could go if no condition held them back. Its nodes are numbered: first the zones, then a node for
 * "anywhere" through which `actions` and `moveTo` without `in` pass, then one for each undefined room. Keys are those
 * numbers, because graphology cannot take a name such as `__proto__`.
 */
export type ZoneGraph = MultiDirectedGraph<{ undefinedRoom?: string }, { exit: number }>;

function addExits(graph: ZoneGraph, world: World, { zoneOf }: Zones): void {
  const { firstExit, exitTargets, endings } = world;
  const undefinedNodes = new Map<string, number>();
  let dangling = 0;
  const nodeOfUndefined = (name: string): number => {
    if (!undefinedNodes.has(name)) {
      undefinedNodes.set(name, graph.order);
      graph.addNode(graph.order, { undefinedRoom: name });
    }
    return undefinedNodes.get(name)!;
  };
  for (let room = 0; room < zoneOf.length; room++) {
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      const to = exitTargets[exit]!;
      if (to === UNDEFINED_ROOM) {
        if (++dangling > MAX_FINDINGS) continue;
        graph.addEdgeWithKey(exit, zoneOf[room], nodeOfUndefined(exitAt(world, exit).toId ?? ''), { exit });
      } else if (to !== STAY && zoneOf[to] !== zoneOf[room] && endings[room] === Ending.none) {
        graph.addEdgeWithKey(exit, zoneOf[room], zoneOf[to], { exit });
      }
    }
  }
}

function addJumps(graph: ZoneGraph, world: World, { zoneOf, count: anywhere }: Zones): void {
  for (const { uses } of world.items.values()) {
    for (const { in: from, moveTo } of uses) {
      if (moveTo === undefined || moveTo === UNDEFINED_ROOM) continue;
      if (from === undefined) graph.addEdge(anywhere, zoneOf[moveTo], { exit: NO_EXIT });
      else if (world.endings[from] === Ending.none) graph.addEdge(zoneOf[from], zoneOf[moveTo], { exit: NO_EXIT });
    }
  }
  for (const { to } of world.actions) if (to >= 0) graph.addEdge(anywhere, zoneOf[to], { exit: NO_EXIT });
  if (graph.outDegree(anywhere) === 0) return;
  const goOn = new Set(zoneOf.filter((_, room) => world.endings[room] === Ending.none));
  for (const zone of goOn) graph.addEdge(zone, anywhere, { exit: NO_EXIT });
}

export function buildZoneGraph(world: World, zones: Zones): ZoneGraph {
  const graph: ZoneGraph = new MultiDirectedGraph();
  for (let node = 0; node <= zones.count; node++) graph.addNode(node);
  addExits(graph, world, zones);
  addJumps(graph, world, zones);
  return graph;
}
