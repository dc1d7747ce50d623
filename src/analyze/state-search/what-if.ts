// Whether a map could be won with more to work with, and how much of it the win then uses.
import { advance, begin } from '../../engine/reducer.js';
import { copyState, type GameState } from '../../engine/state.js';
import type { World } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import type { Solution } from '../solution.js';
import { type Change, changedWorld } from './changed-world.js';
import { solveBySearch } from './solve.js';
import type { SolveWork } from './solve-work.js';

const WORK: SolveWork = {
  glance: 100_000,
  verdict: 1_500_000,
  smallMap: 1_500_000,
  shortening: 500_000,
  proof: 500_000,
};

export interface CounterUse {
  readonly lowest: number;
  readonly highest: number;
  /** The sum of its falls from one turn to the next. */
  readonly spent: number;
}

/** The figures are those of the win found. It has the fewest commands if `optimal`, but another may use less. */
export interface WhatIf extends Solution {
  readonly mostCarried: number;
  /** In the order of `World.counters`. */
  readonly counters: readonly CounterUse[];
}

/** Solves a changed map with a small, fixed amount of work. The verdict is `unknown` if that is not enough. */
export function whatIf(world: World, change: Change, budget: Budget, from?: GameState): WhatIf {
  const changed = changedWorld(world, change);
  const solution = solveBySearch(changed, { budget, from }, WORK);
  const state = from ? copyState(from) : begin(changed).state;
  let mostCarried = state.carried.size;
  const counters = state.counters.map((value) => ({ lowest: value, highest: value, spent: 0 }));
  for (const command of solution.commands) {
    const before = state.counters.slice();
    advance(changed, state, command);
    mostCarried = Math.max(mostCarried, state.carried.size);
    for (const [at, use] of counters.entries()) {
      const value = state.counters[at]!;
      use.lowest = Math.min(use.lowest, value);
      use.highest = Math.max(use.highest, value);
      use.spent += Math.max(0, before[at]! - value);
    }
  }
  return { ...solution, mostCarried, counters };
}
