import { withImpassablePuzzlesShut } from '../model/redirect.js';
import type { World } from '../model/world.js';
import { solveByPlanning } from './planner/solve.js';
import type { SearchOptions, Solution } from './solution.js';
import { solveUnconditional } from './unconditional/solve.js';
import { isUnconditional } from './unconditional/verdict.js';

/** A walkthrough of a map that has a start room, as short as can be found. */
export function solve(world: World, options: SearchOptions): Solution {
  const playable = withImpassablePuzzlesShut(world);
  return isUnconditional(playable) ? solveUnconditional(playable, options) : solveByPlanning(playable, options);
}
