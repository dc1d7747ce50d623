import { begin } from '../../engine/reducer.js';
import { replay } from '../../engine/replay.js';
import type { GameState } from '../../engine/state.js';
import type { Verdict } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import type { Foresight } from '../planner/foresight.js';
import { verdictOf } from '../planner/portfolio.js';
import type { SearchOptions, Solution } from '../solution.js';
import { compile } from './compile.js';
import { Effort } from './effort.js';
import { commandsOf, type Transition, WIN } from './program.js';
import { Refinement } from './refinement.js';
import { type Seeker, winSeekerOf } from './seeker.js';
import { pathBy, shortenWin } from './shorten.js';
import { type BoundedPath, MID_GAME_WORK, type SolveWork, UNLIMITED, WALKTHROUGH_WORK } from './solve-work.js';
import { findTour } from './tour.js';
import type { PackedState } from './variables.js';

const proved = (path: readonly Transition[]): BoundedPath => ({ path, lowerBound: path.length });

/** False if there is no win, and undefined if that is not known. */
function findShortWin(
  seeker: Seeker,
  root: PackedState,
  effort: Effort,
  work: SolveWork,
  foresight: Foresight,
): BoundedPath | false | undefined {
  const glimpsed = effort.within(work.glance, () => seeker.searchWhole(root, effort));
  if (glimpsed !== undefined) return glimpsed && proved(glimpsed);
  // The search's own win shortens better than a ferried one, so it gets some work even where that is at hand.
  const own = effort.within(foresight ? work.shortening : work.verdict, () =>
    seeker.decide(root, { target: WIN, expected: 'either' }, effort),
  );
  const first = own ?? (foresight && pathBy(seeker.machine, root, foresight));
  if (!first) return first;
  const path = shortenWin(seeker, root, first, effort, work.shortening);
  const refinement = new Refinement(seeker.machine, WIN);
  const shorter = effort.within(work.proof, () => refinement.decide(root, effort, path.length));
  if (shorter !== undefined) return proved(shorter || path);
  const shortest = seeker.isSmall && effort.within(work.smallMap, () => seeker.searchWhole(root, effort));
  return shortest ? proved(shortest) : { path, lowerBound: refinement.lowerBound };
}

/** A walkthrough of any map that has a start room. */
export function solveBySearch(
  world: World,
  { budget, from, cover, foresight }: SearchOptions & { readonly foresight?: Foresight },
  work: SolveWork = from ? MID_GAME_WORK : WALKTHROUGH_WORK,
): Solution {
  const state = from ?? begin(world).state;
  const effort = new Effort(budget);
  const isSandbox = verdictOf(world, undefined) === 'sandbox';
  const search = (): BoundedPath | false | undefined => {
    if (foresight === false) return false;
    const program = compile(world, effort, from);
    if (isSandbox) return findTour(program, state, undefined, effort, work);
    const seeker = winSeekerOf(program);
    const win = findShortWin(seeker, seeker.machine.pack(state), effort, work, foresight);
    return win && cover ? findTour(program, state, win.path, effort, work) : win;
  };
  const isSettled = state.status !== 'playing' || (isSandbox && !cover);
  const found = isSettled ? state.status === 'won' && proved([]) : effort.within(UNLIMITED, search);
  if (found === undefined && foresight)
    return { verdict: 'winnable', commands: foresight, optimal: false, lowerBound: 0, outOfBudget: true };
  const verdict = verdictOf(world, found === undefined ? undefined : found !== false);
  const outOfBudget = effort.limit === 'time' || found === undefined;
  if (!found) return { verdict, commands: [], optimal: false, lowerBound: 0, outOfBudget };
  const commands = commandsOf(found.path);
  if (replay(world, commands, state).state.status !== 'won' && !isSandbox)
    throw new Error('A computed walkthrough does not win.');
  return {
    verdict,
    commands,
    optimal: commands.length === found.lowerBound,
    lowerBound: found.lowerBound,
    outOfBudget,
  };
}

/** Whether a game can still be won, without the search for a short way. */
export function verdictBySearch(world: World, state: GameState, budget: Budget): Verdict {
  if (state.status !== 'playing' || verdictOf(world, undefined) === 'sandbox')
    return verdictOf(world, state.status === 'won');
  const effort = new Effort(budget);
  const way = effort.within(UNLIMITED, () => {
    const seeker = winSeekerOf(compile(world, effort, state));
    return seeker.decide(seeker.machine.pack(state), { target: WIN, expected: 'either' }, effort);
  });
  if (way && replay(world, commandsOf(way), state).state.status !== 'won')
    throw new Error('A computed walkthrough does not win.');
  return verdictOf(world, way === undefined ? undefined : way !== false);
}
