import type { Budget } from '../../util/budget.js';
import { createTreeFinder } from './arborescence.js';
import type { Costs } from './costs.js';

/** Rounds times stops squared. Work is bounded by a count, so that every machine finds the same bound. */
const EFFORT = 100_000_000;
const MAX_ROUNDS = 1200;
/** Keeping most of the last direction damps the zigzag that many equal distances cause. */
const MOMENTUM = 0.9;
/** After this many rounds without a better bound, the search returns to its best tolls and takes shorter steps. */
const PATIENCE = 60;
const SLOWEST_PACE = 0.001;
const ROUNDING_SLACK = 1e-3;

/**
 * A length that no tour can beat: Held and Karp's bound. A tour is a tree that leaves each stop but the last once,
 * so the cheapest tree is a bound under any tolls, once they are paid back. Tolls rise where the tree branches.
 */
export function tourLowerBound(costs: Costs, knownLength: number, budget: Budget): number {
  const { stops } = costs;
  const findTree = createTreeFinder(costs);
  const rounds = Math.min(MAX_ROUNDS, Math.ceil(EFFORT / (stops * stops)));
  let tolls = new Float64Array(stops);
  let best = { value: 0, tolls, round: 0 };
  const bound = (): number => Math.max(0, Math.ceil(best.value - ROUNDING_SLACK));
  const direction = new Float64Array(stops);
  let pace = 1;
  for (let round = 1; round <= rounds && pace > SLOWEST_PACE && bound() < knownLength && !budget.isSpent(); round++) {
    const { weight, departures } = findTree(tolls);
    const value = tolls.reduce((left, toll) => left - toll, weight);
    if (value > best.value) best = { value, tolls, round };
    // A tree that is a tour is the shortest one.
    if (departures.subarray(0, -1).every((count) => count === 1)) break;

    if (round - best.round < PATIENCE) {
      for (let stop = 0; stop < stops - 1; stop++)
        direction[stop] = departures[stop]! - 1 + direction[stop]! * MOMENTUM;
      // The floor keeps the tolls small enough for their sums to stay within the rounding slack.
      const squares = Math.max(
        1,
        direction.reduce((sum, part) => sum + part * part, 0),
      );
      const stride = (pace * Math.min(knownLength, knownLength - value)) / squares;
      tolls = tolls.map((toll, stop) => toll + stride * direction[stop]!);
    } else {
      best = { ...best, round };
      tolls = best.tolls;
      direction.fill(0);
      pace /= 2;
    }
  }
  return bound();
}
