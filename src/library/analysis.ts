import type { Walkthrough } from '../analyze/walkthrough.js';
import { createBudget } from '../util/budget.js';
import { solveSource } from '../validate/opaque/walkthrough.js';
import type { FileReport } from '../validate/report.js';
import { type ValidateOptions, validate as validateSource } from '../validate/validate.js';
import { type AdventureMap, contentsOf } from './adventure-map.js';

export interface SolveOptions {
  /** Visit as many rooms as one winning play can. */
  readonly cover?: 'rooms' | undefined;
  /** In a Twine story, the passage to reach. */
  readonly ending?: string | undefined;
  /** Seconds that the search may take. */
  readonly budget?: number | undefined;
  /** The seed of the game whose puzzles are to be answered. */
  readonly seed?: number | undefined;
}

/** The verdict and findings: one entry of `files` in `mapkit validate --format json`. */
export function validate(map: AdventureMap, options: ValidateOptions = {}): FileReport {
  return validateSource(contentsOf(map).source, options).report;
}

/** A shortest walkthrough, as `mapkit solve --format json` gives it. */
export function solve(map: AdventureMap, { cover, ending, budget, seed }: SolveOptions = {}): Walkthrough {
  const { source, world } = contentsOf(map);
  return solveSource(source, world(), { cover, ending, seed, budget: createBudget(budget) }).walkthrough;
}
