import type { Transition } from './program.js';

/** The work allowed for each stage of solving. */
export interface SolveWork {
  readonly glance: number;
  readonly verdict: number;
  readonly smallMap: number;
  readonly shortening: number;
  readonly proof: number;
}

export const UNLIMITED = Number.POSITIVE_INFINITY;
export const WALKTHROUGH_WORK: SolveWork = {
  glance: 100_000,
  verdict: UNLIMITED,
  smallMap: 50_000_000,
  shortening: 5_000_000,
  proof: 5_000_000,
};
/** In the middle of a game someone is waiting for each answer. */
export const MID_GAME_WORK: SolveWork = {
  ...WALKTHROUGH_WORK,
  smallMap: 3_000_000,
  shortening: 500_000,
  proof: 300_000,
};

export interface BoundedPath {
  readonly path: readonly Transition[];
  /** No path that does the same is shorter. */
  readonly lowerBound: number;
}
