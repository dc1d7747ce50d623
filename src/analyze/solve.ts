import { withImpassablePuzzlesShut } from '../model/redirect.js';
import type { World } from '../model/world.js';
import { solveItems } from './items/solve.js';
import { isPlain } from './plain/judge.js';
import { solvePlain } from './plain/solve.js';
import type { Solution, SolveOptions } from './solution.js';

/** A walkthrough of a map that has a start room, as short as can be found. */
export function solve(world: World, options: SolveOptions): Solution {
  const playable = withImpassablePuzzlesShut(world);
  return isPlain(playable) ? solvePlain(playable, options) : solveItems(playable, options);
}
