// An admissible heuristic: the Held-Karp bound (a spanning tree with Lagrangian penalties) on the landmarks left.
import { IMPOSSIBLE } from '../../tour/costs.js';
import { type Facts, has } from '../formula.js';
import type { Problem } from '../problem.js';
import { tracesOfClearing } from '../relaxed-graph.js';
import type { Milestone, Milestones } from './milestones.js';

const TOLL_ROUNDS = 100;
const ROUNDING_SLACK = 1e-6;

/** What is left to do with some facts, wherever the player stands. */
export interface Agenda {
  readonly stops: readonly number[];
  readonly stays: number;
  /** The moves from the first of the stops through the others to a win take at least this, plus that stop's toll. */
  readonly tree: number;
}

/**
 * A bound on the commands that a win still takes. A walk through the stops is a spanning tree, so the cheapest tree
 * is a bound, also under tolls that are paid back. The tolls are tuned once, to make the first tree like a walk.
 */
export class Heuristic {
  private readonly count: number;
  private readonly legs: Int32Array[];
  /** By stop: the longest chain of stops that must follow it, up to the win. */
  private readonly tails: number[];
  private tolls: Float64Array;
  private readonly degrees: Int32Array;

  constructor(
    private readonly problem: Problem,
    private readonly milestones: Milestones,
  ) {
    const stops = [...milestones.stops.keys()];
    this.count = stops.length;
    this.legs = stops.map((stop) => milestones.distancesFrom(milestones.roomOf(stop)));
    this.tails = this.legs.map((far) => far[this.count]!);
    for (const from of stops.toSorted((a, b) => milestones.stops[a]!.later.size - milestones.stops[b]!.later.size)) {
      for (const to of stops.filter((stop) => milestones.precedes(from, stop))) {
        this.tails[from] = Math.max(this.tails[from]!, this.legs[from]![to]! + this.tails[to]!);
      }
    }
    this.tolls = new Float64Array(this.count);
    this.degrees = new Int32Array(this.count);
    if (this.count > 0) this.tuneTolls(stops);
  }

  agendaOf(facts: Facts): Agenda {
    const isPending = ({ fact }: Milestone): boolean =>
      !has(facts, fact) && (tracesOfClearing(this.problem, fact) & ~facts) !== 0n;
    const { stops: all, stays } = this.milestones;
    const stops = [...all.keys()].filter((stop) => isPending(all[stop]!));
    return { stops, stays: stays.filter(isPending).length, tree: this.treeOf(stops) };
  }

  estimate(room: number, { stops, stays, tree }: Agenda): number {
    const far = this.milestones.distancesFrom(room);
    let chain = far[this.count]!;
    let first = stops.length === 0 ? 0 : IMPOSSIBLE;
    for (const stop of stops) {
      chain = Math.max(chain, far[stop]! + this.tails[stop]!);
      first = Math.min(first, far[stop]! + this.tolls[stop]!);
    }
    return stays + Math.max(chain, Math.ceil(first + tree - ROUNDING_SLACK));
  }

  /** Prim's algorithm, with one more leg to the win. It leaves each stop's number of legs in `degrees`. */
  private treeOf(stops: readonly number[]): number {
    const { legs, tolls, degrees, count } = this;
    if (stops.length === 0) return 0;
    degrees.fill(0);
    const last = this.cheapest(stops, (stop) => legs[stop]![count]!);
    degrees[last]!++;
    let weight = legs[last]![count]! + tolls[last]!;
    for (const stop of stops) weight -= 2 * tolls[stop]!;

    const outside = stops.slice(1).map((stop) => ({ stop, cost: Number.POSITIVE_INFINITY, from: stop }));
    for (let joined = stops[0]!; outside.length > 0; ) {
      let best = 0;
      for (let at = 0; at < outside.length; at++) {
        const entry = outside[at]!;
        const cost =
          Math.min(legs[joined]![entry.stop]!, legs[entry.stop]![joined]!) + tolls[joined]! + tolls[entry.stop]!;
        if (cost < entry.cost) {
          entry.cost = cost;
          entry.from = joined;
        }
        if (entry.cost < outside[best]!.cost) best = at;
      }
      const { stop, cost, from } = outside[best]!;
      outside[best] = outside.at(-1)!;
      outside.pop();
      degrees[stop]!++;
      degrees[from]!++;
      weight += cost;
      joined = stop;
    }
    return weight;
  }

  private cheapest(stops: readonly number[], costOf: (stop: number) => number): number {
    return stops.reduce((a, b) => (costOf(b) + this.tolls[b]! < costOf(a) + this.tolls[a]! ? b : a));
  }

  private tuneTolls(stops: readonly number[]): void {
    const far = this.milestones.distancesFrom(this.problem.startRoom);
    let best = { bound: Number.NEGATIVE_INFINITY, tolls: this.tolls };
    for (let round = 0, stride = 1; round < TOLL_ROUNDS; round++, stride *= 0.95) {
      const first = this.cheapest(stops, (stop) => far[stop]!);
      const bound = this.treeOf(stops) + far[first]! + this.tolls[first]!;
      if (bound > best.bound) best = { bound, tolls: this.tolls };
      this.degrees[first]!++;
      this.tolls = this.tolls.map((toll, stop) => toll + stride * (this.degrees[stop]! - 2));
    }
    this.tolls = best.tolls;
  }
}
