// The reached sets of a symbolic search, and plan reconstruction by regression through them.
import { addTo } from '../../../util/groups.js';
import { bit, type Facts, has, readerOf } from '../formula.js';
import type { Action, Changes } from '../problem.js';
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
  /** Those in which each of its conditional effects then applied. */
  readonly due: readonly Bdd[];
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
    const due: Bdd[] = [];
    const total = this.space.diagrams.or(known, this.space.after(action, source, due));
    if (total === known) return false;
    addTo(this.growths, to, { from, action, source, due, total });
    return true;
  }

  /** The steps from the start to a state that has been reached. It makes no nodes, so no limit can stop it. */
  trace(end: number, state: Facts): Leg[] {
    const { startFacts } = this.space.problem;
    const legs: Leg[] = [];
    for (let [spot, facts] = [end, state]; spot !== this.start || facts !== startFacts; ) {
      const { from, action, source, due } = this.firstToReach(spot, facts);
      for (let at = due.length - 1; at >= 0; at--)
        facts = this.undo(action.conditional![at]!, due[at]!, facts) ?? facts;
      legs.push({ from, action });
      [spot, facts] = [from, this.undo(action, source, facts)!];
    }
    return legs.reverse();
  }

  /** A state of `source` that the changes turn into this one, if there is any. */
  private undo({ sets, clears }: Changes, source: Bdd, facts: Facts): Facts | undefined {
    if (!sets.every((fact) => has(facts, fact)) || clears.some((fact) => has(facts, fact))) return undefined;
    const { startFacts } = this.space.problem;
    const changed = sets.concat(clears);
    const asAtStart = changed.reduce((model, fact) => model ^ ((model ^ startFacts) & bit(fact)), facts);
    return this.space.pick(source, asAtStart, (fact) => changed.includes(fact));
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
