// Counterfactual explanation, known in planning as finding an excuse.
// Where each thing that a win needs can be had but not all in one play, the reason is found by experiment:
// a small change to the rules that makes the game winnable.

import { STAY } from '../../../model/world.js';
import { ANYWHERE } from '../../../semantics/rule.js';
import type { Budget } from '../../../util/budget.js';
import { lazy } from '../../../util/memo.js';
import { factOf, holdsIn, is, isNot, literalsOf } from '../formula.js';
import { runPortfolio } from '../portfolio.js';
import { type Action, type FactChanges, factsAfter, leavesRegion, mapConditional, type Problem } from '../problem.js';
import { achieversOf, type RelaxedGraph, readersOf } from '../relaxed-graph.js';
import { simplify, simplifyForWinning } from '../simplify.js';

const WORK_A_TRIAL = 2_000_000;
/** Single trials times the number of actions. */
const EFFORT = 100_000;
const MAX_SINGLE_TRIALS = 24;

interface Trial {
  /** It wins the changed problem. */
  readonly play: readonly Action[];
  /** What the changed problem's plays can do; at least `play`. */
  readonly possible: () => readonly Action[];
}

/** The game could be won if facts could be had or were never cleared, exits had a way back, or guards were dropped. */
export type Remedy = Trial &
  (
    | { readonly kind: 'supply'; readonly facts: readonly number[] }
    | { readonly kind: 'keep'; readonly facts: readonly number[] }
    | { readonly kind: 'way-back' | 'open'; readonly actions: readonly Action[] }
  );

interface Experiment<Part> {
  readonly candidates: readonly Part[];
  readonly change: (parts: ReadonlySet<Part>) => readonly Action[];
  /** The parts that a winning play of the changed problem relies on. */
  readonly reliedOn: (play: readonly Action[]) => Part[];
}

/** As few of the candidates as could be shown to be enough, with a play that they make win. */
function run<Part>(
  problem: Problem,
  budget: Budget,
  experiment: Experiment<Part>,
): (Trial & { parts: Part[] }) | undefined {
  const { candidates, change, reliedOn } = experiment;
  // A change may join regions, so the changed problem has only one.
  const regionOf = new Int32Array(problem.regionOf.length);
  const tryOut = (parts: Part[]): (Trial & { parts: Part[] }) | undefined => {
    if (parts.length === 0 || budget.isSpent()) return undefined;
    const actions = change(new Set(parts));
    const changed = { ...problem, regionOf, actions };
    const plan = runPortfolio(simplifyForWinning(changed, budget), budget, 'verdict', WORK_A_TRIAL).win?.();
    if (!plan) return undefined;
    const play = plan.map(({ action }) => problem.actions[action.id] ?? actions[action.id]!);
    const possible = lazy(
      () => runPortfolio(simplify(changed, budget), budget, 'reach', WORK_A_TRIAL).possible ?? play,
    );
    return { parts, play, possible };
  };
  const together = tryOut([...candidates]);
  if (!together) return undefined;
  const suspects = [...new Set(reliedOn(together.play))].filter((part) => candidates.includes(part));
  const trials = Math.min(MAX_SINGLE_TRIALS, Math.ceil(EFFORT / problem.actions.length));
  for (const part of [...new Set([...suspects, ...candidates])].slice(0, trials)) {
    const alone = tryOut([part]);
    if (alone) return alone;
  }
  return tryOut(suspects);
}

/** The steps of a play that clear a fact which a later step looks for, each with that step. */
export function findClashes(play: readonly Action[]): { fact: number; spender: Action; needer: Action }[] {
  const spenders = new Map<number, Action>();
  return play.flatMap((needer) => {
    const wanted = literalsOf(needer.guard).filter((literal) => literal === is(factOf(literal)));
    const clashes = wanted
      .map(factOf)
      .flatMap((fact) => (spenders.has(fact) ? [{ fact, spender: spenders.get(fact)!, needer }] : []));
    for (const fact of [needer, ...(needer.conditional ?? [])].flatMap(({ clears }) => clears))
      if (!spenders.has(fact)) spenders.set(fact, needer);
    for (const fact of needer.sets) spenders.delete(fact);
    return clashes;
  });
}

function keeping(problem: Problem, kind: 'carried' | 'flag'): Experiment<number> {
  const { facts, actions } = problem;
  const isSpendable = (fact: number): boolean =>
    facts[fact]!.kind === kind && achieversOf(actions).has(isNot(fact)) && readersOf(actions).has(is(fact));
  return {
    candidates: [...facts.keys()].filter(isSpendable),
    // An item is still marked as gone, which only keeps it from being taken again.
    change: (kept) => {
      const spare = <Part extends FactChanges>(part: Part): Part => ({
        ...part,
        clears: part.clears.filter((fact) => !kept.has(fact)),
      });
      return actions.map((action) => mapConditional(spare(action), spare));
    },
    reliedOn: (play) => findClashes(play).map(({ fact }) => fact),
  };
}

/** Lets the player have what a guard asks for and no play can get, where other ways round that guard fall short. */
function supplying({ problem, reaches }: RelaxedGraph): Experiment<number> {
  const { world, facts, actions } = problem;
  // Where all that is barred is taking back what was given up, the giving up is the better reason.
  const takesBack = ({ command, sets }: Action): boolean =>
    command?.verb === 'take' && sets.every((fact) => reaches(is(fact)));
  const isWanting = (fact: number): boolean => {
    const about = facts[fact]!;
    const isLoose = about.kind === 'carried' && world.items.get(about.name)?.fixed !== true;
    const readers = readersOf(actions).get(is(fact)) ?? [];
    return (isLoose || about.kind === 'flag') && !reaches(is(fact)) && !readers.every(takesBack);
  };
  const candidates = [...facts.keys()].filter(isWanting);
  const supply = (fact: number, at: number): Action => ({
    id: actions.length + at,
    outcome: 'play',
    command: { verb: 'go', exit: '' },
    room: ANYWHERE,
    guard: true,
    sets: [fact],
    clears: [],
    to: STAY,
    gives: [],
  });
  return {
    candidates,
    change: (supplied) => actions.concat([...supplied].map(supply)),
    reliedOn: (play) => play.flatMap(({ id, sets }) => (id < actions.length ? [] : sets)),
  };
}

/** Tells the exits that have no exit straight back. */
function oneWayIn({ actions, zones: { zoneOf } }: Problem): (action: Action) => boolean {
  const ways = new Set(actions.map(({ room, to }) => `${zoneOf[room]} ${zoneOf[to]}`));
  return ({ exit, room, to }) =>
    exit !== undefined && to !== STAY && zoneOf[room] !== zoneOf[to] && !ways.has(`${zoneOf[to]} ${zoneOf[room]}`);
}

function returning(relaxed: RelaxedGraph, isOneWay: (action: Action) => boolean): Experiment<Action> {
  const { actions } = relaxed.problem;
  const candidates = actions.filter(
    (action) => action.outcome === 'play' && relaxed.actions.has(action) && isOneWay(action),
  );
  const reverse = ({ room, to, command }: Action, at: number): Action => ({
    id: actions.length + at,
    outcome: 'play',
    command,
    room: to,
    guard: true,
    sets: [],
    clears: [],
    to: room,
    gives: [],
  });
  return {
    candidates,
    change: (undone) => actions.concat([...undone].map(reverse)),
    reliedOn: (play) => play.flatMap(({ id }) => candidates[id - actions.length] ?? []),
  };
}

function opening({ actions, startFacts }: Problem): Experiment<Action> {
  return {
    candidates: actions.filter(
      ({ outcome, guard, command }) => outcome !== 'terminal' && guard !== true && (command?.verb ?? 'go') === 'go',
    ),
    change: (opened) => actions.map((action) => (opened.has(action) ? { ...action, guard: true } : action)),
    reliedOn: (play) => {
      let facts = startFacts;
      return play.filter((action) => {
        const isForced = !holdsIn(action.guard, facts);
        facts = factsAfter(facts, action);
        return isForced;
      });
    },
  };
}

/** A change that makes an unwinnable problem winnable, of the most telling kind that works. */
export function findRemedy(relaxed: RelaxedGraph, budget: Budget): Remedy | undefined {
  const { problem } = relaxed;
  for (const [kind, prepare] of [
    ['supply', () => supplying(relaxed)],
    ['keep', () => keeping(problem, 'carried')],
    ['keep', () => keeping(problem, 'flag')],
  ] as const) {
    const found = run(problem, budget, prepare());
    if (found) return { kind, facts: found.parts, ...found };
  }
  for (const [kind, prepare] of [
    ['way-back', () => returning(relaxed, (action) => leavesRegion(problem, action))],
    ['way-back', () => returning(relaxed, oneWayIn(problem))],
    ['open', () => opening(problem)],
  ] as const) {
    const found = run(problem, budget, prepare());
    if (found) return { kind, actions: found.parts, ...found };
  }
  return undefined;
}
