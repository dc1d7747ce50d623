// Slicing by relevance: what changes nothing that a question depends on can neither help nor harm its answer.
import { STAY } from '../../../model/world.js';
import { groupBy } from '../../../util/groups.js';
import { type Formula, factOf, literalsOf } from '../formula.js';
import { type Action, type FactChanges, mapConditional } from '../problem.js';

export interface Relevance<Kind extends Action> {
  readonly facts: ReadonlySet<number>;
  /** Those that move the player or change such a fact, without their other changes. */
  readonly actions: readonly Kind[];
}

export function changingOnly<Kind extends Action>(action: Kind, facts: ReadonlySet<number>): Kind {
  const isKept = (fact: number): boolean => facts.has(fact);
  const trim = <Part extends FactChanges>(part: Part): Part => ({
    ...part,
    sets: part.sets.filter(isKept),
    clears: part.clears.filter(isKept),
  });
  return mapConditional(trim(action), trim) as Kind;
}

/** What bears on where the player can go, and on whether some formulas hold. */
export function findRelevant<Kind extends Action>(all: readonly Kind[], asked: readonly Formula[]): Relevance<Kind> {
  const playable = all.filter(({ outcome }) => outcome === 'play');
  const effects = playable.flatMap((action) => [
    { action, when: true, sets: action.sets, clears: action.clears },
    ...(action.conditional ?? []).map((effect) => ({ action, ...effect })),
  ]);
  const changers = groupBy(effects, ({ sets, clears }) => sets.concat(clears));
  const facts = new Set<number>();
  const kept = new Set<Kind>();
  const read = (formula: Formula): void => {
    for (const literal of literalsOf(formula)) facts.add(factOf(literal));
  };
  const keep = (action: Kind): void => {
    if (!kept.has(action)) read(action.guard);
    kept.add(action);
  };
  asked.forEach(read);
  for (const action of playable) if (action.to !== STAY) keep(action);
  for (const fact of facts) {
    for (const { action, when } of changers.get(fact) ?? []) {
      keep(action);
      read(when);
    }
  }

  const actions = playable.filter((action) => kept.has(action));
  return { facts, actions: actions.map((action) => changingOnly(action, facts)) };
}
