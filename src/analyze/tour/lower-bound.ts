import type { Budget } from '../../model/budget.js';
import { createTreeFinder } from './arborescence.js';
import type { Costs } from './costs.js';

/** Rounds times stops squared. Work is bounded by a count, so that every machine finds the same bound. */
const EFFORT = 100_000_000;
const MOST_ROUNDS = 600;
const STEP_HALVINGS = 10;
const ROUNDING_SLACK = 1e-3;

/**
 * A length that no tour can beat: Held and Karp's bound. A tour is a tree that leaves each stop but the last once,
 * so the cheapest tree is a bound under any tolls, once they are paid back. Tolls rise where the tree branches.
 */
export function tourLowerBound(costs: Costs, knownLength: number, budget: Budget): number {
  const { stops } = costs;
  const findTree = createTreeFinder(costs);
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(EFFORT / (stops * stops)));
  const tolls = new Float64Array(stops);
  const direction = new Float64Array(stops);
  let bound = 0;
  let pace = 1;
  for (let round = 1; round <= rounds && bound < knownLength && !budget.isSpent(); round++) {
    const { weight, departures } = findTree(tolls);
    const value = tolls.reduce((left, toll) => left - toll, weight);
    bound = Math.max(bound, Math.ceil(value - ROUNDING_SLACK));

    let squares = 0;
    for (let stop = 0; stop < stops - 1; stop++) {
      // Keeping some of the last direction damps the zigzag that many equal distances cause.
      direction[stop] = departures[stop]! - 1 + direction[stop]! / 2;
      squares += direction[stop]! * direction[stop]!;
    }
    if (squares === 0) break;
    const stride = (pace * (knownLength - value)) / squares;
    for (let stop = 0; stop < stops - 1; stop++) tolls[stop]! += stride * direction[stop]!;
    if (round % Math.ceil(rounds / STEP_HALVINGS) === 0) pace /= 2;
  }
  return bound;
}
