// Actions and states in terms of decision diagrams.
import { type Facts, not, readerOf } from '../formula.js';
import type { Action } from '../problem.js';
import type { Diagrams, Valuation } from './bdd.js';
import type { Relation } from './relations.js';

export function relationOf({ relations }: Diagrams, { guard, sets, clears, conditional = [] }: Action): Relation {
  const effects = conditional.map(({ when, ...changes }) =>
    relations.union(
      relations.compose(relations.test(when), relations.assign(changes.sets, changes.clears)),
      relations.test(not(when)),
    ),
  );
  return [relations.test(guard), relations.assign(sets, clears), ...effects].reduce((a, b) => relations.compose(a, b));
}

export function valuationOf({ variables }: Diagrams, facts: Facts): Valuation {
  const holds = readerOf(facts);
  return Uint8Array.from(variables, (variable) => Number(holds(variable)));
}
