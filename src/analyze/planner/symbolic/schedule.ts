// Transitions filed under the highest level that each touches.
import { groupBy } from '../../../util/groups.js';
import type { Diagrams } from './bdd.js';
import { BOTTOM, NEVER, type Relation, type Relations, UNCHANGED } from './relations.js';

export interface SymbolicTransition {
  readonly relation: Relation;
  /** False if it can be made wherever the player is. */
  readonly needsZone: boolean;
}

/** One branch of some transitions at their own level. */
export interface Firing {
  readonly before: number;
  readonly after: number;
  readonly rest: Relation;
}

export interface Schedule {
  /** By level. */
  readonly firings: readonly (readonly Firing[])[];
  /** By level: the first at or below it that has any. */
  readonly next: Int32Array;
}

/** A union that takes more new nodes than this is given up, since the next could double it again. */
const MAX_NODES_A_UNION = 200;

/** Firing look-alike actions one by one would saturate each half-finished union of their results. */
function merged(relations: Relations, parts: readonly Relation[]): Relation[] {
  const unions = [NEVER];
  for (const part of parts) {
    const before = relations.count;
    const union = relations.union(unions.at(-1)!, part);
    if (relations.count - before > MAX_NODES_A_UNION) unions.push(part);
    else unions[unions.length - 1] = union;
  }
  return unions;
}

export function scheduleOf({ relations, variables }: Diagrams, transitions: readonly SymbolicTransition[]): Schedule {
  const byLevel = groupBy(new Set(transitions.map(({ relation }) => relation)), (each) => [relations.level(each)]);
  const firings = new Array<readonly Firing[]>(variables.length).fill([]);
  for (const [level, filed] of byLevel) {
    if (level === BOTTOM) continue;
    firings[level] = [0, 1, 2, 3].flatMap((way): Firing[] => {
      const [before, after] = [way >> 1, way & 1];
      const rests = filed
        .map((relation) => relations.branch(relation, level, before, after))
        .filter((rest) => rest !== NEVER && (rest !== UNCHANGED || before !== after));
      return rests.length === 0 ? [] : merged(relations, rests).map((rest) => ({ before, after, rest }));
    });
  }
  const next = new Int32Array(variables.length + 1).fill(BOTTOM);
  for (let level = variables.length - 1; level >= 0; level--)
    next[level] = firings[level]!.length > 0 ? level : next[level + 1]!;
  return { firings, next };
}
