// The planner behind `solve`: satisficing planning for a first plan, then optimal planning to shorten it.
import { advance, begin } from '../../engine/reducer.js';
import { replay } from '../../engine/replay.js';
import { copyState, type GameState } from '../../engine/state.js';
import type { Verdict } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { type Budget, createBudget } from '../../util/budget.js';
import type { SearchOptions, Solution } from '../solution.js';
import { coverRooms, type PlannedCover } from './cover.js';
import { ground } from './ground.js';
import { runPortfolio, verdictOf } from './portfolio.js';
import { shorten } from './shortest/shorten.js';
import { simplifyForWinning } from './simplify.js';
import { Walker, walkInOrder } from './walk.js';

const GUESS = { work: 2_000_000, shareOfTime: 0.25 };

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

/**
 * A win on a map that does not suit the planner, if there is one that drops nothing and that no counter or limit
 * happens to stop. The engine is the judge of that, and finding none proves nothing.
 */
export function guessWin(world: World, from: GameState, budget: Budget): readonly Command[] | undefined {
  if (from.status !== 'playing') return undefined;
  const share = createBudget(budget.secondsLeft() * GUESS.shareOfTime);
  const problem = simplifyForWinning(ground(world, from), share);
  const plan = runPortfolio(problem, share, 'verdict', GUESS.work).win?.();
  const state = copyState(from);
  const played: Command[] = [];
  for (const command of plan ? walkInOrder(new Walker(problem), plan).commands : []) {
    if (advance(world, state, command)[0]?.type === 'refused') break;
    played.push(command);
  }
  return state.status === 'won' ? played : undefined;
}
