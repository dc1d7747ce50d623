import type { Budget } from '../../util/budget.js';
import { createRng, type Rng } from '../../util/rng.js';
import { type Costs, lengthOf } from './costs.js';

const NEIGHBOURS = 8;
const WIDEST_KICK = 30;
/** Kicks times stops. Work is bounded by a count, so that every machine finds the same tour. */
const EFFORT = 300_000;

function nearestStops({ stops, legs }: Costs): number[][] {
  const all = Array.from({ length: stops }, (_, stop) => stop);
  return all.map((from) =>
    all
      .filter((to) => to !== from && to !== 0)
      .sort((a, b) => legs[from * stops + a]! - legs[from * stops + b]!)
      .slice(0, NEIGHBOURS),
  );
}

/** Swaps the stretch after `first` up to `second` with the stretch after that up to `third`. */
function swapStretches(tour: Int32Array, first: number, second: number, third: number): void {
  const moved = tour.slice(first + 1, second + 1);
  tour.copyWithin(first + 1, second + 1, third + 1);
  tour.set(moved, third + 1 - moved.length);
}

/** Reverses and swaps stretches of a tour for as long as that shortens it. Its two ends stay. */
function descend({ stops, legs }: Costs, nearest: readonly number[][], tour: Int32Array): void {
  const position = new Int32Array(stops);
  // By position: how much longer the tour up to there would be if each leg were walked the other way.
  const backwardsExtra = new Float64Array(stops);
  const leg = (from: number, to: number): number => legs[tour[from]! * stops + tour[to]!]!;
  const index = (): void => {
    for (let at = 1; at < stops; at++) {
      position[tour[at]!] = at;
      backwardsExtra[at] = backwardsExtra[at - 1]! + leg(at, at - 1) - leg(at - 1, at);
    }
  };

  const tryReversing = (before: number, last: number): boolean => {
    if (last - before < 2 || last === stops - 1) return false;
    const ends = leg(before, last) + leg(before + 1, last + 1) - leg(before, before + 1) - leg(last, last + 1);
    if (ends + backwardsExtra[last]! - backwardsExtra[before + 1]! >= 0) return false;
    tour.subarray(before + 1, last + 1).reverse();
    return true;
  };
  /** Cuts the legs that leave three positions, and joins each to what followed the next. */
  const trySwapping = (a: number, b: number, c: number): boolean => {
    if (!((a < b && b < c) || (b < c && c < a) || (c < a && a < b))) return false;
    if (leg(a, b + 1) + leg(b, c + 1) + leg(c, a + 1) >= leg(a, a + 1) + leg(b, b + 1) + leg(c, c + 1)) return false;
    const first = Math.min(a, b, c);
    const third = Math.max(a, b, c);
    swapStretches(tour, first, a + b + c - first - third, third);
    return true;
  };
  const improveAt = (at: number): boolean => {
    for (const stop of nearest[tour[at]!]!) {
      const other = position[stop]!;
      if (leg(at, other) >= leg(at, at + 1)) return false;
      if (tryReversing(Math.min(at, other), Math.max(at, other))) return true;
      if (nearest[tour[other - 1]!]!.some((next) => trySwapping(at, other - 1, position[next]! - 1))) return true;
    }
    return false;
  };

  index();
  for (let at = 0, unchanged = 0; unchanged < stops; at = (at + 1) % (stops - 1)) {
    unchanged++;
    if (!improveAt(at)) continue;
    index();
    unchanged = 0;
  }
}

/** Shuffles a short part of a tour, to get it out of a local minimum. */
function kick(tour: Int32Array, rng: Rng): void {
  const width = Math.min(WIDEST_KICK, (tour.length - 2) >> 1);
  const [left, right] = [1 + rng.int(width), 1 + rng.int(width)];
  const first = rng.int(tour.length - 1 - left - right);
  swapStretches(tour, first, first + left, first + left + right);
}

/** A tour no longer than the given one, by iterated local search. */
export function improveTour(costs: Costs, given: readonly number[], budget: Budget): number[] {
  const nearest = nearestStops(costs);
  const rng = createRng(0);
  let best = Int32Array.from(given);
  descend(costs, nearest, best);
  for (let kicks = Math.min(EFFORT / costs.stops, 10 * costs.stops); kicks > 0 && !budget.isSpent(); kicks--) {
    const trial = best.slice();
    kick(trial, rng);
    descend(costs, nearest, trial);
    if (lengthOf(costs, trial) <= lengthOf(costs, best)) best = trial;
  }
  return [...best];
}
