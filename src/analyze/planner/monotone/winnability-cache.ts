import { type Facts, includes } from '../formula.js';
import { type Closure, closuresFrom, winOf } from './closures.js';
import type { StateGraph, StateNode } from './state-graph.js';

/** Says whether a state can still be won, and remembers its answers. */
export class WinnabilityCache {
  private readonly enough = new Map<StateNode, Facts[]>();
  private readonly tooLittle = new Map<StateNode, Facts[]>();

  constructor(private readonly places: StateGraph) {}

  canWin(place: StateNode, gains: Facts): boolean {
    if (this.isEnough(place, gains)) return true;
    if (this.tooLittle.get(place)?.some((known) => includes(known, gains))) return false;
    const tried: Closure[] = [];
    for (const stage of closuresFrom(this.places, { place, gains })) {
      if (winOf(stage) || stage.exits.some(({ to }) => to && this.isEnough(to, stage.gains))) {
        this.enough.set(place, [gains, ...(this.enough.get(place) ?? [])]);
        return true;
      }
      tried.push(stage);
    }
    for (const stage of tried) {
      for (const each of stage.region) this.tooLittle.set(each, [stage.gains, ...(this.tooLittle.get(each) ?? [])]);
    }
    return false;
  }

  private isEnough(place: StateNode, gains: Facts): boolean {
    const known = this.enough.get(place) ?? [];
    this.places.quota.spend(1 + known.length / 4);
    return known.some((each) => includes(gains, each));
  }
}
