// Soft-locks of a game that has too many states to list, once dropping is counted.
import type { Effort } from './effort.js';
import { type FatalPaths, findWithoutDrops } from './graph-soft-locks.js';
import { PlayGraph } from './play-graph.js';
import { isDrop } from './program.js';
import type { PackedState } from './variables.js';
import type { Winnability } from './winnability.js';

/** Lists the states reached with no drop, and judges each with dropping allowed. True if none is left undecided. */
export function judgeEveryState(
  winnability: Winnability,
  root: PackedState,
  found: FatalPaths,
  effort: Effort,
  work: number,
): boolean {
  const graph = new PlayGraph(winnability.seeker.machine, root, undefined, (transition) => !isDrop(transition));
  if (!effort.within(work / 3, () => graph.explore(effort))) return false;
  const isWinnable = graph.findWinnable();
  const isLost = new Uint8Array(graph.size);
  // The latest states go first, since each that can be won settles all that lead to it.
  for (let id = graph.size - 1; id >= 0 && !effort.isSpent; id--) {
    if (isWinnable[id]) continue;
    const canWin = winnability.judge(graph.search.states.load(id), effort);
    if (canWin) graph.markAncestors(id, isWinnable);
    else if (canWin === false) isLost[id] = 1;
  }
  const hasAll = findWithoutDrops(graph, isWinnable, (state) => isLost[state] === 1, found);
  return hasAll && isWinnable.every((canWin, id) => canWin || isLost[id]);
}
