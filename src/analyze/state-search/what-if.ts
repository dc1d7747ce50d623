// Whether a map could be won with more to work with.
import { begin } from '../../engine/reducer.js';
import type { World } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import { foresee } from '../planner/foresight.js';
import type { Solution } from '../solution.js';
import { type Change, changedWorld } from './changed-world.js';
import { solveBySearch } from './solve.js';
import type { SolveWork } from './solve-work.js';

/** Any win will do, so none of the work goes on a shorter one. */
const WORK: SolveWork = { glance: 100_000, verdict: 8_000_000, smallMap: 0, shortening: 0, proof: 0 };

/** Solves a changed map with a fixed amount of work. The verdict is `unknown` if that is not enough. */
export function whatIf(world: World, change: Change, budget: Budget): Solution {
  const changed = changedWorld(world, change);
  return solveBySearch(changed, { budget, foresight: foresee(changed, begin(changed).state, budget) }, WORK);
}
