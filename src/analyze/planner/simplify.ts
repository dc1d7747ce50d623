// Preprocessing: relaxed reachability analysis, constant propagation and relevance analysis.
// Each pass gives a problem with the same plays, but for commands that change nothing. Together they turn the usual
// ways of writing a lock into facts that are only ever gained, which the monotone search can decide.

import { STAY } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import { groupBy } from '../../util/groups.js';
import { all, assume, bitsOf, conjunctsOf, factOf, has, is, isNegative, isNot, literalsOf } from './formula.js';
import {
  type Action,
  conditionalFactsOf,
  type FactChanges,
  isStoppedByGoal,
  mapConditional,
  type Problem,
} from './problem.js';
import { achieversOf, RelaxedGraph, readersOf } from './relaxed-graph.js';

type Draft = { -readonly [Field in keyof Action]: Action[Field] };

/** Drops the actions that no play can do, and replaces the facts that never change by their values. */
function withoutConstants(problem: Problem): Problem {
  const { actions: possible, reaches } = new RelaxedGraph(problem);
  const fixedValue = (fact: number): boolean | undefined =>
    reaches(is(fact)) && reaches(isNot(fact)) ? undefined : reaches(is(fact));
  const actions = problem.actions
    .filter((action) => possible.has(action))
    .map((action) => ({ ...action, guard: assume(action.guard, fixedValue) }))
    .map((action) => mapConditional(action, (effect) => ({ ...effect, when: assume(effect.when, fixedValue) })));
  const goal = actions.find(({ command, guard }) => command === undefined && guard === true);
  // Play never goes on in a room that wins on arrival.
  return {
    ...problem,
    actions: goal ? actions.filter((action) => !isStoppedByGoal(action) || action.room !== goal.room) : actions,
  };
}

/** Items that the same actions remove, with the facts that record where they are. */
interface Spending {
  readonly removers: readonly Draft[];
  readonly names: ReadonlySet<string>;
  readonly carried: readonly number[];
  readonly facts: ReadonlySet<number>;
}

function findSpendings(problem: Problem, actions: readonly Draft[]): Spending[] {
  const makers = achieversOf(actions);
  const nameOf = (fact: number): string[] => {
    const about = problem.facts[fact]!;
    return about.kind === 'carried' || about.kind === 'gone' ? [about.name] : [];
  };
  const factsByItem = groupBy(problem.facts.keys(), nameOf);
  const isGoneAlready = (fact: number): boolean =>
    problem.facts[fact]!.kind === 'gone' && has(problem.startFacts, fact);
  const placed = new Set(problem.facts.flatMap((fact) => (fact.kind === 'placed' ? [fact.name] : [])));
  const removed = [...problem.facts.keys()].filter(
    (fact) =>
      problem.facts[fact]!.kind === 'carried' &&
      makers.has(isNot(fact)) &&
      !placed.has(nameOf(fact)[0]!) &&
      !factsByItem.get(nameOf(fact)[0]!)!.some(isGoneAlready),
  );
  const groups = groupBy(removed, (fact) => [String(makers.get(isNot(fact))!.map(({ id }) => id))]);
  return [...groups.values()].map((carried) => {
    const names = carried.flatMap(nameOf);
    const facts = new Set(names.flatMap((name) => factsByItem.get(name)!));
    return { removers: makers.get(isNot(carried[0]!))!, names: new Set(names), carried, facts };
  });
}

/**
 * Lets the player keep an item whose removal can never matter, such as a key that is used up in opening its only
 * door for good. That is so if, given what every removal leaves behind, whatever looks at the item either no longer
 * cares or has nothing more to do.
 */
function withoutHarmlessRemovals(problem: Problem, isLate: () => boolean): Problem {
  const actions: Draft[] = problem.actions.map((action) => ({ ...action }));
  const readers = readersOf(actions);
  const makers = achieversOf(actions);
  const kept = new Set<number>();
  const isPermanent = (fact: number): boolean => kept.has(fact) || !makers.has(isNot(fact));

  const isHarmless = ({ removers, names, carried, facts }: Spending): boolean => {
    if ([...facts].some((fact) => conditionalFactsOf(problem.actions).has(fact))) return false;
    const left = removers[0]!.sets.filter(
      (fact) => !facts.has(fact) && isPermanent(fact) && removers.every(({ sets }) => sets.includes(fact)),
    );
    const isAboutOwn = ({ command }: Action): boolean => command?.verb === 'take' && names.has(command.item);
    const isDone = (action: Action): boolean =>
      action.to === STAY &&
      !action.conditional &&
      (action.outcome === 'play' || (action.outcome === 'terminal' && isAboutOwn(action))) &&
      action.clears.every((fact) => facts.has(fact)) &&
      action.sets.every((fact) => facts.has(fact) || left.includes(fact));
    const isIndifferent = ({ guard }: Action): boolean =>
      !literalsOf(assume(guard, (fact) => left.includes(fact) || undefined)).some((each) => facts.has(factOf(each)));
    // An item removed before the player could have had it must not come to look obtainable.
    const comesFirst = left.filter(
      (fact) => !has(problem.startFacts, fact) && makers.get(is(fact))?.every((maker) => removers.includes(maker)),
    );
    const needsItems = ({ command, guard }: Action): boolean => {
      const required = new Set(conjunctsOf(guard));
      return carried.every((item) => {
        if (required.has(is(item))) return true;
        const about = problem.facts[item]!;
        if (command?.verb === 'use' && about.kind === 'carried' && about.name === command.item) return true;
        return assume(guard, (fact) => (fact === item || comesFirst.includes(fact) ? false : undefined)) === false;
      });
    };
    const onlookers = [...facts].flatMap((fact) => [is(fact), isNot(fact)].flatMap((each) => readers.get(each) ?? []));
    return (
      [...new Set(onlookers)].every((action) => isDone(action) || isIndifferent(action)) && removers.every(needsItems)
    );
  };

  const keep = ({ removers, carried, facts }: Spending): void => {
    const gone = new Set([...facts].filter((fact) => problem.facts[fact]!.kind === 'gone'));
    for (const remover of removers) {
      remover.clears = remover.clears.filter((fact) => !facts.has(fact));
      // Removing it now hands it over, so that no plan goes on to take an item that is really gone.
      remover.sets = remover.sets.filter((fact) => !facts.has(fact)).concat(carried);
    }
    for (const giver of new Set([...gone].flatMap((fact): Draft[] => makers.get(isNot(fact)) ?? []))) {
      giver.clears = giver.clears.filter((fact) => !gone.has(fact));
    }
    for (const fact of carried) kept.add(fact);
  };

  // Keeping one item can make the removal of the item that it was made from harmless.
  const spendings = new Set(findSpendings(problem, actions).reverse());
  for (let before = -1; before !== spendings.size; ) {
    before = spendings.size;
    for (const spending of spendings) {
      if (isLate() || !isHarmless(spending)) continue;
      keep(spending);
      spendings.delete(spending);
    }
  }
  return { ...problem, actions: [...actions] };
}

/** Drops "unless this is done already" from the guard of an action that would then change nothing. */
function withoutOnceOnlyGuards(problem: Problem, isLate: () => boolean): Problem {
  const makers = achieversOf(problem.actions);
  const meansDone = (fact: number, { sets }: Action): boolean =>
    sets.every((each) => each === fact) ||
    (!has(problem.startFacts, fact) &&
      sets.every((each) => !makers.has(isNot(each))) &&
      (makers.get(is(fact)) ?? []).every((maker) => sets.every((each) => maker.sets.includes(each))));
  const actions = problem.actions.map((action) => {
    if (action.outcome !== 'play' || action.to !== STAY || action.clears.length > 0 || action.conditional || isLate())
      return action;
    const parts = conjunctsOf(action.guard).filter(
      (part) => typeof part !== 'number' || !isNegative(part) || !meansDone(factOf(part), action),
    );
    return { ...action, guard: all(parts) };
  });
  return { ...problem, actions };
}

/** Forgets the facts that no guard looks at. */
function withoutUnreadFacts(problem: Problem): Problem {
  const read = new Set([...readersOf(problem.actions).keys()].map(factOf));
  const matters = (fact: number): boolean => read.has(fact) || problem.facts[fact]!.kind === 'toured';
  const trim = <Part extends FactChanges>(part: Part): Part =>
    part.sets.every(matters) && part.clears.every(matters)
      ? part
      : { ...part, sets: part.sets.filter(matters), clears: part.clears.filter(matters) };
  const actions = problem.actions.map((action) => mapConditional(trim(action), trim));
  return { ...problem, actions, startFacts: problem.startFacts & bitsOf(read) };
}

const PASSES: readonly ((problem: Problem, isLate: () => boolean) => Problem)[] = [
  withoutConstants,
  withoutHarmlessRemovals,
  withoutConstants,
  withoutOnceOnlyGuards,
  withoutUnreadFacts,
];
/** Below this many actions and conditions a pass takes no time worth saving, and may settle the verdict by itself. */
const LARGE_PROBLEM = 10_000;

/** On a large problem, the passes that the budget has no time for are left out. */
export function simplify(problem: Problem, budget?: Budget): Problem {
  if (problem.isTooLarge) return problem;
  const size = problem.actions.reduce((sum, { guard }) => sum + conjunctsOf(guard).length, 0);
  const isLate = (): boolean => size > LARGE_PROBLEM && budget?.isSpent() === true;
  return PASSES.reduce((simpler, pass) => (isLate() ? simpler : pass(simpler, isLate)), problem);
}

/** The simplest problem with the same winning plays. */
export function simplifyForWinning(problem: Problem, budget?: Budget): Problem {
  return simplify({ ...problem, actions: problem.actions.filter(({ outcome }) => outcome !== 'terminal') }, budget);
}
