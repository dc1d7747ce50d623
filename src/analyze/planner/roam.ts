// Where a player can get to without changing a fact.
import { STAY } from '../../model/world.js';
import { getOrInsert, memoised } from '../../util/memo.js';
import { type Facts, holdsIn } from './formula.js';
import { type Action, actionsIn, factsAfter, goalIn, type Move, type Problem, zoneAfter } from './problem.js';

const knownWays = memoised((_: Problem) => new Map<number, readonly Action[]>());

function waysOut(problem: Problem, zone: number): readonly Action[] {
  return getOrInsert(knownWays(problem), zone, () =>
    actionsIn(problem, zone).filter(({ outcome, to }) => outcome === 'play' && to !== STAY),
  );
}

/** A breadth-first search of zones. */
export class Roaming {
  private readonly cameBy: Map<number, Move | undefined>;

  constructor(
    private readonly problem: Problem,
    from: number,
    private readonly facts: Facts,
  ) {
    this.cameBy = new Map([[from, undefined]]);
  }

  /** The nearest first. */
  *zones(): Generator<number> {
    const { problem, facts, cameBy } = this;
    for (const zone of cameBy.keys()) {
      yield zone;
      if (holdsIn(goalIn(problem, zone), facts)) continue;
      for (const action of waysOut(problem, zone)) {
        const to = zoneAfter(problem, { zone, action });
        if (!cameBy.has(to) && holdsIn(action.guard, facts) && factsAfter(facts, action) === facts)
          cameBy.set(to, { zone, action });
      }
    }
  }

  nearest(accepts: (zone: number) => boolean): number | undefined {
    for (const zone of this.zones()) if (accepts(zone)) return zone;
    return undefined;
  }

  /** The moves to a zone that the search has come to. */
  pathTo(zone: number): Move[] {
    const path: Move[] = [];
    for (let move = this.cameBy.get(zone); move; move = this.cameBy.get(move.zone)) path.push(move);
    return path.reverse();
  }
}
