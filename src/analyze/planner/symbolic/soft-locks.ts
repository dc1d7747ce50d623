// Exact dead-end detection: a move is fatal if it leads out of the states that can still win.
import { ANYWHERE } from '../../../semantics/rule.js';
import { addTo, groupBy } from '../../../util/groups.js';
import { lazy } from '../../../util/memo.js';
import { type Action, isDoneInZone } from '../problem.js';
import type { FatalMove, SearchResult } from '../result.js';
import { type Bdd, type Diagrams, EMPTY } from './bdd.js';
import { MISS, OperationCache } from './cache.js';
import { relationOf } from './encoding.js';
import type { Exploration } from './exploration.js';
import type { FoldedStep } from './folded-problem.js';
import { BOTTOM, NEVER, type Relation } from './relations.js';
import { findWinnable } from './winnable.js';

/** Which of the relations lead from some state of one set to some state of another. It makes no nodes. */
function findCrossing(diagrams: Diagrams, from: Bdd, to: Bdd, candidates: Iterable<Relation>): Set<Relation> {
  const { relations, quota } = diagrams;
  const cache = new OperationCache();
  const crosses = (a: Bdd, relation: Relation, b: Bdd): boolean => {
    if (a === EMPTY || b === EMPTY || relation === NEVER) return false;
    const level = Math.min(diagrams.level(a), diagrams.level(b), relations.level(relation));
    if (level === BOTTOM) return true;
    const known = cache.get(a, relation, b);
    if (known !== MISS) return known === 1;
    quota.spend();
    let isCrossed = false;
    for (let way = 0; way < 4 && !isCrossed; way++) {
      const rest = relations.branch(relation, level, way >> 1, way & 1);
      isCrossed =
        rest !== NEVER && crosses(diagrams.child(a, level, way >> 1), rest, diagrams.child(b, level, way & 1));
    }
    cache.set(a, relation, b, Number(isCrossed));
    return isCrossed;
  };

  // A relation leaves the levels above its own alone, so one descent through both sets serves them all.
  const crossing = new Set<Relation>();
  const byLevel = groupBy(new Set(candidates), (relation) => [relations.level(relation)]);
  let pairs = new Map([[from, [to]]]);
  for (let level = 0; level < diagrams.variables.length; level++) {
    const untried = new Set(byLevel.get(level));
    const below = new Map<Bdd, Bdd[]>();
    const seen = new Set<number>();
    for (const [a, others] of pairs) {
      quota.spend(others.length);
      for (const b of others) {
        for (const relation of untried) if (crosses(a, relation, b)) crossing.add(relation) && untried.delete(relation);
        for (let value = 0; value < 2; value++) {
          const [c, d] = [diagrams.child(a, level, value), diagrams.child(b, level, value)];
          if (c !== EMPTY && d !== EMPTY && seen.size < seen.add(c * 2 ** 25 + d).size) addTo(below, c, d);
        }
      }
    }
    pairs = below;
  }
  return crossing;
}

/**
 * The fatal moves, given the actions that win. They are not all there if one can be made anywhere, and the problem does
 * not track which folded zones the player can get to.
 */
export function findFatalMoves(
  exploration: Exploration,
  wins: readonly Action[],
): Pick<SearchResult, 'fatalMoves' | 'hasAllFatalMoves'> {
  const { diagrams, folded, reached, playing } = exploration;
  const { relations } = diagrams;
  const { problem } = folded;
  const winnable = findWinnable(
    exploration,
    wins.map((win) => folded.stepOf(win)),
  );
  if (winnable === reached) return { fatalMoves: [], hasAllFatalMoves: true };
  const lost = diagrams.difference(reached, winnable);
  const hopeful = diagrams.intersection(winnable, playing);
  const fatalAmong = (steps: readonly FoldedStep[]): FoldedStep[] => {
    const all = steps.map((step) => relationOf(diagrams, step));
    const crossing = steps.length === 0 ? new Set() : findCrossing(diagrams, hopeful, lost, all);
    return steps.filter((_, at) => crossing.has(all[at]!));
  };

  const fatal = fatalAmong(folded.steps);
  const anywhere = fatal.filter(({ zone }) => zone === ANYWHERE);
  const inEachZone = [...new Map(anywhere.map((step) => [step.id, step])).values()].flatMap((step) =>
    folded.zones.filter((zone) => isDoneInZone(problem, step, zone)).map((zone) => folded.confine(step, zone)),
  );
  const tracked = inEachZone.filter(({ guard }) => folded.tracks(guard));
  const placed = fatal.filter(({ zone }) => zone !== ANYWHERE).concat(fatalAmong(tracked));
  const fatalMoves = placed.map((step): FatalMove => {
    const sources = (): Bdd =>
      diagrams.intersection(hopeful, diagrams.image(lost, relations.reverse(relationOf(diagrams, step))));
    return {
      zone: step.zone,
      action: folded.originalOf(step),
      plan: lazy(() => exploration.planThrough(step, sources)),
    };
  });
  return { fatalMoves, hasAllFatalMoves: tracked.length === inEachZone.length };
}
