import type { Effort } from './effort.js';
import { type Transition, WIN } from './program.js';
import type { Refinements, Seeker } from './seeker.js';
import { statesAlong } from './shorten.js';
import { StateTable } from './state-table.js';
import type { PackedState } from './variables.js';

const WORK_FOR_STATE = 600_000;

/** Judges many states of one game. Each search stops at the states that earlier ones have settled. */
export class Winnability {
  private readonly winnable: StateTable;
  private readonly lost: StateTable;
  private readonly undecided: StateTable;
  private readonly refinements: Refinements;

  constructor(readonly seeker: Seeker) {
    this.winnable = new StateTable(seeker.machine.width);
    this.lost = new StateTable(seeker.machine.width);
    this.undecided = new StateTable(seeker.machine.width);
    this.refinements = seeker.refinementsFor(WIN);
  }

  /** Notes a path that ends in a win or in a winnable state. */
  learn(root: PackedState, path: readonly Transition[]): void {
    for (const state of statesAlong(this.seeker.machine, root, path).slice(0, -1)) this.winnable.add(state);
  }

  readonly recall = (state: PackedState): boolean | undefined => {
    if (this.winnable.has(state)) return true;
    return this.lost.has(state) || this.refinements.some((each) => each.rulesOut(state)) ? false : undefined;
  };

  /** Undefined if so much work does not settle it. A state is tried again only with more. */
  judge(state: PackedState, effort: Effort, work = WORK_FOR_STATE): boolean | undefined {
    return effort.within(work, () => {
      effort.spend(5);
      const known = this.recall(state);
      if (known !== undefined || (work <= WORK_FOR_STATE && this.undecided.has(state))) return known;
      const way = this.seeker.decide(
        state,
        { target: WIN, recall: this.recall, expected: 'either' },
        effort,
        this.refinements,
      );
      for (const refinement of this.refinements) refinement.rewind();
      if (way) this.learn(state, way);
      else (way === false ? this.lost : this.undecided).add(state);
      return way === undefined ? undefined : way !== false;
    });
  }
}
