import { conjunctsOf, type Formula, factOf, holdsIn, is, type Literal } from '../planner/formula.js';
import type { Action } from '../planner/problem.js';
import { type RelaxedGraph, resultsOf } from '../planner/relaxed-graph.js';
import { type Hindrance, isChainFlag, type LostStep, namesakesOf } from './lost-step.js';

/** Where a win is not ruled out step by step: a step that needs what the move undid, or else the win. */
export function findSetBack(
  earlier: RelaxedGraph,
  later: RelaxedGraph,
  fatal: Action | undefined,
): { step: LostStep; hindrance: Hindrance } {
  const { world, facts, startFacts } = earlier.problem;
  const isFatal = fatal ? namesakesOf(world, fatal) : () => false;
  const isSetBack = (part: Formula): part is Literal => {
    if (typeof part !== 'number' || !holdsIn(part, startFacts) || holdsIn(part, later.problem.startFacts)) return false;
    return facts[factOf(part)]!.kind !== 'gone' && !isChainFlag(earlier.problem, part);
  };
  const setBackOf = ({ guard }: Action): Literal | undefined => conjunctsOf(guard).find(isSetBack);
  const isFetching = ({ command, sets }: Action): boolean =>
    command?.verb === 'take' && sets.some((fact) => holdsIn(is(fact), later.problem.startFacts));
  const readers = [...earlier.actions].filter(
    (action) =>
      action.outcome !== 'terminal' && !isFetching(action) && setBackOf(action) !== undefined && !isFatal(action),
  );
  const [needs, entries] = [earlier.needs(), new Set(earlier.zones.values())];
  const isNeeded = (action: Action): boolean =>
    action === earlier.win || resultsOf(action).some((literal) => needs.has(literal));
  const action = readers.find(isNeeded) ?? readers.find((each) => entries.has(each)) ?? readers[0];
  if (!action) return { step: { action: earlier.win! }, hindrance: { kind: 'unknown' } };
  const literal = setBackOf(action)!;
  const hindrance: Hindrance = later.reaches(literal)
    ? { kind: 'set-back', literal }
    : { kind: 'lacks', literal, wasHeld: true };
  return { step: { action }, hindrance };
}
