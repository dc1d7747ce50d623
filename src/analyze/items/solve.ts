import { replay } from '../../engine/replay.js';
import { begin } from '../../engine/rules.js';
import type { GameState } from '../../engine/state.js';
import type { Budget } from '../../model/budget.js';
import type { Verdict } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import type { Solution, SolveOptions } from '../solution.js';
import { compile } from './compile.js';
import { type Cover, coverRooms } from './cover.js';
import { decide, verdictOf } from './decide.js';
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
function solutionOf(verdict: Verdict, { commands, newRooms }: Cover, outOfBudget: boolean): Solution {
  return { verdict, commands, optimal: commands.length === newRooms, lowerBound: newRooms, outOfBudget };
}

function solveFrom(world: World, state: GameState, { budget, cover }: SolveOptions): Solution {
  const isSandbox = verdictOf(world, undefined) === 'sandbox';
  if (state.status !== 'playing' || (isSandbox && !cover)) return withoutPlay(verdictOf(world, state.status === 'won'));
  if (isSandbox) {
    const { tour, outOfBudget } = coverRooms(world, state, true, budget);
    return solutionOf('sandbox', tour!, outOfBudget);
  }

  // The verdict comes first, so that a tour which cannot be found in time still leaves a win.
  const game = simplifyForWinning(compile(world, state), budget);
  const { win, isWinnable } = decide(game, budget, 'verdict');
  if (!win) return withoutPlay(verdictOf(world, isWinnable), isWinnable === undefined);
  if (!cover) return shorten(game, win(), budget);

  const { tour, isWidest, outOfBudget } = coverRooms(world, state, false, budget);
  if (tour && isWidest) return solutionOf('winnable', tour, outOfBudget);
  const { commands, outOfBudget: isPlainLate } = shorten(game, win(), budget);
  const newRooms = countVisited(replay(world, commands, state).state) - countVisited(state);
  const widest = tour && tour.newRooms > newRooms ? tour : { commands, newRooms };
  return solutionOf('winnable', widest, outOfBudget || (widest !== tour && isPlainLate));
}

/** A walkthrough of a map with conditions, effects, hazards or a goal. */
export function solveItems(world: World, options: SolveOptions): Solution {
  const state = options.from ?? begin(world).state;
  const solution = solveFrom(world, state, options);
  const { verdict, commands } = solution;
  if (verdict === 'winnable' && commands.length > 0 && replay(world, commands, state).state.status !== 'won') {
    throw new Error('A computed walkthrough does not win.');
  }
  return solution;
}

/** Whether a game can still be won, without the search for a short way. */
export function verdictFrom(world: World, state: GameState, budget: Budget): Verdict {
  if (state.status !== 'playing') return verdictOf(world, state.status === 'won');
  return verdictOf(world, decide(simplifyForWinning(compile(world, state), budget), budget, 'verdict').isWinnable);
}
