// Dead-end detection by landmarks and dominance.
//
// Invariant: at one node, more gains never hurt. A player who can win with some gains can win with any that include
// them. So two bounds on what a player holds settle a step without a look at every state:
// - From below, by the step's landmarks. If a player with only those can still win or come back, the step is safe.
// - From above, by a closure. If a player with all its gains could win before the step and not after, it is fatal.
// Between the bounds a step is fatal only if a plan shows it. Otherwise it is undecided, and is never called safe.
import { groupBy } from '../../../util/groups.js';
import { lazy } from '../../../util/memo.js';
import { type Facts, holdsIn, includes } from '../formula.js';
import { goalIn, isCutShort } from '../problem.js';
import type { FatalMove, SearchResult } from '../result.js';
import { type Closure, closuresFrom, firstStart, openSteps } from './closures.js';
import { Landmarks } from './landmarks.js';
import { planThrough } from './plan.js';
import type { GraphStep, StateGraph, StateNode } from './state-graph.js';
import { WinnabilityCache } from './winnability-cache.js';

/** How many steps the first look for a way back may try. */
const MAX_NEARBY_STEPS = 200;
/** A plan only points to its steps, at 8 bytes each, and the memory cap counts in sets of facts of 400 or more. */
const PLAN_STEPS_PER_SET = 50;

/** What is proved of a step. The plan of a fatal one runs from the start and ends with it. */
type StepSafety =
  | { readonly kind: 'safe' }
  | { readonly kind: 'fatal'; readonly plan: FatalMove['plan'] }
  | { readonly kind: 'undecided' };

/** Proves each step safe for the player who holds least, or finds a plan in which it is fatal. */
class FatalMoveFinder {
  /** The steps that a player who can still win may take, each with closures in which it is open. */
  readonly closuresByStep: Map<GraphStep, Closure[]>;
  private readonly winnability: WinnabilityCache;
  private readonly landmarks: Landmarks;
  private readonly neededToWin: Facts;
  private readonly knownAhead = new Map<StateNode, Facts>();

  constructor(
    private readonly graph: StateGraph,
    closures: readonly Closure[],
  ) {
    this.winnability = new WinnabilityCache(graph);
    // The last closures go first, since the answers for them shorten the searches from the earlier ones.
    const winnable = closures.toReversed().filter(({ nodes, gains }) => this.winnability.canWin([...nodes][0]!, gains));
    this.closuresByStep = groupBy(winnable.reverse(), (closure) => openSteps(graph, closure));
    const steps = [...this.closuresByStep.keys()];
    this.landmarks = new Landmarks(graph, steps);
    const wins = steps.filter(({ action }) => action.outcome === 'win');
    this.neededToWin = wins.reduce((common, win) => common & (this.landmarks.before(win) ?? common), -1n);
  }

  examine(step: GraphStep): StepSafety {
    const landmarks = this.landmarks.before(step);
    // Without landmarks, no player who can still win gets to take the step.
    if (landmarks === undefined || this.isSafeWith(step, landmarks)) return { kind: 'safe' };

    if (this.closuresByStep.get(step)!.some((closure) => this.isFatalWithAllOf(closure, step))) {
      // Such steps can be very many, so their plans are found only when they are shown.
      const plan = lazy(() => {
        this.graph.liftLimits();
        return this.findFatalPlan(step, this.leastHeldAt(step, landmarks))!;
      });
      return { kind: 'fatal', plan };
    }

    const least = this.leastHeldAt(step, landmarks);
    if (least !== landmarks && this.isSafeWith(step, least)) return { kind: 'safe' };
    const plan = this.findFatalPlan(step, least);
    if (!plan) return { kind: 'undecided' };
    this.graph.reserve(plan.length / PLAN_STEPS_PER_SET);
    return { kind: 'fatal', plan: () => plan };
  }

  /** A tighter lower bound: a player who can still win already holds what a win needs and no step ahead gives. */
  private leastHeldAt({ from }: GraphStep, landmarks: Facts): Facts {
    return landmarks | this.landmarks.along(this.neededToWin & ~this.gainsAhead(from));
  }

  /** A closure that may meet the goal proves nothing, since the game could be over before the step. */
  private isFatalWithAllOf({ gains }: Closure, step: GraphStep): boolean {
    return !holdsIn(this.graph.goalNeeds, gains) && !this.winnability.canWin(step.to!, gains | step.gains);
  }

  private findFatalPlan(step: GraphStep, least: Facts): GraphStep[] | undefined {
    for (const plan of this.plansThrough(step, least)) if (this.isFatal(plan)) return plan;
    return undefined;
  }

  private isSafeWith(step: GraphStep, gains: Facts): boolean {
    if (holdsIn(goalIn(this.graph.problem, step.zone), gains | step.from.switches)) return true;
    const after = gains | step.gains;
    const hasWayBack = (most: number): boolean => {
      let tried = 0;
      const isOpen = (back: GraphStep): boolean => tried++ < most && !back.isFinal && holdsIn(back.needs, after);
      return !step.isFinal && this.graph.findPathTo(step.to!, step.from, isOpen) !== undefined;
    };
    return (
      hasWayBack(MAX_NEARBY_STEPS) || this.winnability.canWin(step.to!, after) || hasWayBack(Number.POSITIVE_INFINITY)
    );
  }

  /** All that a player might still gain from a node. */
  private gainsAhead(from: StateNode): Facts {
    let gains = 0n;
    const ahead = new Set([from]);
    for (const node of ahead) {
      gains |= this.knownAhead.get(node) ?? 0n;
      if (this.knownAhead.has(node)) continue;
      for (const step of this.graph.stepsFrom(node)) {
        if (!step.to || !this.closuresByStep.has(step)) continue;
        gains |= step.gains;
        ahead.add(step.to);
      }
    }
    this.knownAhead.set(from, gains);
    return gains;
  }

  /** Plans that end with the step, those that gain least first. */
  private *plansThrough(step: GraphStep, least: Facts): Generator<GraphStep[]> {
    const { graph } = this;
    const closures = this.closuresByStep.get(step)!;
    const fitting = closures.filter(({ gains }) => includes(gains, least));
    if (fitting[0]) yield planThrough(graph, fitting[0], step, least);
    for (const closure of closuresFrom(graph, firstStart(graph), ({ gains }) => includes(least, gains))) {
      if (!closure.nodes.has(step.from) || closure.gains !== least || !holdsIn(step.needs, least)) continue;
      yield planThrough(graph, closure, step, least);
      break;
    }
    for (const closure of closures) {
      if (!this.winnability.canWin(step.to!, closure.gains | step.gains))
        yield planThrough(graph, closure, step, closure.gains);
    }
  }

  private isFatal(plan: readonly GraphStep[]): boolean {
    const last = plan.at(-1)!;
    const before = plan.slice(0, -1).reduce((gains, step) => gains | step.gains, this.graph.startGains);
    return (
      !isCutShort(this.graph.problem, plan) &&
      !this.winnability.canWin(last.to!, before | last.gains) &&
      this.winnability.canWin(last.from, before)
    );
  }
}

/** Finds the soft-locks of a winnable problem, given all its closures. */
export function findFatalMoves(graph: StateGraph, closures: readonly Closure[], result: SearchResult): void {
  const finder = new FatalMoveFinder(graph, closures);
  const steps = [...finder.closuresByStep.keys()].filter(({ from, to }) => to !== undefined && to !== from);
  const fatalMoves: FatalMove[] = [];
  result.fatalMoves = fatalMoves;
  let isSettled = true;
  // One move is a step from each setting of the switches.
  for (const alike of groupBy(steps.reverse(), ({ zone, action }) => [`${zone} ${action.id}`]).values()) {
    let isUndecided = false;
    const isFatal = alike.some((step) => {
      const safety = finder.examine(step);
      if (safety.kind === 'undecided') isUndecided = true;
      if (safety.kind === 'fatal') fatalMoves.push({ zone: step.zone, action: step.action, plan: safety.plan });
      return safety.kind === 'fatal';
    });
    if (isUndecided && !isFatal) isSettled = false;
  }
  fatalMoves.reverse();
  result.hasAllFatalMoves = isSettled;
}
