// Whether one play can visit several groups of rooms in turn. One sweep of the condensation in topological order
// answers for all the groups; a traversal from each would be quadratic, as graphology sizes its queue to the graph.
import type { Structure } from './structure.js';

/** In place of a group's index: none lies ahead. */
export const NO_GROUP = 0x7fffffff;

/** By region, the index of the earliest group that a player can reach. */
export interface GroupsAhead {
  /** Counting the region's own group. */
  readonly onEntering: Int32Array;
  /** Counting only other regions. */
  readonly beyond: Int32Array;
}

/** No group may lead to an earlier one. */
export function findGroupsAhead(
  { regions, edges, regionOf }: Structure,
  groups: readonly (readonly number[])[],
): GroupsAhead {
  const onEntering = new Int32Array(regions.order).fill(NO_GROUP);
  const beyond = onEntering.slice();
  for (const [index, rooms] of groups.entries()) for (const room of rooms) onEntering[regionOf[room]!] = index;
  for (const { from, to } of edges.toReversed()) {
    beyond[from] = Math.min(beyond[from]!, onEntering[to]!);
    onEntering[from] = Math.min(onEntering[from]!, beyond[from]!);
  }
  return { onEntering, beyond };
}

/** For each group that does not lead to the next, a room of each. With none, one play can visit all the groups. */
export function findBreaks(structure: Structure, groups: readonly (readonly number[])[]): [number, number][] {
  if (groups.length < 2) return [];
  const { beyond } = findGroupsAhead(structure, groups);
  const rooms = groups.map(([room]) => room!);
  const links = rooms.slice(1).map((later, at): [number, number] => [rooms[at]!, later]);
  return links.filter(([earlier], at) => beyond[structure.regionOf[earlier]!] !== at + 1);
}
