// The planner behind `solve`: satisficing planning for a first plan, then optimal planning to shorten it.
import { begin } from '../../engine/reducer.js';
import { replay } from '../../engine/replay.js';
import type { GameState } from '../../engine/state.js';
import type { Verdict } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import type { SearchOptions, Solution } from '../solution.js';
import { coverRooms, type PlannedCover } from './cover.js';
import { ground } from './ground.js';
import { runPortfolio, verdictOf } from './portfolio.js';
import { shorten } from './shortest/shorten.js';
import { simplifyForWinning } from './simplify.js';

const withoutPlay = (verdict: Verdict, outOfBudget = false): Solution => ({
  verdict,
  commands: [],
  optimal: verdict === 'winnable',
  lowerBound: 0,
  outOfBudget,
});

const countVisited = ({ visited }: GameState): number => visited.reduce((count, isVisited) => count + isVisited, 0);

/** Each new room takes a command of its own. */
function solutionOf(verdict: Verdict, { commands, newRooms }: PlannedCover, outOfBudget: boolean): Solution {
  return { verdict, commands, optimal: commands.length === newRooms, lowerBound: newRooms, outOfBudget };
}

function solveFrom(world: World, state: GameState, { budget, cover }: SearchOptions): Solution {
  const isSandbox = verdictOf(world, undefined) === 'sandbox';
  if (state.status !== 'playing' || (isSandbox && !cover)) return withoutPlay(verdictOf(world, state.status === 'won'));
  if (isSandbox) {
    const { tour, outOfBudget } = coverRooms(world, state, true, budget);
    return solutionOf('sandbox', tour!, outOfBudget);
  }

  // The verdict comes first, so that a tour which cannot be found in time still leaves a win.
  const problem = simplifyForWinning(ground(world, state), budget);
  const { win, isWinnable } = runPortfolio(problem, budget, 'verdict');
  if (!win) return withoutPlay(verdictOf(world, isWinnable), isWinnable === undefined);
  if (!cover) return shorten(problem, win(), budget);

  const { tour, isWidest, outOfBudget } = coverRooms(world, state, false, budget);
  if (tour && isWidest) return solutionOf('winnable', tour, outOfBudget);
  const { commands, outOfBudget: isPlainLate } = shorten(problem, win(), budget);
  const newRooms = countVisited(replay(world, commands, state).state) - countVisited(state);
  const widest = tour && tour.newRooms > newRooms ? tour : { commands, newRooms };
  return solutionOf('winnable', widest, outOfBudget || (widest !== tour && isPlainLate));
}

/** A walkthrough of a map with conditions, effects, hazards or a goal. */
export function solveByPlanning(world: World, options: SearchOptions): Solution {
  const state = options.from ?? begin(world).state;
  const solution = solveFrom(world, state, options);
  const { verdict, commands } = solution;
  if (verdict === 'winnable' && commands.length > 0 && replay(world, commands, state).state.status !== 'won') {
    throw new Error('A computed walkthrough does not win.');
  }
  return solution;
}

/** Whether a game can still be won, without the search for a short way. */
export function verdictByPlanning(world: World, state: GameState, budget: Budget): Verdict {
  if (state.status !== 'playing') return verdictOf(world, state.status === 'won');
  return verdictOf(world, runPortfolio(simplifyForWinning(ground(world, state), budget), budget, 'verdict').isWinnable);
}
