// Soft-locks of a game that has too many states to list, once dropping is counted.
import type { Effort } from './effort.js';
import { byPlainness, type FatalPaths, findWithoutDrops } from './graph-soft-locks.js';
import { PlayGraph } from './play-graph.js';
import { isDrop, type Transition } from './program.js';
import type { PackedState } from './variables.js';
import type { Winnability } from './winnability.js';

const SHARE_FOR_LATEST = 0.25;

/** Lists the states reached with no drop, and judges them with dropping allowed. Each run goes on from the last. */
export class SoftLockLister {
  private readonly graph: PlayGraph;
  private isWinnable: Uint8Array | undefined;
  private isLost = new Uint8Array();

  constructor(
    private readonly winnability: Winnability,
    root: PackedState,
    private readonly found: FatalPaths,
    private readonly effort: Effort,
  ) {
    this.graph = new PlayGraph(winnability.seeker.machine, root, undefined, (transition) => !isDrop(transition));
  }

  /** True if each command is shown to be fatal somewhere, or safe everywhere. */
  run(workForListing: number, workForState?: number): boolean {
    const { graph, effort, found } = this;
    if (!effort.within(workForListing, () => graph.explore(effort))) return false;
    if (!this.isWinnable) [this.isWinnable, this.isLost] = [graph.findWinnable(), new Uint8Array(graph.size)];
    effort.within(workForListing * SHARE_FOR_LATEST, () => this.judgeLatest());
    const fatal = new Set([...found].flatMap(([transition, path]) => (path.some(isDrop) ? [] : [transition])));
    const doubted = new Set<Transition>();
    let state = 0;
    for (; state < graph.size && !effort.isSpent; state++) this.judgeTurns(state, fatal, doubted, workForState);
    const listed: FatalPaths = new Map();
    const hasAll = findWithoutDrops(graph, this.isWinnable, (each) => this.isLost[each] === 1, listed);
    for (const [transition, path] of listed)
      if (byPlainness(path, found.get(transition) ?? path) <= 0) found.set(transition, path);
    return hasAll && state === graph.size && [...doubted].every((transition) => fatal.has(transition));
  }

  /** A late state that can be won settles all that lead to it, which is much where little can go wrong. */
  private judgeLatest(): void {
    for (let state = this.graph.size - 1; state >= 0 && !this.effort.isSpent; state--) this.canWin(state, undefined);
  }

  /** One fatal turn is enough for a command, which spares most states from being judged. */
  private judgeTurns(state: number, fatal: Set<Transition>, doubted: Set<Transition>, work: number | undefined): void {
    const { graph } = this;
    for (let edge = graph.firstEdge(state); edge < graph.firstEdge(state + 1) && !this.isLost[state]; edge++) {
      const [end, transition] = [graph.endOf(edge), graph.transitionOf(edge)];
      if (end < 0 || end === state || fatal.has(transition)) continue;
      const after = this.canWin(end, work);
      if (after) continue;
      const before = this.canWin(state, work);
      if (before !== false) (before && after === false ? fatal : doubted).add(transition);
    }
  }

  private canWin(state: number, work: number | undefined): boolean | undefined {
    const { graph, isWinnable, isLost } = this;
    if (isWinnable![state] || isLost[state]) return !isLost[state];
    const canWin = this.winnability.judge(graph.search.states.load(state), this.effort, work);
    if (canWin) graph.markAncestors(state, isWinnable!);
    else if (canWin === false) graph.markDescendants(state, isLost);
    return canWin;
  }
}
