// The relaxed planning graph: reachability under the delete relaxation.
import { STAY } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import {
  bitsOf,
  cheapestSupport,
  type Facts,
  factOf,
  has,
  is,
  isMet,
  isNot,
  type Literal,
  literalsOf,
} from './formula.js';
import { type Action, actionsByZone, type FactChanges, type Problem, startZone, zoneOfAction } from './problem.js';

/** The actions whose guards hold each literal. A conditional effect reads its facts both ways. */
export const readersOf = memoised((actions: Problem['actions']) =>
  groupBy(actions, ({ guard, conditional }) => {
    const literals = new Set(literalsOf(guard));
    for (const fact of conditional?.flatMap(({ when }) => literalsOf(when).map(factOf)) ?? [])
      literals.add(is(fact)).add(isNot(fact));
    return literals;
  }),
);

export const resultsOf = ({ sets, clears }: FactChanges): Literal[] => sets.map(is).concat(clears.map(isNot));

/** The actions that make or may make each literal hold, and let play go on. */
export const achieversOf = memoised((actions: Problem['actions']) =>
  groupBy(actions, (action) => {
    if (action.outcome !== 'play') return [];
    return action.conditional ? new Set([action, ...action.conditional].flatMap(resultsOf)) : resultsOf(action);
  }),
);

const knownTraces = memoised((_: Problem) => new Map<number, Facts>());

/** The facts that whatever clears a fact sets for good; all facts, if nothing clears it. */
export function tracesOfClearing(problem: Problem, fact: number): Facts {
  const known = knownTraces(problem);
  if (!known.has(fact)) {
    const makers = achieversOf(problem.actions);
    const tracesOf = ({ sets }: Action): Facts => bitsOf(sets.filter((each) => !makers.has(isNot(each))));
    known.set(
      fact,
      (makers.get(isNot(fact)) ?? []).reduce((common, clearer) => common & tracesOf(clearer), -1n),
    );
  }
  return known.get(fact)!;
}

/** How a literal came within reach. There is no action for what holds at the start or is granted. */
interface Arrival {
  readonly time: number;
  readonly by: Action | undefined;
}

/**
 * What might happen if nothing were ever lost: once in reach, a zone or a literal stays so.
 * This flatters the player, so whatever it leaves out is out of reach in every play.
 */
export class RelaxedGraph {
  /** With the action that first led there. */
  readonly zones = new Map<number, Action | undefined>();
  readonly literals = new Map<Literal, Arrival>();
  readonly actions = new Set<Action>();
  /** Those that would have been possible but for the ban. */
  readonly banned = new Set<Action>();
  win: Action | undefined;
  private readonly pending: (readonly Action[] | undefined)[] = [];

  constructor(
    readonly problem: Problem,
    private readonly isBanned?: (action: Action) => boolean,
  ) {
    for (const fact of problem.facts.keys()) {
      this.literals.set(has(problem.startFacts, fact) ? is(fact) : isNot(fact), { time: 0, by: undefined });
    }
    this.enter(startZone(problem), undefined);
    this.enter(ANYWHERE, undefined);
    this.spread();
  }

  readonly reaches = (literal: Literal): boolean => this.literals.has(literal);

  /** Goes on as if a literal could be had. */
  grant(literal: Literal): void {
    this.learn(literal, undefined);
    this.spread();
  }

  /** The literals that one way to the win relies on. */
  needs(): Set<Literal> {
    const needed = new Set<Literal>();
    const actions = new Set([this.win]);
    for (const action of actions) {
      if (!action) continue;
      actions.add(this.zones.get(zoneOfAction(this.problem, action)));
      const timeOf = (literal: Literal): number => this.literals.get(literal)?.time ?? Number.POSITIVE_INFINITY;
      for (const literal of cheapestSupport(action.guard, timeOf)) {
        needed.add(literal);
        actions.add(this.literals.get(literal)!.by);
      }
    }
    return needed;
  }

  private enter(zone: number, by: Action | undefined): void {
    if (this.zones.has(zone)) return;
    this.zones.set(zone, by);
    this.pending.push(actionsByZone(this.problem).get(zone));
  }

  private learn(literal: Literal, by: Action | undefined): void {
    if (this.literals.has(literal)) return;
    this.literals.set(literal, { time: this.literals.size, by });
    this.pending.push(readersOf(this.problem.actions).get(literal));
  }

  private spread(): void {
    for (const actions of this.pending) for (const action of actions ?? []) this.consider(action);
    this.pending.length = 0;
  }

  private consider(action: Action): void {
    if (action.conditional && this.actions.has(action)) this.learnConditional(action);
    if (this.actions.has(action) || !this.zones.has(zoneOfAction(this.problem, action))) return;
    if (!isMet(action.guard, this.reaches)) return;
    if (this.isBanned?.(action)) {
      this.banned.add(action);
      return;
    }
    this.actions.add(action);
    if (action.outcome === 'win') this.win ??= action;
    if (action.outcome !== 'play') return;
    if (action.to !== STAY) this.enter(this.problem.zones.zoneOf[action.to]!, action);
    for (const literal of resultsOf(action)) this.learn(literal, action);
    this.learnConditional(action);
  }

  private learnConditional(action: Action): void {
    for (const effect of action.conditional ?? [])
      if (isMet(effect.when, this.reaches)) for (const literal of resultsOf(effect)) this.learn(literal, action);
  }
}
