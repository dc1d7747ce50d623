// What the reachability of pairs proves of every state of play.
import { type Formula, type Literal, opposite } from '../formula.js';
import { type Pairs, pairsOf } from '../pairs.js';
import type { Action, Problem } from '../problem.js';
import { attempt, LimitReached, type Quota } from '../quota.js';

export interface Invariants {
  /** False if no play can do the action. */
  readonly allows: (action: Action) => boolean;
  readonly mayHoldIn: (zone: number, formula: Formula) => boolean;
  readonly holdsIn: (zone: number, literal: Literal) => boolean;
  readonly implies: (literal: Literal, other: Literal) => boolean;
}

export const NO_INVARIANTS: Invariants = {
  allows: () => true,
  mayHoldIn: () => true,
  holdsIn: () => false,
  implies: () => false,
};

const PAIRS_WORK = 3_000_000;

type Partners = ReturnType<Pairs['along']>;

/** There are none if a limit is reached first. */
export function findInvariants(problem: Problem, quotaOf: (work: number) => Quota): Invariants {
  const pairs = attempt(() => pairsOf(problem, quotaOf(PAIRS_WORK)));
  if (pairs instanceof LimitReached) return NO_INVARIANTS;
  const certainWith = (partnersOf: (key: number) => Partners): ((key: number, literal: Literal) => boolean) => {
    const known = new Map<number, Partners>();
    return (key, literal) => {
      if (!known.has(key)) known.set(key, partnersOf(key));
      return !known.get(key)?.(opposite(literal));
    };
  };
  return {
    allows: (action) => pairs.allows(action),
    mayHoldIn: (zone, formula) => pairs.mayHold(formula, zone),
    holdsIn: certainWith((zone) => pairs.along(true, zone)),
    implies: certainWith((literal) => pairs.along(literal)),
  };
}
