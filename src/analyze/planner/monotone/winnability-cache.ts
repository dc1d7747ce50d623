// Memoisation with subsumption: a win holds with more gains too, and a loss with fewer.
import { type Facts, includes } from '../formula.js';
import { type Closure, closuresFrom, winOf } from './closures.js';
import type { StateGraph, StateNode } from './state-graph.js';

/** Says whether a state can still be won, and remembers its answers. */
export class WinnabilityCache {
  private readonly enough = new Map<StateNode, Facts[]>();
  private readonly tooLittle = new Map<StateNode, Facts[]>();

  constructor(private readonly graph: StateGraph) {}

  canWin(node: StateNode, gains: Facts): boolean {
    if (this.isEnough(node, gains)) return true;
    if (this.tooLittle.get(node)?.some((known) => includes(known, gains))) return false;
    const tried: Closure[] = [];
    for (const closure of closuresFrom(this.graph, { node, gains })) {
      if (winOf(closure) || closure.oneWaySteps.some(({ to }) => to && this.isEnough(to, closure.gains))) {
        this.enough.set(node, [gains, ...(this.enough.get(node) ?? [])]);
        return true;
      }
      tried.push(closure);
    }
    for (const closure of tried) {
      for (const each of closure.nodes) this.tooLittle.set(each, [closure.gains, ...(this.tooLittle.get(each) ?? [])]);
    }
    return false;
  }

  private isEnough(node: StateNode, gains: Facts): boolean {
    const known = this.enough.get(node) ?? [];
    this.graph.quota.spend(1 + known.length / 4);
    return known.some((each) => includes(gains, each));
  }
}
