// Soft-locks read off the graph of all play: the edges that leave the winnable states.
import { WON } from './breadth-first.js';
import type { Effort } from './effort.js';
import type { PlayGraph } from './play-graph.js';
import { isDrop, isSameCommand, type Transition } from './program.js';

/** For each transition that is fatal, a path from the start that ends with it. */
export type FatalPaths = Map<Transition, readonly Transition[]>;

/** Orders routes as they are best shown: those with no drop first, and then the shortest. */
export function byPlainness(first: readonly Transition[], second: readonly Transition[]): number {
  return Number(first.some(isDrop)) - Number(second.some(isDrop)) || first.length - second.length;
}

/** How many drops may be waiting at one time for the command that shows them to be forced. */
const MAX_PENDING_DROPS = 4;

/** Every route is kept and played, so a huge map on which each step can be fatal gets only its shortest. */
const MAX_COMMANDS_IN_ROUTES = 300_000;

/** `isLost` and `isWinnable` may both be false of a state, which is then undecided. False if there are too many. */
export function findWithoutDrops(
  graph: PlayGraph,
  isWinnable: Uint8Array,
  isLost: (state: number) => boolean,
  found: FatalPaths,
): boolean {
  const [parents, edges] = [new Int32Array(graph.size).fill(-1), new Int32Array(graph.size)];
  const pathTo = (state: number): Transition[] => {
    const path: Transition[] = [];
    for (let at = state; at !== 0; at = parents[at]!) path.push(graph.transitionOf(edges[at]!));
    return path.reverse();
  };
  parents[0] = 0;
  let commands = 0;
  const queue = isWinnable[0] ? [0] : [];
  for (const state of queue) {
    for (let edge = graph.firstEdge(state); edge < graph.firstEdge(state + 1); edge++) {
      const [end, transition] = [graph.endOf(edge), graph.transitionOf(edge)];
      if (end < 0 || parents[end] !== -1 || isDrop(transition)) continue;
      if (isWinnable[end]) {
        [parents[end], edges[end]] = [state, edge];
        queue.push(end);
      } else if (!found.has(transition) && isLost(end)) {
        if (commands > MAX_COMMANDS_IN_ROUTES) return false;
        commands += found.set(transition, [...pathTo(state), transition]).get(transition)!.length;
      }
    }
  }
  return true;
}

/** A play, beside the plays that it would be with each of its latest drops left out. */
interface Shadowed {
  readonly state: number;
  /** The state of each of those plays that has not yet been refused, and the item that it did not drop. */
  readonly shadows: readonly { readonly state: number; readonly item: string }[];
  readonly parent: Shadowed | undefined;
  readonly transition: Transition | undefined;
}

/** Where the same command leads from another state. Undefined if it is refused. */
function follow(graph: PlayGraph, state: number, { command }: Transition): number | undefined {
  for (let edge = graph.firstEdge(state); state >= 0 && edge < graph.firstEdge(state + 1); edge++) {
    if (isSameCommand(graph.transitionOf(edge).command, command)) return graph.endOf(edge);
  }
  return undefined;
}

/** Undefined if the turn shows one of the drops to have been needless. */
function shadowsAfter(graph: PlayGraph, play: Shadowed, edge: number): Shadowed['shadows'] | undefined {
  const [transition, end] = [graph.transitionOf(edge), graph.endOf(edge)];
  const { command } = transition;
  const shadows = [];
  for (const { state, item } of play.shadows) {
    const next = follow(graph, state, transition);
    // Nothing forces a player to drop a thing so as to pick it up again, or so as not to win.
    if (next === end || next === WON || (next === undefined && command.verb === 'take' && command.item === item))
      return undefined;
    if (next !== undefined) shadows.push({ state: next, item });
  }
  if (command.verb === 'drop' || command.verb === 'put') shadows.push({ state: play.state, item: command.item });
  return shadows.length > MAX_PENDING_DROPS ? undefined : shadows.sort((a, b) => a.state - b.state);
}

/** Adds the soft-locks whose routes have drops, each of them forced: with it left out, the route is refused. */
export function findBehindForcedDrops(
  graph: PlayGraph,
  isWinnable: Uint8Array,
  found: FatalPaths,
  effort: Effort,
): void {
  const sought = new Set<Transition>();
  const leadsToSought = new Uint8Array(graph.size);
  for (let state = 0; state < graph.size; state++) {
    for (let edge = graph.firstEdge(state); isWinnable[state] && edge < graph.firstEdge(state + 1); edge++) {
      const [end, transition] = [graph.endOf(edge), graph.transitionOf(edge)];
      if (end < 0 || isWinnable[end] || isDrop(transition) || found.has(transition)) continue;
      sought.add(transition);
      graph.markAncestors(state, leadsToSought);
    }
  }
  const queue: Shadowed[] = [{ state: 0, shadows: [], parent: undefined, transition: undefined }];
  const met = new Set(['0']);
  for (const play of queue) {
    if (sought.size === 0) return;
    for (let edge = graph.firstEdge(play.state); edge < graph.firstEdge(play.state + 1); edge++) {
      const [state, transition] = [graph.endOf(edge), graph.transitionOf(edge)];
      if (state < 0 || !(isWinnable[state] ? leadsToSought[state] : sought.has(transition))) continue;
      effort.spend(5 + 3 * play.shadows.length);
      const shadows = shadowsAfter(graph, play, edge);
      if (!shadows) continue;
      if (isWinnable[state]) {
        const key = [state, ...shadows.map((shadow) => `${shadow.state} ${shadow.item}`)].join();
        if (met.size < met.add(key).size) queue.push({ state, shadows, parent: play, transition });
      } else if (shadows.length === 0) {
        const path = [transition];
        for (let at = play; at.parent; at = at.parent) path.push(at.transition!);
        found.set(transition, path.reverse());
        sought.delete(transition);
      }
    }
  }
}
