import type { World } from '../model/world.js';
import { solveItems } from './items/solve.js';
import type { Solution, SolveOptions } from './solution.js';

export function solve(world: World, options: SolveOptions): Solution {
  return solveItems(world, options);
}
