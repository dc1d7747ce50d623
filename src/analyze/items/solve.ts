import { replay } from '../../engine/replay.js';
import { begin } from '../../engine/rules.js';
import type { GameState } from '../../engine/state.js';
import type { Budget } from '../../model/budget.js';
import type { Verdict } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import type { Solution, SolveOptions } from '../solution.js';
import { compile } from './compile.js';
import { coverRooms } from './cover.js';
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

function solveFrom(world: World, state: GameState, { budget, cover }: SolveOptions): Solution {
  const isSandbox = verdictOf(world, undefined) === 'sandbox';
  if (state.status !== 'playing' || (isSandbox && !cover)) return withoutPlay(verdictOf(world, state.status === 'won'));
  const tour = cover && coverRooms(world, state, isSandbox, budget);
  if (tour) {
    const { commands, newRooms } = tour;
    const verdict = isSandbox ? 'sandbox' : 'winnable';
    return {
      verdict,
      commands,
      optimal: commands.length === newRooms,
      lowerBound: newRooms,
      outOfBudget: budget.isSpent(),
    };
  }
  if (isSandbox) return withoutPlay('sandbox', true);

  const game = simplifyForWinning(compile(world, state), budget);
  const { win, isWinnable } = decide(game, budget, 'verdict');
  if (!win) return withoutPlay(verdictOf(world, isWinnable), isWinnable === undefined);
  const solution = shorten(game, win(), budget);
  return cover ? { ...solution, optimal: false, outOfBudget: true } : solution;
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
