// An explicit state graph over the non-monotone facts, built on demand.
// A fact is a gain if nothing clears it and no guard wants it false: having more gains never hurts. Every other fact
// is a switch. Folding the switches into the player's position leaves a problem in which things are only ever gained.
import { createBudget } from '../../../util/budget.js';
import { groupBy } from '../../../util/groups.js';
import { memoised } from '../../../util/memo.js';
import { assume, bitsOf, type Facts, type Formula, factOf, has, isNegative } from '../formula.js';
import {
  type Action,
  actionsIn,
  conditionalFactsOf,
  factsAfter,
  goalOf,
  leavesRegion,
  type Move,
  type Problem,
  startZone,
  zoneAfter,
} from '../problem.js';
import { LimitReached, Quota } from '../quota.js';
import { achieversOf, readersOf, tracesOfClearing } from '../relaxed-graph.js';

/** Keeps the steps and their sets of facts to a few hundred megabytes. */
const MAX_BYTES = 2 ** 28;
const BYTES_A_STEP = 400;
const WORK_TO_MAKE_A_STEP = 10;

/** A zone with one setting of the switches. */
export interface StateNode {
  readonly zone: number;
  readonly switches: Facts;
  steps?: readonly GraphStep[];
  stepsByTarget?: ReadonlyMap<StateNode, readonly GraphStep[]>;
}

export interface GraphStep extends Move {
  readonly from: StateNode;
  /** Undefined if play does not go on. */
  readonly to: StateNode | undefined;
  /** It names only gains. */
  readonly needs: Formula;
  readonly gains: Facts;
  /** True if it is plain from the regions or the switches that no play comes back to `from`. */
  readonly isFinal: boolean;
}

export const switchesOf = memoised(({ actions }: Problem): ReadonlySet<number> => {
  const literals = [...readersOf(actions).keys(), ...achieversOf(actions).keys()];
  return new Set([...literals.filter(isNegative).map(factOf), ...conditionalFactsOf(actions)]);
});

export function onlyGains(problem: Problem, { sets, clears, conditional }: Action): boolean {
  return !conditional && clears.length === 0 && !sets.some((fact) => switchesOf(problem).has(fact));
}

/** The nodes of a problem, made as a search comes to them. */
export class StateGraph {
  readonly start: StateNode;
  readonly startGains: Facts;
  /** The gains with which some setting of the switches meets the goal. */
  readonly goalNeeds: Formula;
  private readonly switches: ReadonlySet<number>;
  private readonly switchBits: Facts;
  private readonly known = new Map<string, StateNode>();
  private bytesLeft = MAX_BYTES;

  constructor(
    readonly problem: Problem,
    public quota: Quota,
  ) {
    this.switches = switchesOf(problem);
    this.switchBits = bitsOf(this.switches);
    this.start = this.nodeOf(startZone(problem), problem.startFacts);
    this.startGains = problem.startFacts & ~this.switchBits;
    this.goalNeeds = this.atBest(goalOf(problem)?.guard ?? false);
  }

  stepsFrom(from: StateNode): readonly GraphStep[] {
    from.steps ??= actionsIn(this.problem, from.zone).flatMap((action) => this.stepOf(from, action) ?? []);
    this.quota.spend(from.steps.length);
    return from.steps;
  }

  /** The steps that lead straight from one node to another, found without a look at every step of a hub. */
  stepsBetween(from: StateNode, to: StateNode): readonly GraphStep[] {
    from.stepsByTarget ??= groupBy(this.stepsFrom(from), (step) => (step.to ? [step.to] : []));
    return from.stepsByTarget.get(to) ?? [];
  }

  /** Counts the memory of some sets of facts against the cap. */
  reserve(sets: number): void {
    this.bytesLeft -= sets * (BYTES_A_STEP + this.problem.facts.length / 8);
    if (this.bytesLeft < 0) throw new LimitReached('memory');
  }

  /** For work that is put off until after the search, and must then be finished. */
  liftLimits(): void {
    this.quota = new Quota(createBudget(Number.POSITIVE_INFINITY));
    this.bytesLeft = Number.POSITIVE_INFINITY;
  }

  private atBest(formula: Formula): Formula {
    if (typeof formula === 'object') return { ...formula, parts: formula.parts.map((part) => this.atBest(part)) };
    return (typeof formula === 'number' && this.switches.has(factOf(formula))) || formula;
  }

  private nodeOf(zone: number, facts: Facts): StateNode {
    const switches = facts & this.switchBits;
    const key = `${zone} ${switches.toString(32)}`;
    if (!this.known.has(key)) this.known.set(key, { zone, switches });
    return this.known.get(key)!;
  }

  private stepOf(from: StateNode, action: Action): GraphStep | undefined {
    this.quota.spend();
    const { zone, switches } = from;
    const needs = assume(action.guard, (fact) => (this.switches.has(fact) ? has(switches, fact) : undefined));
    if (needs === false) return undefined;
    this.quota.spend(WORK_TO_MAKE_A_STEP);
    this.reserve(1);
    const after = factsAfter(switches, action);
    const to = action.outcome === 'play' ? this.nodeOf(zoneAfter(this.problem, { zone, action }), after) : undefined;
    const isFinal =
      leavesRegion(this.problem, action) ||
      action.sets.some(
        (fact) =>
          this.switches.has(fact) &&
          !has(switches, fact) &&
          (tracesOfClearing(this.problem, fact) & this.switchBits & ~switches) !== 0n,
      );
    return { zone, action, from, to, needs, gains: after & ~this.switchBits, isFinal };
  }

  /** The shortest chain of steps that `mayTake` accepts from one node to another. */
  findPathTo(from: StateNode, target: StateNode, mayTake: (step: GraphStep) => boolean): GraphStep[] | undefined {
    if (from === target) return [];
    let last: GraphStep | undefined;
    const isNextToTarget = (node: StateNode): boolean => {
      last = this.stepsBetween(node, target).find(mayTake);
      return last !== undefined;
    };
    return this.findPath(from, isNextToTarget, mayTake)?.concat(last!);
  }

  /**
   * The shortest chain of steps that `mayTake` accepts from a node to one that `isEnd` does.
   * It keeps out of the `hopeless` nodes, and on failing adds those that it tried.
   */
  findPath(
    from: StateNode,
    isEnd: (node: StateNode) => boolean,
    mayTake: (step: GraphStep) => boolean,
    hopeless = new Set<StateNode>(),
  ): GraphStep[] | undefined {
    if (isEnd(from)) return [];
    const cameBy = new Map<StateNode, GraphStep | undefined>([[from, undefined]]);
    for (const node of cameBy.keys()) {
      for (const step of this.stepsFrom(node)) {
        const { to } = step;
        if (!to || cameBy.has(to) || hopeless.has(to) || !mayTake(step)) continue;
        cameBy.set(to, step);
        if (!isEnd(to)) continue;
        const path: GraphStep[] = [];
        for (let last = cameBy.get(to); last; last = cameBy.get(last.from)) path.push(last);
        return path.reverse();
      }
    }
    for (const node of cameBy.keys()) hopeless.add(node);
    return undefined;
  }
}
