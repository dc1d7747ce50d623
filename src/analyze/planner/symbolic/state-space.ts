// Image and preimage computation on binary decision diagrams, with a static variable order.
import { groupBy } from '../../../util/groups.js';
import { memoised } from '../../../util/memo.js';
import { bit, type Facts, type Formula, factOf, has, is, isNegative, isNot, readerOf } from '../formula.js';
import {
  type Action,
  actionsIn,
  type Changes,
  type Fact,
  factsChangedBy,
  goalIn,
  isStoppedByGoal,
  type Problem,
  startZone,
  zoneAfter,
} from '../problem.js';
import type { Quota } from '../quota.js';
import { achieversOf, readersOf } from '../relaxed-graph.js';
import { type Bdd, Diagrams, EMPTY, FULL } from './bdd.js';

/** An item that sets more flags than this is a look-alike key, and each flag is better placed at its door. */
const MAX_COMPANIONS = 2;

const isWhereabouts = (fact: Fact): fact is Fact & { name: string } => fact.kind === 'gone' || fact.kind === 'placed';

/** The zones that the actions lead to, in the order of a depth-first walk that looks into dead ends first. */
function walkZones(problem: Problem, quota: Quota): number[] {
  const onward = (zone: number): number[] =>
    actionsIn(problem, zone).flatMap((action) =>
      action.outcome === 'play' ? [zoneAfter(problem, { zone, action })] : [],
    );
  // A breadth-first tree tells how much lies beyond each zone.
  const parents = new Map<number, number | undefined>([[startZone(problem), undefined]]);
  for (const zone of parents.keys()) {
    const nexts = onward(zone);
    quota.spend(nexts.length);
    for (const next of nexts) if (!parents.has(next)) parents.set(next, zone);
  }
  const sizes = new Map([...parents.keys()].map((zone) => [zone, 1]));
  for (const [zone, parent] of [...parents].reverse()) {
    if (parent !== undefined) sizes.set(parent, sizes.get(parent)! + sizes.get(zone)!);
  }

  const order = new Set<number>();
  for (const stack = [startZone(problem)]; stack.length > 0; ) {
    const zone = stack.pop()!;
    if (order.has(zone)) continue;
    order.add(zone);
    for (const next of onward(zone).sort((a, b) => sizes.get(b)! - sizes.get(a)!)) stack.push(next);
  }
  return [...order];
}

/** The facts as a walk meets them, each item beside the flags that it sets. Related facts far apart blow up. */
function orderFacts(problem: Problem, zones: readonly number[]): number[] {
  const readers = readersOf(problem.actions);
  const makers = achieversOf(problem.actions);
  const changed = ({ sets, clears }: Action): number[] => sets.concat(clears);
  // An action may read thousands of items, and one flag too many tells as much as all of them.
  const firstFlagsOf = memoised((action: Action) =>
    changed(action)
      .filter((fact) => problem.facts[fact]!.kind === 'flag')
      .slice(0, MAX_COMPANIONS + 1),
  );
  const order = new Set<number>();
  const byItem = groupBy(problem.facts.keys(), (fact) => {
    const about = problem.facts[fact]!;
    return isWhereabouts(about) && (makers.has(is(fact)) || readers.has(isNot(fact))) ? [about.name] : [];
  });
  const place = (fact: number): void => {
    const about = problem.facts[fact]!;
    if (order.has(fact) || isWhereabouts(about)) return;
    order.add(fact);
    if (about.kind !== 'carried') return;
    for (const gone of byItem.get(about.name) ?? []) order.add(gone);
    const flags = new Set((readers.get(is(fact)) ?? []).flatMap((reader) => firstFlagsOf(reader)));
    if (flags.size <= MAX_COMPANIONS) for (const flag of flags) order.add(flag);
  };
  for (const fact of problem.facts.keys()) if (has(problem.startFacts, fact)) place(fact);
  for (const zone of zones) {
    const actions = actionsIn(problem, zone).toSorted((a, b) => Number(a.to >= 0) - Number(b.to >= 0));
    for (const { sets } of actions) sets.forEach(place);
  }
  for (const action of problem.actions) for (const fact of factsChangedBy(action)) order.add(fact);
  for (const literal of readers.keys()) order.add(factOf(literal));
  return [...order];
}

/** A problem's actions as operations on sets of states. */
export class StateSpace {
  readonly zones: readonly number[];
  /** By variable. */
  readonly facts: readonly number[];
  readonly diagrams: Diagrams;
  private readonly variables: Map<number, number>;
  private readonly sets = new Map<Formula, Bdd>();
  private readonly changes = new Map<Changes, Bdd>();

  constructor(
    readonly problem: Problem,
    quota: Quota,
  ) {
    this.zones = walkZones(problem, quota);
    this.facts = orderFacts(problem, this.zones);
    this.variables = new Map(this.facts.map((fact, variable) => [fact, variable]));
    this.diagrams = new Diagrams(this.facts.length, quota);
  }

  only(facts: Facts): Bdd {
    return this.diagrams.cube(this.facts.map((fact, variable) => [variable, has(facts, fact)]));
  }

  where(formula: Formula): Bdd {
    if (typeof formula === 'boolean') return formula ? FULL : EMPTY;
    if (!this.sets.has(formula)) this.sets.set(formula, this.build(formula));
    return this.sets.get(formula)!;
  }

  /** The states of a set in which the goal has not ended the game. */
  playing(zone: number, set: Bdd): Bdd {
    return this.diagrams.minus(set, this.where(goalIn(this.problem, zone)));
  }

  /** The states of a set in which an action is accepted. */
  allowing(zone: number, action: Action, set: Bdd): Bdd {
    this.diagrams.quota.spend();
    return this.diagrams.and(isStoppedByGoal(action) ? this.playing(zone, set) : set, this.where(action.guard));
  }

  /** `due` is given the states in which each conditional effect applies. */
  after(action: Action, set: Bdd, due?: Bdd[]): Bdd {
    const { diagrams } = this;
    let now = diagrams.assign(set, this.changesOf(action));
    for (const effect of action.conditional ?? []) {
      const met = diagrams.and(now, this.where(effect.when));
      due?.push(met);
      now = diagrams.or(diagrams.minus(now, met), diagrams.assign(met, this.changesOf(effect)));
    }
    return now;
  }

  /** The states that an action's changes would put in the set. */
  before(action: Action, set: Bdd): Bdd {
    const { diagrams } = this;
    let now = set;
    for (const effect of action.conditional?.toReversed() ?? []) {
      const met = this.where(effect.when);
      now = diagrams.or(diagrams.minus(now, met), diagrams.and(met, diagrams.restrict(now, this.changesOf(effect))));
    }
    return diagrams.restrict(now, this.changesOf(action));
  }

  contains(set: Bdd, holds: (fact: number) => boolean): boolean {
    const { diagrams } = this;
    let node = set;
    while (node > FULL) node = diagrams.child(node, holds(this.facts[diagrams.variable(node)]!));
    return node === FULL;
  }

  /** A state of a set, like `model` where it can be, and unlike it only in facts that `isFree` accepts. */
  pick(set: Bdd, model: Facts, isFree: (fact: number) => boolean = () => true): Facts | undefined {
    const { diagrams } = this;
    const failed = new Set([EMPTY]);
    const holds = readerOf(model);
    const descend = (node: Bdd): Facts | undefined => {
      if (node === FULL) return model;
      if (failed.has(node)) return undefined;
      const fact = this.facts[diagrams.variable(node)]!;
      const value = holds(fact);
      const alike = descend(diagrams.child(node, value));
      if (alike !== undefined) return alike;
      const unlike = isFree(fact) ? descend(diagrams.child(node, !value)) : undefined;
      if (unlike !== undefined) return unlike ^ bit(fact);
      failed.add(node);
      return undefined;
    };
    return descend(set);
  }

  private build(formula: Exclude<Formula, boolean>): Bdd {
    const { diagrams } = this;
    if (typeof formula === 'number')
      return diagrams.cube([[this.variables.get(factOf(formula))!, !isNegative(formula)]]);
    // From the last variable up, each part only adds nodes above the others.
    const parts = formula.parts
      .map((part) => this.where(part))
      .sort((a, b) => diagrams.variable(b) - diagrams.variable(a));
    if (formula.kind === 'atLeast') {
      // By count: the states that meet at least that many of the parts so far.
      const meeting = Array.from({ length: formula.count + 1 }, (_, count) => (count === 0 ? FULL : EMPTY));
      for (const part of parts) {
        for (let count = formula.count; count > 0; count--)
          meeting[count] = diagrams.or(meeting[count]!, diagrams.and(part, meeting[count - 1]!));
      }
      return meeting[formula.count]!;
    }
    return parts.reduce((a, b) => (formula.kind === 'all' ? diagrams.and(a, b) : diagrams.or(a, b)));
  }

  private changesOf(action: Changes): Bdd {
    if (!this.changes.has(action)) {
      const values = [...action.sets, ...action.clears].map(
        (fact, at) => [this.variables.get(fact)!, at < action.sets.length] as const,
      );
      this.changes.set(action, this.diagrams.cube(values));
    }
    return this.changes.get(action)!;
  }
}
