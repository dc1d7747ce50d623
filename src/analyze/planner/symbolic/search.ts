// The symbolic search: exact answers from every state that play reaches, held in one decision diagram.
import { lazy } from '../../../util/memo.js';
import { type Action, type Plan, type Problem, startZone } from '../problem.js';
import type { Quota } from '../quota.js';
import { attainmentsOf, type SearchResult } from '../result.js';
import { Exploration } from './exploration.js';
import { FoldedProblem } from './folded-problem.js';
import type { Invariants } from './invariants.js';
import { findFatalMoves } from './soft-locks.js';

/** One try at a problem. */
export interface SymbolicTry {
  readonly invariants: Invariants;
  readonly quota: Quota;
  /** Which order of variables to use. */
  readonly variant: number;
}

/** The actions that the exploration shows to be possible, each with a play that does it. */
function playsIn(exploration: Exploration, actions: readonly Action[]): Map<Action, () => Plan> {
  const { folded } = exploration;
  const steps = actions.map((action) => folded.stepOf(action));
  const shown = steps.filter((step) => folded.tracks(step.guard) && exploration.allows(step));
  return new Map(shown.map((step) => [folded.originalOf(step), lazy(() => exploration.planThrough(step))]));
}

/** Those of the `wanted` actions that some play can do, each with such a play. */
export function findPlays(
  problem: Problem,
  wanted: readonly Action[],
  { invariants, quota, variant }: SymbolicTry,
): Map<Action, () => Plan> {
  const allowed = wanted.filter(invariants.allows);
  if (allowed.length === 0) return new Map();
  return playsIn(new Exploration(new FoldedProblem(problem, invariants, allowed), quota, variant), allowed);
}

/**
 * Settles the verdict, and then the soft-locks unless they are known. If there is a `possible`, it gets the actions
 * that turn out to be so on the way.
 */
export function searchSymbolic(
  problem: Problem,
  { invariants, quota, variant }: SymbolicTry,
  result: SearchResult,
  possible?: Set<Action>,
): void {
  const allowed = problem.actions.filter(invariants.allows);
  const wins = allowed.filter(({ outcome }) => outcome === 'win');
  for (const tracksEntries of [false, true]) {
    const folded = new FoldedProblem(problem, invariants, wins, { tracksEntries });
    const exploration = new Exploration(folded, quota, variant);
    const [win] = playsIn(exploration, wins).values();
    if (win) result.win ??= win;
    result.isWinnable = win !== undefined;
    result.hasAllFatalMoves ||= !win;
    const unseen = possible ? allowed.filter((action) => !possible.has(action)) : [];
    for (const action of playsIn(exploration, unseen).keys()) possible?.add(action);
    if (result.hasAllFatalMoves) return;

    const { fatalMoves, hasAllFatalMoves } = findFatalMoves(exploration, wins);
    result.fatalMoves = hasAllFatalMoves ? fatalMoves : result.fatalMoves.concat(fatalMoves);
    result.hasAllFatalMoves = hasAllFatalMoves;
    if (hasAllFatalMoves) return;
  }
}

/** Settles what play gets at, given some `possible` actions. It searches only for those that would show more. */
export function searchReach(
  problem: Problem,
  symbolic: SymbolicTry,
  result: SearchResult,
  possible: Set<Action>,
): void {
  const seen = new Set([startZone(problem), ...[...possible].flatMap((action) => attainmentsOf(problem, action))]);
  const doubted = problem.actions.filter((action) => attainmentsOf(problem, action).some((each) => !seen.has(each)));
  result.possible = [...possible, ...findPlays(problem, doubted, symbolic).keys()];
}
