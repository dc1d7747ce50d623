// A sequential portfolio: the searches take turns, each answering what those before it left open.
import type { Verdict } from '../../model/finding.js';
import { hasWayToWin, type World } from '../../model/world.js';
import { type Budget, createBudget, DEFAULT_BUDGET_SECONDS } from '../../util/budget.js';
import { lazy } from '../../util/memo.js';
import { searchMonotone } from './monotone/search.js';
import { switchesOf } from './monotone/state-graph.js';
import { verdictMethods } from './plan-existence.js';
import type { Action, Plan, Problem } from './problem.js';
import { searchPruned } from './prune-wasteful.js';
import { attempt, type Limit, LimitReached, Quota } from './quota.js';
import { emptyResult, isComplete, type SearchResult } from './result.js';
import { surveyActions, surveyFatalMoves } from './survey.js';
import { findInvariants } from './symbolic/invariants.js';
import { type SymbolicTry, searchReach, searchSymbolic } from './symbolic/search.js';

/** A problem with no more switches than this suits the monotone search, however large it is. */
const FEW_SWITCHES = 8;
export const SMALL_PROBLEM_ACTIONS = 400;

// Work is shared out by counts, so that every machine answers by the same method.
const WORK = {
  fewSwitches: 60_000_000,
  manySwitches: 600_000,
  eachAction: 100,
  survey: 1_000_000,
  firstTry: 6_000_000,
  /** The most for a later try of the symbolic search once the verdict is known. It grows with a larger budget. */
  lateTry: 12_000_000,
};
/** On a problem with more actions, a later try seldom does better than the first, and gets half the work. */
const LARGE_PROBLEM_ACTIONS = 2000;
/** Those tries also leave time for the other questions, and for reasons. */
const SHARE_OF_TIME_LEFT = 0.7;

export interface Decision extends SearchResult {
  /** What stopped the last method, if anything is left open. */
  readonly limit: Limit | undefined;
}

export function verdictOf(world: World, isWinnable: boolean | undefined): Verdict {
  if (world.sandbox && !hasWayToWin(world)) return 'sandbox';
  return isWinnable === undefined ? 'unknown' : isWinnable ? 'winnable' : 'unwinnable';
}

/** Whether the monotone search should come first. On a small problem with any switch, the others are as quick. */
export const suitsMonotone = (problem: Problem): boolean =>
  switchesOf(problem).size <= (problem.actions.length > SMALL_PROBLEM_ACTIONS ? FEW_SWITCHES : 0);

/** How much work the monotone search may do on a problem. */
export function workForMonotone(problem: Problem): number {
  const base = switchesOf(problem).size <= FEW_SWITCHES ? WORK.fewSwitches : WORK.manySwitches;
  return base + WORK.eachAction * problem.actions.length;
}

/** A bad order of variables costs far more than a good one, so each try has a new order and twice the work. */
export const workForTry = (variant: number): number => WORK.firstTry * 2 ** variant;

/** `reach` is all but soft-locks. */
type Wanted = 'verdict' | 'reach' | 'everything';

class Portfolio {
  readonly result: SearchResult;
  /** What last stopped a search. */
  limit: Limit | undefined;
  /** The actions that have been seen to be possible. */
  private readonly possible = new Set<Action>();
  private readonly invariants = lazy(() => findInvariants(this.problem, this.quotaOf));
  private tries = 0;
  private isOutOfMemory = false;

  constructor(
    private readonly problem: Problem,
    private budget: Budget,
    private readonly wanted: Wanted,
    private readonly mostWork: number,
  ) {
    this.result = { ...emptyResult(), hasAllFatalMoves: wanted !== 'everything' };
    // An action that is left after simplifying is the only thing that could win.
    if (!problem.actions.some(({ outcome }) => outcome === 'win'))
      Object.assign(this.result, { isWinnable: false, hasAllFatalMoves: true });
  }

  get isSettled(): boolean {
    return this.wanted === 'verdict' ? this.result.isWinnable !== undefined : isComplete(this.result);
  }

  /** No search looks for soft-locks before the verdict is known. */
  search(): void {
    const { problem, result, possible, budget } = this;
    const quickMethods = verdictMethods(problem, this.quotaOf, result);
    const longSearch = quickMethods.pop()!;
    if (suitsMonotone(problem)) this.tryMonotone();
    if (problem.actions.length > SMALL_PROBLEM_ACTIONS)
      this.run(() => searchPruned(problem, this.quotaIfSuited, result));
    for (const method of quickMethods) this.run(method);
    this.run(
      () => result.win && !result.possible && surveyActions(problem, result.win(), this.quotaOf(WORK.survey), possible),
    );
    this.trySymbolic();
    this.run(longSearch);
    if (!suitsMonotone(problem)) this.tryMonotone();
    while (result.isWinnable === undefined && this.mayTryAgain()) this.trySymbolic();

    this.run(() => result.hasAllFatalMoves || !result.win || this.surveySoftLocks(result.win()));
    this.budget = createBudget(budget.secondsLeft() * SHARE_OF_TIME_LEFT);
    const mostWork =
      (WORK.lateTry / (problem.actions.length > LARGE_PROBLEM_ACTIONS ? 2 : 1)) *
      Math.max(1, budget.seconds / DEFAULT_BUDGET_SECONDS);
    while (this.mayTryAgain() && workForTry(this.tries) <= mostWork) this.trySymbolic();
  }

  private readonly quotaOf = (work: number): Quota => new Quota(this.budget, Math.min(work, this.mostWork));

  private readonly quotaIfSuited = (problem: Problem): Quota | undefined =>
    switchesOf(problem).size <= FEW_SWITCHES ? this.quotaOf(workForMonotone(problem)) : undefined;

  private run(method: () => unknown): void {
    if (this.isSettled || this.limit === 'time') return;
    const isLate = this.budget.isSpent() && this.problem.actions.length > SMALL_PROBLEM_ACTIONS;
    const outcome = isLate ? new LimitReached('time') : attempt(method);
    if (outcome instanceof LimitReached) this.limit = outcome.limit;
  }

  private tryMonotone(): void {
    const { problem, result, wanted } = this;
    this.run(() => searchMonotone(problem, this.quotaOf(workForMonotone(problem)), result, wanted !== 'verdict'));
  }

  private mayTryAgain(): boolean {
    const isStopped = this.limit === 'time' || this.isOutOfMemory || workForTry(this.tries - 1) >= this.mostWork;
    return !this.isSettled && !isStopped;
  }

  private trySymbolic(): void {
    const { problem, result, possible } = this;
    const variant = this.tries++;
    const next = (): SymbolicTry => ({
      invariants: this.invariants(),
      quota: this.quotaOf(workForTry(variant)),
      variant,
    });
    if (result.isWinnable === undefined || !result.hasAllFatalMoves)
      this.run(() => searchSymbolic(problem, next(), result, this.wanted === 'verdict' ? undefined : possible));
    if (result.isWinnable !== undefined && !result.possible)
      this.run(() => searchReach(problem, next(), result, possible));
    this.isOutOfMemory = this.limit === 'memory';
  }

  private surveySoftLocks(plan: Plan): void {
    const found = [...this.result.fatalMoves];
    this.result.fatalMoves = found;
    surveyFatalMoves(this.problem, plan, this.quotaOf(WORK.survey), found);
  }
}

/** Tries each method in turn on a simplified problem, until what is wanted is known. */
export function runPortfolio(
  problem: Problem,
  budget: Budget,
  wanted: Wanted,
  mostWork = Number.POSITIVE_INFINITY,
): Decision {
  if (problem.isTooLarge) return { ...emptyResult(), limit: 'memory' };
  const portfolio = new Portfolio(problem, budget, wanted, mostWork);
  portfolio.search();
  const { result, limit, isSettled } = portfolio;
  const hasAllFatalMoves = result.hasAllFatalMoves && (wanted === 'everything' || result.isWinnable === false);
  return { ...result, hasAllFatalMoves, limit: isSettled ? undefined : limit };
}
