// Reachability queries. A probe is an action that changes nothing, added to learn whether some play could do it.

import { begin } from '../../engine/reducer.js';
import { STAY } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Budget } from '../../util/budget.js';
import { lazy } from '../../util/memo.js';
import {
  assume,
  type Formula,
  factOf,
  has,
  holdsIn,
  isNegative,
  type Literal,
  literalsOf,
  substitute,
} from './formula.js';
import type { Grounding } from './ground.js';
import { type Closure, closuresFrom, firstStart, openSteps } from './monotone/closures.js';
import { Landmarks } from './monotone/landmarks.js';
import { planThrough } from './monotone/plan.js';
import { type GraphStep, StateGraph, switchesOf } from './monotone/state-graph.js';
import { SMALL_PROBLEM_ACTIONS, suitsMonotone, workForMonotone, workForTry } from './portfolio.js';
import { type Action, factsAfter, goalOf, isCutShort, type Plan, type Problem } from './problem.js';
import { attempt, LimitReached, Quota } from './quota.js';
import { simplify } from './simplify.js';
import { findInvariants, type Invariants } from './symbolic/invariants.js';
import { findPlays } from './symbolic/search.js';
import { Walker, walkInOrder } from './walk.js';

const MONOTONE_WORK = 2_000_000;
const MAX_SYMBOLIC_TRIES = 4;

export interface GuardProbe extends Pick<Action, 'room' | 'except' | 'outlastsGoal'> {
  /** It is relaxed before the search, so only a play through the engine shows that it can be met. */
  readonly guard: Formula;
  /** The command that the question is about, if it is about one. */
  readonly last?: Command | undefined;
}

/** A probe that was met, and the commands that lead to where it is. */
export interface Sighting {
  readonly probe: GuardProbe;
  readonly route: () => readonly Command[];
}

export type ProbeAnswer = Sighting | 'unreachable' | 'open';

export interface ProbeOptions {
  readonly budget: Budget;
  /** The most work for each method. */
  readonly mostWork?: number;
  /** If true, only `unreachable` needs to be certain, and there is just one search. */
  readonly isRough?: boolean;
}

/** Whether a player can put off the goal by dropping something, and so get where no other play does. */
export function canPutOffGoal({ table, actions }: Grounding): boolean {
  const goal = table.world.canDrop ? actions.find(({ command }) => command === undefined) : undefined;
  return literalsOf(goal?.guard ?? true).some((literal) => table.dropFor(literal | 1) !== undefined);
}

function withProbes(grounding: Grounding, written: Problem, probes: readonly GuardProbe[]): Problem {
  const goal = canPutOffGoal(grounding) ? undefined : goalOf(written);
  const added = probes.map(
    ({ guard, last: _, ...place }, at): Action => ({
      id: written.actions.length + at,
      outcome: 'terminal',
      command: { verb: 'go', exit: '' },
      guard: grounding.table.relax(guard),
      sets: [],
      clears: [],
      to: STAY,
      gives: [],
      ...place,
    }),
  );
  return {
    ...written,
    actions: written.actions.filter((each) => each.outcome === 'play' || each === goal).concat(added),
  };
}

/** The searches for some questions' probes. Each settles what it can of those that are still `open`. */
class ProbeSearch {
  readonly sightings = new Map<number, Sighting>();
  readonly open: Set<number>;
  private readonly probes: readonly GuardProbe[];
  private readonly questionsByProbe: readonly number[];
  private readonly problem: Problem;
  private invariants: Invariants | undefined;

  constructor(
    grounding: Grounding,
    private readonly written: Problem,
    questions: readonly (readonly GuardProbe[])[],
    budget: Budget,
  ) {
    this.probes = questions.flat();
    this.questionsByProbe = questions.flatMap((some, question) => some.map(() => question));
    this.problem = simplify(withProbes(grounding, written, this.probes), budget);
    this.open = new Set(this.problem.actions.flatMap((action) => this.questionOf(action) ?? []));
  }

  /**
   * A probe that wants gains absent would make switches of them. With `isHopeful` it is searched for without that wish:
   * the laziest plan may grant it, and the landmarks may show that none can.
   */
  searchMonotone(quota: Quota, isHopeful: boolean, checksPlans: boolean): void {
    const problem = isHopeful ? this.hopefulProblem() : this.openProblem();
    const guards = new Map(this.problem.actions.map(({ id, guard }) => [id, guard]));
    const isExact = ({ id, guard }: Action): boolean => guard === guards.get(id);
    const isShown = (plan: Plan): boolean => {
      const facts = plan.reduce((now, { action }) => factsAfter(now, action), problem.startFacts);
      return !isCutShort(problem, plan) && holdsIn(guards.get(plan.at(-1)!.action.id)!, facts);
    };
    const graph = new StateGraph(problem, quota);
    const closures: Closure[] = [];
    const doubtful = new Set<GraphStep>();
    for (const closure of closuresFrom(graph, firstStart(graph))) {
      closures.push(closure);
      for (const step of closure.oneWaySteps) {
        if (!this.isWanted(step.action)) continue;
        const plan = lazy(() => planThrough(graph, closure, step));
        const isSure = isExact(step.action) && (!checksPlans || !goalOf(problem));
        if (!isSure && !(checksPlans && isShown(plan()))) doubtful.add(step);
        else {
          this.record(problem, step.action, () => {
            graph.liftLimits();
            return plan();
          });
        }
      }
      if (this.open.size === 0) return;
    }

    const landmarks = lazy(
      () => new Landmarks(graph, [...new Set(closures.flatMap((each) => openSteps(graph, each)))]),
    );
    const mayBeMet = (step: GraphStep): boolean => {
      const held = landmarks().before(step);
      return (
        held !== undefined && assume(guards.get(step.action.id)!, (fact) => has(held, fact) || undefined) !== false
      );
    };
    const left = [...doubtful].filter((step) => this.isWanted(step.action) && mayBeMet(step));
    this.open.clear();
    for (const { action } of left) this.open.add(this.questionOf(action)!);
  }

  /** Undefined unless the monotone search should come first. */
  monotoneWork(): number | undefined {
    const problem = this.hopefulProblem();
    return suitsMonotone(problem) ? workForMonotone(problem) : undefined;
  }

  /** Closes the questions that pairs rule out, and searches for the rest. */
  searchSymbolic(quotaOf: (work: number) => Quota, variant: number): void {
    const { problem } = this;
    this.invariants ??= findInvariants(problem, quotaOf);
    const { invariants } = this;
    const wanted = problem.actions.filter((action) => this.isWanted(action) && invariants.allows(action));
    this.open.clear();
    for (const action of wanted) this.open.add(this.questionOf(action)!);
    const plays = findPlays(problem, wanted, { invariants, quota: quotaOf(workForTry(variant)), variant });
    for (const [action, plan] of plays) if (this.isWanted(action)) this.record(problem, action, plan);
    this.open.clear();
  }

  private questionOf({ id }: Action): number | undefined {
    return this.questionsByProbe[id - this.written.actions.length];
  }

  private isWanted(action: Action): boolean {
    return this.open.has(this.questionOf(action) ?? -1);
  }

  private openProblem(): Problem {
    const actions = this.problem.actions.filter((each) => this.questionOf(each) === undefined || this.isWanted(each));
    return { ...this.problem, actions };
  }

  private hopefulProblem(): Problem {
    const problem = this.openProblem();
    const switches = switchesOf({ ...problem, actions: problem.actions.filter((action) => !this.isWanted(action)) });
    const hope = (literal: Literal): Formula => (isNegative(literal) && !switches.has(factOf(literal))) || literal;
    const actions = problem.actions.map((action) =>
      this.isWanted(action) ? { ...action, guard: substitute(action.guard, hope) } : action,
    );
    return { ...problem, actions };
  }

  private record(problem: Problem, action: Action, plan: () => Plan): void {
    const probe = this.probes[action.id - this.written.actions.length]!;
    const route = (): Command[] => walkInOrder(new Walker(problem), plan()).commands;
    this.sightings.set(this.questionOf(action)!, { probe, route });
    this.open.delete(this.questionOf(action)!);
  }
}

/** For each question, which is a list of probes, whether any can be met in a game that goes on past its outset. */
export function searchProbes(
  grounding: Grounding,
  questions: readonly (readonly GuardProbe[])[],
  { budget, mostWork = Number.POSITIVE_INFINITY, isRough }: ProbeOptions,
): ProbeAnswer[] {
  const written = grounding.problemFrom(begin(grounding.table.world).state);
  const search = new ProbeSearch(grounding, written, questions, budget);
  const isThorough = written.actions.length <= SMALL_PROBLEM_ACTIONS || !isRough;
  const quotaOf = (work: number): Quota => new Quota(budget, Math.min(work, mostWork));
  const firstWork = search.open.size > 0 ? search.monotoneWork() : undefined;
  const laterTries = isRough ? [] : [...Array(MAX_SYMBOLIC_TRIES).keys()].slice(1);
  const methods: (() => unknown)[] = [
    () => firstWork && search.searchMonotone(quotaOf(firstWork), true, isThorough),
    () => (isThorough || !firstWork) && search.searchSymbolic(quotaOf, 0),
    () => !isRough && !firstWork && search.searchMonotone(quotaOf(MONOTONE_WORK), true, isThorough),
    () => !isRough && search.searchMonotone(quotaOf(MONOTONE_WORK), false, true),
    ...laterTries.map((variant) => () => search.searchSymbolic(quotaOf, variant)),
  ];
  for (const method of methods) {
    const outcome = search.open.size > 0 && attempt(method);
    if (outcome instanceof LimitReached && outcome.limit === 'time') break;
  }
  return questions.map((_, at) => search.sightings.get(at) ?? (search.open.has(at) ? 'open' : 'unreachable'));
}
