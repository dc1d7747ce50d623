// Decides whether a target can be reached from a state, by taking turns between the search that finds ways and the
// one that rules them out.
import { memoised } from '../../util/memo.js';
import { slice } from './abstraction.js';
import { BestFirst, type Quest, type Temper } from './best-first.js';
import { BreadthFirst } from './breadth-first.js';
import type { Effort } from './effort.js';
import { Machine } from './machine.js';
import { type Program, type Transition, WIN } from './program.js';
import { Refinement } from './refinement.js';
import { Relaxation } from './relaxation.js';
import type { PackedState } from './variables.js';

/** A way to a target, or false if it is proved that there is none. */
export type Way = readonly Transition[] | false;

/** Greedy first, then sparing of supplies, then of commands. */
const TEMPERS: readonly Temper[] = [
  { perCommand: 0, perSupply: 0 },
  { perCommand: 0, perSupply: 1.5 },
  { perCommand: 0.5, perSupply: 0.5 },
];
const MIN_FIRST_ROUND = 20_000;
const FIRST_ROUND_FOR_TRANSITION = 30;
const GROWTH = 3;
/** A map whose variables have no more settings than this is searched whole if need be. */
const MAX_SMALL_SETTINGS = 30_000_000;

export class Seeker {
  readonly machine: Machine;
  private builtRelaxation: Relaxation | undefined;

  constructor(
    readonly program: Program,
    isWanted: Uint8Array,
  ) {
    this.machine = new Machine(program, slice(program, isWanted), isWanted);
  }

  get relaxation(): Relaxation {
    this.builtRelaxation ??= new Relaxation(this.program, this.machine.isWanted);
    return this.builtRelaxation;
  }

  get isSmall(): boolean {
    return (
      this.machine.kept.reduce((count, { top }) => count * (top + 1), this.program.rooms.length) <= MAX_SMALL_SETTINGS
    );
  }

  /** Undefined if the effort runs out, or both searches have run out of memory. */
  decide(
    root: PackedState,
    quest: Omit<Quest, 'temper'>,
    effort: Effort,
    refinement = new Refinement(this.machine, quest.target),
  ): Way | undefined {
    const searches = new Set([
      (round: number): Way =>
        new BestFirst(
          this.machine,
          this.relaxation,
          { ...quest, temper: TEMPERS[round % TEMPERS.length]! },
          effort,
        ).run(root),
      (): Way => refinement.decide(root, effort),
    ]);
    let work = MIN_FIRST_ROUND + FIRST_ROUND_FOR_TRANSITION * this.program.transitions.length;
    for (let round = 0; searches.size > 0 && !effort.isSpent; round++, work *= GROWTH) {
      for (const search of searches) {
        const way = effort.within(work, () => search(round));
        if (way !== undefined) return way;
        if (effort.limit === 'memory') searches.delete(search);
      }
    }
    return undefined;
  }

  /** A shortest win, by breadth-first search over the states as they are. */
  searchWhole(root: PackedState, effort: Effort): Way {
    let win: Way = false;
    const search: BreadthFirst = new BreadthFirst(this.machine, root, {
      waitsOnce: true,
      visit: (from, transition) => {
        if (this.machine.hits.length > 0) win = [...search.pathTo(from), transition];
        return win !== false;
      },
    });
    search.run(effort);
    return win;
  }
}

/** The seeker that keeps only what bears on winning. */
export const winSeekerOf = memoised((program: Program): Seeker => {
  return new Seeker(
    program,
    Uint8Array.from(program.targets, (_, target) => Number(target === WIN)),
  );
});
