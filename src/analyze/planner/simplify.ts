// Each pass gives a game with the same plays, but for commands that change nothing. Together they turn the usual
// ways of writing a lock into facts that are only ever gained, which the quick method can decide.

import { STAY } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import { groupBy } from '../../util/groups.js';
import { all, assume, bitsOf, conjunctsOf, factOf, has, is, isNegative, isNot, literalsOf } from './formula.js';
import type { Action, Problem } from './problem.js';
import { achieversOf, RelaxedGraph, readersOf } from './relaxed-graph.js';

type Draft = { -readonly [Field in keyof Action]: Action[Field] };

/** Drops the actions that no play can do, and replaces the facts that never change by their values. */
function withoutConstants(game: Problem): Problem {
  const { actions: possible, reaches } = new RelaxedGraph(game);
  const fixedValue = (fact: number): boolean | undefined =>
    reaches(is(fact)) && reaches(isNot(fact)) ? undefined : reaches(is(fact));
  const actions = game.actions
    .filter((action) => possible.has(action))
    .map((action) => ({ ...action, guard: assume(action.guard, fixedValue) }));
  const goal = actions.find(({ command, guard }) => command === undefined && guard === true);
  // Play never goes on in a room that wins on arrival.
  return {
    ...game,
    actions: goal ? actions.filter((action) => action === goal || action.room !== goal.room) : actions,
  };
}

/** Items that the same actions remove, with the facts that record where they are. */
interface Spending {
  readonly removers: readonly Draft[];
  readonly names: ReadonlySet<string>;
  readonly carried: readonly number[];
  readonly facts: ReadonlySet<number>;
}

function findSpendings(game: Problem, actions: readonly Draft[]): Spending[] {
  const makers = achieversOf(actions);
  const nameOf = (fact: number): string[] => {
    const about = game.facts[fact]!;
    return about.kind === 'carried' || about.kind === 'gone' ? [about.name] : [];
  };
  const factsByItem = groupBy(game.facts.keys(), nameOf);
  const isGoneAlready = (fact: number): boolean => game.facts[fact]!.kind === 'gone' && has(game.startFacts, fact);
  const removed = [...game.facts.keys()].filter(
    (fact) =>
      game.facts[fact]!.kind === 'carried' &&
      makers.has(isNot(fact)) &&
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
function withoutHarmlessRemovals(game: Problem, isLate: () => boolean): Problem {
  const actions: Draft[] = game.actions.map((action) => ({ ...action }));
  const readers = readersOf(actions);
  const makers = achieversOf(actions);
  const kept = new Set<number>();
  const isPermanent = (fact: number): boolean => kept.has(fact) || !makers.has(isNot(fact));

  const isHarmless = ({ removers, names, carried, facts }: Spending): boolean => {
    const left = removers[0]!.sets.filter(
      (fact) => !facts.has(fact) && isPermanent(fact) && removers.every(({ sets }) => sets.includes(fact)),
    );
    const isAboutOwn = ({ command }: Action): boolean => command?.verb !== 'go' && names.has(command?.item ?? '');
    const isDone = (action: Action): boolean =>
      action.to === STAY &&
      (action.outcome === 'play' || (action.outcome === 'terminal' && isAboutOwn(action))) &&
      action.clears.every((fact) => facts.has(fact)) &&
      action.sets.every((fact) => facts.has(fact) || left.includes(fact));
    const isIndifferent = ({ guard }: Action): boolean =>
      !literalsOf(assume(guard, (fact) => left.includes(fact) || undefined)).some((each) => facts.has(factOf(each)));
    // An item removed before the player could have had it must not come to look obtainable.
    const comesFirst = left.filter(
      (fact) => !has(game.startFacts, fact) && makers.get(is(fact))?.every((maker) => removers.includes(maker)),
    );
    const needsItems = ({ command, guard }: Action): boolean => {
      const required = new Set(conjunctsOf(guard));
      return carried.every((item) => {
        if (required.has(is(item))) return true;
        const about = game.facts[item]!;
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
    const gone = new Set([...facts].filter((fact) => game.facts[fact]!.kind === 'gone'));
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
  const spendings = new Set(findSpendings(game, actions).reverse());
  for (let before = -1; before !== spendings.size; ) {
    before = spendings.size;
    for (const spending of spendings) {
      if (isLate() || !isHarmless(spending)) continue;
      keep(spending);
      spendings.delete(spending);
    }
  }
  return { ...game, actions: [...actions] };
}

/** Drops "unless this is done already" from the guard of an action that would then change nothing. */
function withoutOnceOnlyGuards(game: Problem, isLate: () => boolean): Problem {
  const makers = achieversOf(game.actions);
  const meansDone = (fact: number, { sets }: Action): boolean =>
    sets.every((each) => each === fact) ||
    (!has(game.startFacts, fact) &&
      sets.every((each) => !makers.has(isNot(each))) &&
      (makers.get(is(fact)) ?? []).every((maker) => sets.every((each) => maker.sets.includes(each))));
  const actions = game.actions.map((action) => {
    if (action.outcome !== 'play' || action.to !== STAY || action.clears.length > 0 || isLate()) return action;
    const parts = conjunctsOf(action.guard).filter(
      (part) => typeof part !== 'number' || !isNegative(part) || !meansDone(factOf(part), action),
    );
    return { ...action, guard: all(parts) };
  });
  return { ...game, actions };
}

/** Forgets the facts that no guard looks at. */
function withoutUnreadFacts(game: Problem): Problem {
  const read = new Set([...readersOf(game.actions).keys()].map(factOf));
  const matters = (fact: number): boolean => read.has(fact) || game.facts[fact]!.kind === 'toured';
  const actions = game.actions.map((action) =>
    action.sets.every(matters) && action.clears.every(matters)
      ? action
      : { ...action, sets: action.sets.filter(matters), clears: action.clears.filter(matters) },
  );
  return { ...game, actions, startFacts: game.startFacts & bitsOf(read) };
}

const PASSES: readonly ((game: Problem, isLate: () => boolean) => Problem)[] = [
  withoutConstants,
  withoutHarmlessRemovals,
  withoutConstants,
  withoutOnceOnlyGuards,
  withoutUnreadFacts,
];
/** Below this many actions and conditions a pass takes no time worth saving, and may settle the verdict by itself. */
const LARGE_GAME = 10_000;

/** On a large game, the passes that the budget has no time for are left out. */
export function simplify(game: Problem, budget?: Budget): Problem {
  if (game.isTooLarge) return game;
  const size = game.actions.reduce((sum, { guard }) => sum + conjunctsOf(guard).length, 0);
  const isLate = (): boolean => size > LARGE_GAME && budget?.isSpent() === true;
  return PASSES.reduce((simpler, pass) => (isLate() ? simpler : pass(simpler, isLate)), game);
}

/** The simplest game with the same winning plays. */
export function simplifyForWinning(game: Problem, budget?: Budget): Problem {
  return simplify({ ...game, actions: game.actions.filter(({ outcome }) => outcome !== 'terminal') }, budget);
}
