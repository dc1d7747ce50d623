import type { World } from '../../model/world.js';
import type { Solution, SolveOptions } from '../solution.js';

export function solveItems(_world: World, _options: SolveOptions): Solution {
  return { verdict: 'unknown', commands: [], optimal: false, lowerBound: 0, outOfBudget: true };
}
