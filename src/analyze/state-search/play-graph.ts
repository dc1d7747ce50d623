import { IntList } from '../../util/int-list.js';
import { LimitReached } from '../planner/quota.js';
import { BreadthFirst, type Visitor, WON } from './breadth-first.js';
import type { Effort } from './effort.js';
import type { Machine } from './machine.js';
import type { Transition } from './program.js';
import type { Sightings } from './sightings.js';
import type { PackedState } from './variables.js';

const MAX_EDGES = 16_000_000;

/** Every state that play reaches, with the turns between them. */
export class PlayGraph {
  readonly search: BreadthFirst;
  /** The edges of state s are those from `firstEdge(s)` up to `firstEdge(s + 1)`. */
  private readonly firstEdges = new IntList();
  private readonly ends = new IntList();
  private readonly labels = new IntList();
  private reversed: { first: Int32Array; sources: Int32Array } | undefined;

  constructor(machine: Machine, root: PackedState, sightings?: Sightings, allows?: Visitor['allows']) {
    const visit = (from: number, transition: Transition, to: number): boolean => {
      if (machine.hits.length > 0) sightings?.note(machine, () => [...this.search.pathTo(from), transition]);
      if (this.ends.length >= MAX_EDGES) throw new LimitReached('memory');
      while (this.firstEdges.length <= from) this.firstEdges.push(this.ends.length);
      this.ends.push(to);
      this.labels.push(transition.index);
      return false;
    };
    this.search = new BreadthFirst(machine, root, { visit, ...(allows && { allows }) });
  }

  get size(): number {
    return this.search.states.size;
  }

  /** The rest of this class is for a graph whose `explore` has returned. */
  explore(effort: Effort): true {
    this.search.run(effort);
    while (this.firstEdges.length <= this.size) this.firstEdges.push(this.ends.length);
    return true;
  }

  firstEdge(state: number): number {
    return this.firstEdges.values[state]!;
  }

  /** A state's number, `WON` or `LOST`. */
  endOf(edge: number): number {
    return this.ends.values[edge]!;
  }

  transitionOf(edge: number): Transition {
    return this.search.machine.program.transitions[this.labels.values[edge]!]!;
  }

  /** By state: 1 if the graph has a way from it to a win. */
  findWinnable(): Uint8Array {
    const isWinnable = new Uint8Array(this.size);
    for (let state = 0; state < this.size; state++) {
      for (let edge = this.firstEdge(state); edge < this.firstEdge(state + 1); edge++)
        if (this.endOf(edge) === WON) this.markAncestors(state, isWinnable);
    }
    return isWinnable;
  }

  /** Marks a state and all that lead to it. Whatever leads to a state already marked must be marked too. */
  markAncestors(state: number, isMarked: Uint8Array): void {
    if (isMarked[state]) return;
    this.reversed ??= this.reverse();
    const { first, sources } = this.reversed;
    isMarked[state] = 1;
    for (const stack = [state]; stack.length > 0; ) {
      const later = stack.pop()!;
      for (let at = first[later]!; at < first[later + 1]!; at++) {
        if (isMarked[sources[at]!]) continue;
        isMarked[sources[at]!] = 1;
        stack.push(sources[at]!);
      }
    }
  }

  /** Marks a state and all that it leads to. Whatever a state already marked leads to must be marked too. */
  markDescendants(state: number, isMarked: Uint8Array): void {
    isMarked[state] = 1;
    for (const stack = [state]; stack.length > 0; ) {
      const earlier = stack.pop()!;
      for (let edge = this.firstEdge(earlier); edge < this.firstEdge(earlier + 1); edge++) {
        const end = this.endOf(edge);
        if (end < 0 || isMarked[end]) continue;
        isMarked[end] = 1;
        stack.push(end);
      }
    }
  }

  private reverse(): { first: Int32Array; sources: Int32Array } {
    const first = new Int32Array(this.size + 1);
    for (const end of this.ends.toArray()) if (end >= 0) first[end]!++;
    for (let state = 1; state <= this.size; state++) first[state]! += first[state - 1]!;
    const sources = new Int32Array(first[this.size]!);
    for (let state = 0; state < this.size; state++) {
      for (let edge = this.firstEdge(state); edge < this.firstEdge(state + 1); edge++)
        if (this.endOf(edge) >= 0) sources[--first[this.endOf(edge)]!] = state;
    }
    return { first, sources };
  }
}
