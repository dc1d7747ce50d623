// The reached sets of a symbolic search, and plan reconstruction by regression through them.
import { addTo } from '../../../util/groups.js';
import { bit, type Facts, readerOf } from '../formula.js';
import type { Action } from '../problem.js';
import { type Bdd, EMPTY } from './bdd.js';
import type { StateSpace } from './state-space.js';

/** A step from a zone or a room. */
export interface Leg {
  readonly from: number;
  readonly action: Action;
}

interface Growth extends Leg {
  /** The states that the step was taken from. */
  readonly source: Bdd;
  /** All that had been reached at its end, afterwards. */
  readonly total: Bdd;
}

/** The states reached in each zone, or in each room, with a log of how each set grew. */
export class Reached {
  private readonly growths = new Map<number, Growth[]>();
  private readonly first: Bdd;

  constructor(
    private readonly space: StateSpace,
    private readonly start: number,
  ) {
    this.first = space.only(space.problem.startFacts);
  }

  at(spot: number): Bdd {
    return this.growths.get(spot)?.at(-1)?.total ?? (spot === this.start ? this.first : EMPTY);
  }

  /** Takes a step from the states in `source`, and says whether it reached any new state. */
  extend({ from, action }: Leg, source: Bdd, to: number): boolean {
    const known = this.at(to);
    const total = this.space.diagrams.or(known, this.space.after(action, source));
    if (total === known) return false;
    addTo(this.growths, to, { from, action, source, total });
    return true;
  }

  /** The steps from the start to a state that has been reached. It makes no nodes, so no limit can stop it. */
  trace(end: number, state: Facts): Leg[] {
    const { space } = this;
    const { startFacts } = space.problem;
    const legs: Leg[] = [];
    for (let [spot, facts] = [end, state]; spot !== this.start || facts !== startFacts; ) {
      const { from, action, source } = this.firstToReach(spot, facts);
      const changed = action.sets.concat(action.clears);
      const asAtStart = changed.reduce((model, fact) => model ^ ((model ^ startFacts) & bit(fact)), facts);
      legs.push({ from, action });
      [spot, facts] = [from, space.pick(source, asAtStart, (fact) => changed.includes(fact))!];
    }
    return legs.reverse();
  }

  private firstToReach(spot: number, facts: Facts): Growth {
    const growths = this.growths.get(spot)!;
    const holds = readerOf(facts);
    let low = 0;
    for (let high = growths.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.space.contains(growths[middle]!.total, holds)) high = middle;
      else low = middle + 1;
    }
    return growths[low]!;
  }
}
