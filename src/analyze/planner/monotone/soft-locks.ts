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
const NEARBY = 200;

/** Proves each step safe for the player who holds least, or finds a play in which it is fatal. */
class FatalMoveFinder {
  /** The steps that a player who can still win may take, each with stages in which it is open. */
  readonly stagesByStep: Map<GraphStep, Closure[]>;
  private readonly oracle: WinnabilityCache;
  private readonly landmarks: Landmarks;
  private readonly neededToWin: Facts;
  private readonly knownAhead = new Map<StateNode, Facts>();

  constructor(
    private readonly places: StateGraph,
    stages: readonly Closure[],
  ) {
    this.oracle = new WinnabilityCache(places);
    // The last stages go first, since the answers for them shorten the searches from the earlier ones.
    const hopeful = stages.toReversed().filter(({ region, gains }) => this.oracle.canWin([...region][0]!, gains));
    this.stagesByStep = groupBy(hopeful.reverse(), (stage) => openSteps(places, stage));
    const steps = [...this.stagesByStep.keys()];
    this.landmarks = new Landmarks(places, steps);
    const wins = steps.filter(({ action }) => action.outcome === 'win');
    this.neededToWin = wins.reduce((common, win) => common & (this.landmarks.before(win) ?? common), -1n);
  }

  /** A play in which the step is fatal, `safe`, or `open` if neither could be shown. */
  examine(step: GraphStep): FatalMove['plan'] | 'safe' | 'open' {
    const marks = this.landmarks.before(step);
    if (marks === undefined || this.isSafeWith(step, marks)) return 'safe';
    const leastOf = (): Facts => marks | this.landmarks.along(this.neededToWin & ~this.gainsAhead(step.from));
    // Such steps can be very many, so their plays are found only when they are shown.
    if (this.stagesByStep.get(step)!.some((stage) => this.strandsEvenIn(stage, step))) {
      return lazy(() => {
        this.places.liftLimits();
        return this.findFatalPlan(step, leastOf())!;
      });
    }
    const least = leastOf();
    if (least !== marks && this.isSafeWith(step, least)) return 'safe';
    const plan = this.findFatalPlan(step, least);
    this.places.reserve((plan?.length ?? 0) / 50);
    return plan ? () => plan : 'open';
  }

  private strandsEvenIn({ gains }: Closure, step: GraphStep): boolean {
    return !holdsIn(this.places.goalNeeds, gains) && !this.oracle.canWin(step.to!, gains | step.gains);
  }

  private findFatalPlan(step: GraphStep, least: Facts): GraphStep[] | undefined {
    for (const plan of this.plansThrough(step, least)) if (this.isFatal(plan)) return plan;
    return undefined;
  }

  private isSafeWith(step: GraphStep, gains: Facts): boolean {
    if (holdsIn(goalIn(this.places.game, step.zone), gains | step.from.switches)) return true;
    const after = gains | step.gains;
    const hasWayBack = (most: number): boolean => {
      let tried = 0;
      const isOpen = (back: GraphStep): boolean => tried++ < most && !back.isFinal && holdsIn(back.needs, after);
      return !step.isFinal && this.places.findPathTo(step.to!, step.from, isOpen) !== undefined;
    };
    return hasWayBack(NEARBY) || this.oracle.canWin(step.to!, after) || hasWayBack(Number.POSITIVE_INFINITY);
  }

  /** All that a player might still gain from a place. One who can win from there has the rest of what it takes. */
  private gainsAhead(from: StateNode): Facts {
    let gains = 0n;
    const ahead = new Set([from]);
    for (const place of ahead) {
      gains |= this.knownAhead.get(place) ?? 0n;
      if (this.knownAhead.has(place)) continue;
      for (const step of this.places.stepsFrom(place)) {
        if (!step.to || !this.stagesByStep.has(step)) continue;
        gains |= step.gains;
        ahead.add(step.to);
      }
    }
    this.knownAhead.set(from, gains);
    return gains;
  }

  /** Plays that end with the step, those that gain least first. */
  private *plansThrough(step: GraphStep, least: Facts): Generator<GraphStep[]> {
    const { places } = this;
    const stages = this.stagesByStep.get(step)!;
    const fitting = stages.filter(({ gains }) => includes(gains, least));
    if (fitting[0]) yield planThrough(places, fitting[0], step, least);
    for (const stage of closuresFrom(places, firstStart(places), ({ gains }) => includes(least, gains))) {
      if (!stage.region.has(step.from) || stage.gains !== least || !holdsIn(step.needs, least)) continue;
      yield planThrough(places, stage, step, least);
      break;
    }
    for (const stage of stages) {
      if (!this.oracle.canWin(step.to!, stage.gains | step.gains)) yield planThrough(places, stage, step, stage.gains);
    }
  }

  private isFatal(plan: readonly GraphStep[]): boolean {
    const last = plan.at(-1)!;
    const before = plan.slice(0, -1).reduce((gains, step) => gains | step.gains, this.places.startGains);
    return (
      !isCutShort(this.places.game, plan) &&
      !this.oracle.canWin(last.to!, before | last.gains) &&
      this.oracle.canWin(last.from, before)
    );
  }
}

/** Finds the soft-locks of a winnable game, given all its stages. */
export function findFatalMoves(places: StateGraph, stages: readonly Closure[], survey: SearchResult): void {
  const finder = new FatalMoveFinder(places, stages);
  const steps = [...finder.stagesByStep.keys()].filter(({ from, to }) => to !== undefined && to !== from);
  const traps: FatalMove[] = [];
  survey.traps = traps;
  let isSettled = true;
  // One move is a step from each setting of the switches.
  for (const alike of groupBy(steps.reverse(), ({ zone, action }) => [`${zone} ${action.id}`]).values()) {
    let isOpen = false;
    const isTrap = alike.some((step) => {
      const outcome = finder.examine(step);
      isOpen ||= outcome === 'open';
      if (typeof outcome === 'string') return false;
      traps.push({ zone: step.zone, action: step.action, plan: outcome });
      return true;
    });
    if (isOpen && !isTrap) isSettled = false;
  }
  traps.reverse();
  survey.hasAllTraps = isSettled;
}
