// Follows a relaxed plan from the state before a fatal move back from the win, through what is out of reach in the
// state after, to the step at which the trouble begins.
import {
  all,
  cheapestSupport,
  conjunctsOf,
  type Formula,
  factOf,
  holdsIn,
  isMet,
  isNegative,
  type Literal,
  opposite,
} from '../planner/formula.js';
import type { Pairs } from '../planner/pairs.js';
import { type Action, zoneOfAction } from '../planner/problem.js';
import { BlockerFinder } from '../planner/reasons/blockers.js';
import { RelaxedGraph, resultsOf } from '../planner/relaxed-graph.js';
import { type Hindrance, isChainFlag, type LostStep, namesakesOf, taskOf } from './lost-step.js';

/** How many steps are tried for being one that every win takes. */
const MAX_LANDMARK_TRIALS = 4;

export class LossFinder {
  /** The lost steps, each after those that it waits for. */
  private readonly steps: LostStep[] = [];
  /** Those that wait for no other. */
  private readonly roots: LostStep[] = [];

  constructor(
    private readonly earlier: RelaxedGraph,
    private readonly later: RelaxedGraph,
    private readonly pairs: Pairs | undefined,
  ) {}

  private readonly wasHeld = (literal: Literal): boolean => holdsIn(literal, this.earlier.problem.startFacts);

  /** With the condition of the effect that yields the product. */
  private guardOf({ action, product }: LostStep): Formula {
    if (product === undefined || resultsOf(action).includes(product)) return action.guard;
    const effect = action.conditional?.find(
      (each) => resultsOf(each).includes(product) && isMet(each.when, this.earlier.reaches),
    );
    return all([action.guard, effect?.when ?? true]);
  }

  private lackedBy(step: LostStep): Literal[] {
    const { earlier, later } = this;
    const costOf = (literal: Literal): number =>
      later.reaches(literal) ? -1 : (earlier.literals.get(literal)?.time ?? Number.POSITIVE_INFINITY);
    return cheapestSupport(this.guardOf(step), costOf).filter((literal) => !later.reaches(literal));
  }

  private isCutOff(action: Action): boolean {
    return !this.later.zones.has(zoneOfAction(this.later.problem, action));
  }

  /** The step that shuts the earlier way to an action. There is none if the player has left that way behind. */
  private gateBefore(action: Action): Action | undefined {
    const { zones, problem } = this.earlier;
    let gate: Action | undefined = action;
    while (gate && this.isCutOff(gate)) gate = zones.get(zoneOfAction(problem, gate));
    return gate === action ? undefined : gate;
  }

  /** What the ways between the player and an action ask for counts too. */
  private stepsBefore(step: LostStep): LostStep[] {
    const { zones, literals, problem } = this.earlier;
    const gate = this.gateBefore(step.action);
    const found: LostStep[] = gate ? [{ action: gate, next: step }] : [];
    let way: Action | undefined = step.action;
    while (way && way !== gate) {
      const next = way === step.action ? step : { action: way, next: step };
      for (const product of this.lackedBy(next)) {
        const action = literals.get(product)?.by;
        if (action) found.push({ action, product, next });
      }
      way = this.isCutOff(way) ? zones.get(zoneOfAction(problem, way)) : undefined;
    }
    return found;
  }

  trace(win: Action): void {
    const seen = new Set([win]);
    const steps: LostStep[] = [{ action: win }];
    for (const step of steps) {
      const before = this.stepsBefore(step);
      if (before.length === 0 || this.lackedBy(step).some((literal) => this.isUndone(literal))) this.roots.push(step);
      for (const each of before) {
        if (seen.has(each.action)) continue;
        seen.add(each.action);
        steps.push(each);
      }
    }
    const times = new Map([...this.earlier.actions].map((action, time) => [action, time]));
    const byTime = (a: LostStep, b: LostStep): number => times.get(a.action)! - times.get(b.action)!;
    this.steps.push(...steps.sort(byTime));
    // A conditional effect can make a step wait for itself.
    if (this.roots.length === 0) this.roots.push(steps[0]!);
    // What the move itself undid says more than what it left behind.
    const rankOf = (step: LostStep): number => Number(this.isCutOff(step.action));
    this.roots.sort((a, b) => rankOf(a) - rankOf(b) || byTime(a, b));
  }

  private isUndone(literal: Literal): boolean {
    return this.wasHeld(literal) && !isChainFlag(this.later.problem, literal);
  }

  /** In a chain of tasks that can never end, the task that is due and cannot be done. */
  stuckFollower(): LostStep | undefined {
    const { problem, actions, reaches, literals } = this.later;
    const { world, facts } = problem;
    const isBusy = (literal: Literal): boolean =>
      !isNegative(literal) && isChainFlag(this.later.problem, literal) && !reaches(opposite(literal));
    if (!world.terms || ![...literals.keys()].some(isBusy)) return undefined;
    const isDue = (part: Formula): boolean =>
      typeof part !== 'number' || facts[factOf(part)]!.kind !== 'flag' || reaches(part);
    const doable = new Set([...actions].map((action) => taskOf(world, action))).add(undefined);
    const followers = problem.actions.filter((action) => !doable.has(taskOf(world, action)));
    const action = followers.find(({ guard }) => conjunctsOf(guard).every(isDue));
    return action && { action };
  }

  hindranceOf(step: LostStep): Hindrance {
    const { action } = step;
    const lacked = this.lackedBy(step);
    const undone = lacked.find((literal) => this.isUndone(literal));
    if (undone === undefined && this.isCutOff(action)) return this.cutOff(action);
    const literal = undone ?? lacked[0];
    if (literal !== undefined) return { kind: 'lacks', literal, wasHeld: this.wasHeld(literal) };
    return { kind: 'clash', literals: this.clashIn(step) };
  }

  /** No exit leads towards the win, whether shut or open, so nothing done beforehand would have helped. */
  isStranded(win: Action): boolean {
    if (this.pairs || !this.isCutOff(win)) return false;
    const wins = this.later.problem.actions.filter(({ outcome }) => outcome === 'win');
    return new BlockerFinder(this.later).find(wins) === undefined;
  }

  private cutOff(action: Action): Hindrance {
    const { world, facts } = this.later.problem;
    const link = new BlockerFinder(this.later).find([action])?.links[0];
    if (!link || link.gate === action) return { kind: 'cut-off' };
    const fact = facts[factOf(link.literal)]!;
    // A task that has been done is no way back.
    const isSpent = fact.kind === 'flag' && fact.name === taskOf(world, link.gate);
    if (isSpent || isChainFlag(this.later.problem, link.literal)) return { kind: 'cut-off' };
    return { kind: 'cut-off', gate: { action: link.gate, literal: link.literal } };
  }

  private clashIn(step: LostStep): Literal[] {
    const { pairs, later } = this;
    if (!pairs) return [];
    const zone = zoneOfAction(later.problem, step.action);
    const needs = conjunctsOf(this.guardOf(step)).filter((part) => typeof part === 'number');
    const stray = needs.find((literal) => !pairs.mayHold(literal, zone));
    if (stray !== undefined) return [stray];
    for (const literal of needs) {
      const admits = pairs.along(literal, zone)!;
      const other = needs.find((each) => !admits(each));
      if (other !== undefined) return [literal, other];
    }
    return [];
  }

  private takesDestroyed(step: LostStep): boolean {
    const { facts } = this.later.problem;
    const isGone = (literal: Literal): boolean => facts[factOf(literal)]!.kind === 'gone';
    return step.action.command?.verb === 'take' && this.lackedBy(step).some(isGone);
  }

  private isLandmark({ action }: LostStep): boolean {
    const { problem } = this.earlier;
    return !new RelaxedGraph(problem, namesakesOf(problem.world, action)).win;
  }

  /** The first root that every win needs, if one of the first few is. */
  choose(isThorough: boolean): { step: LostStep; isLandmark: boolean } {
    // That a destroyed thing cannot be taken goes without saying. What it was for does not.
    const roots = this.roots.map((root) => (this.takesDestroyed(root) ? (root.next ?? root) : root));
    const step = roots.slice(0, isThorough ? MAX_LANDMARK_TRIALS : 0).find((root) => this.isLandmark(root));
    return { step: step ?? roots[0]!, isLandmark: step !== undefined };
  }

  /** Whether the move itself hinders the step, and not some other step that it has made impossible. */
  private isDirect(step: LostStep): boolean {
    if (this.lackedBy(step).some((literal) => this.isUndone(literal))) return true;
    const gate = this.gateBefore(step.action);
    return gate ? this.isDirect({ action: gate }) : this.isCutOff(step.action);
  }

  skippedBy(fatal: Action, named: LostStep): Literal[] {
    const { problem } = this.earlier;
    const { actions } = new RelaxedGraph(problem, namesakesOf(problem.world, fatal));
    const isEarly = ({ action, product }: LostStep): boolean => actions.has(action) && product !== undefined;
    const early = this.steps.filter((step) => isEarly(step) && this.isDirect(step) && !this.takesDestroyed(step));
    const leading = new Set(early.flatMap((step) => this.stepsBefore(step).map(({ action }) => action)));
    const last = [...[named].filter(isEarly), ...early.filter(({ action }) => !leading.has(action))];
    return [...new Set(last.map(({ product }) => product!))].filter(
      (literal) => !isChainFlag(this.later.problem, literal),
    );
  }
}
