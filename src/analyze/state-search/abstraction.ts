// Domain abstraction: values of a variable are merged, and a condition passes if it holds for any of those merged.
// Every real play is then an abstract play, so what no abstract play reaches is out of reach.

import { getOrInsert } from '../../util/memo.js';
import { atLeast, between, type Comparison, equals, type StateExpression, TRUE, variablesIn } from './expression.js';
import { type Program, strokesOf } from './program.js';
import { FIRST_PLACE, type StateVariable, Whereabouts } from './variables.js';

/**
 * How much is kept of a variable. The middle two are for items: `owned` does not tell a dropped item from a carried
 * one, and `dropped` does not tell where it was dropped. Both keep the places that the author names.
 */
export const Detail = { none: 0, owned: 1, dropped: 2, exact: 3 } as const;

/** By the index of a variable, its `Detail`. */
export type Abstraction = Uint8Array;

const { carried, elsewhere } = Whereabouts;

export const isUnnamedPlace = ({ kind, namedPlaces }: StateVariable, value: number): boolean =>
  kind === 'item' && value >= FIRST_PLACE && !namedPlaces.has(value);

/** The value that stands for this one and those merged with it. */
export function representative(variable: StateVariable, detail: number, value: number): number {
  if (detail === Detail.exact || !isUnnamedPlace(variable, value)) return value;
  return detail === Detail.owned ? carried : elsewhere;
}

function weakenedComparison(comparison: Comparison, detail: number): StateExpression {
  const { variable, min, max, isNegated } = comparison;
  if (detail === Detail.exact) return comparison;
  if (detail === Detail.none) return TRUE;
  // An item is compared only with one value, or with all its places.
  if (min < max) return detail === Detail.owned && !isNegated ? between(variable, carried, max) : comparison;
  const isMerged = isUnnamedPlace(variable, min) || (detail === Detail.owned && min === carried);
  if (!isMerged) return comparison;
  return isNegated ? TRUE : equals(variable, representative(variable, detail, min));
}

/** Gives for an expression the one that holds in an abstract state if it may hold in a real state behind that. */
export function weakener(abstraction: Abstraction): (expression: StateExpression) => StateExpression {
  const known = new Map<StateExpression, StateExpression>();
  const weakenedThreshold = (expression: Extract<StateExpression, { kind: 'threshold' }>): StateExpression => {
    const parts = expression.parts.map(weaken);
    return parts.every((part, at) => part === expression.parts[at]) ? expression : atLeast(expression.count, parts);
  };
  const weaken = (expression: StateExpression): StateExpression => {
    if (expression.kind === 'comparison')
      return weakenedComparison(expression, abstraction[expression.variable.index]!);
    return getOrInsert(known, expression, () => weakenedThreshold(expression));
  };
  return weaken;
}

/** Keeps exactly the variables that bear on play or on some targets, so that nothing is approximated. */
export function slice(program: Program, isWanted: Uint8Array): Abstraction {
  const { transitions, rooms, probes, variables } = program;
  const kept = variablesIn([
    ...transitions.map(({ guard }) => guard),
    ...[...probes, ...rooms.flatMap((room) => room.probes)].flatMap(({ target, when }) =>
      isWanted[target] ? [when] : [],
    ),
  ]);
  const conditional = strokesOf(program).filter(({ when }) => when !== TRUE);
  for (let size = -1; size !== kept.size; ) {
    size = kept.size;
    const bearing = conditional.filter(
      ({ ending, targets, assignments }) =>
        ending || targets.some((target) => isWanted[target]) || assignments.some(({ variable }) => kept.has(variable)),
    );
    for (const variable of variablesIn(bearing.map(({ when }) => when))) kept.add(variable);
  }
  return Uint8Array.from(variables.all, (variable) => (kept.has(variable) ? Detail.exact : Detail.none));
}
