// Which steps no play does without which others. A play refutes many such orderings at once; the relaxation proves
// most of the rest; and each that is left gets a search of its own.
import type { Effort } from '../state-search/effort.js';
import type { Transition } from '../state-search/program.js';
import type { Trials } from './trials.js';

const WORK_FOR_SEARCH = { toDo: 3_000_000, toOrder: 300_000 };

export interface Orderings {
  /** The steps that some play does, each after all that it needs. */
  readonly steps: readonly number[];
  /** By step: every step that is proved to need it. */
  readonly dependants: ReadonlyMap<number, ReadonlySet<number>>;
  /** By step: the room in which it was first seen done. */
  readonly seenIn: ReadonlyMap<number, number>;
  /** Those without which some play wins. */
  readonly optional: ReadonlySet<number>;
  /** How many steps and orderings a limit left open. They are left out. */
  readonly open: number;
}

class OrderFinder {
  /** By step that was done, in the order first seen: the steps that every play so far did before it. */
  readonly suspects = new Map<number, Set<number>>();
  readonly dependants = new Map<number, Set<number>>();
  readonly seenIn = new Map<number, number>();
  open = 0;
  /** By step: the first play that did it. */
  private readonly plays = new Map<number, readonly Transition[]>();

  constructor(
    private readonly trials: Trials,
    private readonly effort: Effort,
  ) {}

  findPlays(): void {
    const { trials } = this;
    const all = Array.from({ length: trials.win + 1 }, (_, step) => trials.win - step);
    for (const step of all.filter(trials.mayDo([]))) {
      if (this.suspects.has(step)) continue;
      const play = trials.seek(step, [], WORK_FOR_SEARCH.toDo);
      if (play) this.learn(play);
      else if (play === undefined) this.open++;
    }
  }

  /** The quick methods, for one step. */
  bracket(first: number): void {
    const { trials } = this;
    const mayDo = trials.mayDo([first]);
    const dependants = new Set([...this.suspects.keys()].filter((step) => step !== first && !mayDo(step)));
    this.dependants.set(first, dependants);
    const tried = new Set<readonly Transition[]>();
    for (const second of this.doubted(first)) {
      const play = this.plays.get(second)!;
      if (tried.has(play) || !this.suspects.get(second)!.has(first)) continue;
      tried.add(play);
      const isLost = ({ steps }: { steps: readonly number[] }): boolean => steps.some((step) => dependants.has(step));
      const lost = new Set(trials.deedsOf(play).flatMap((deed) => (isLost(deed) ? deed.transition : [])));
      this.learn(trials.replayWithout(play, first, (transition) => lost.has(transition)));
    }
  }

  /** Searches for what is still in doubt. What follows from a proved ordering needs no search. */
  settle(first: number): void {
    const dependants = this.dependants.get(first)!;
    const inherit = (second: number): void => {
      for (const later of this.dependants.get(second) ?? []) dependants.add(later);
    };
    for (const second of [...dependants]) inherit(second);
    for (const second of this.doubted(first)) {
      if (dependants.has(second) || !this.suspects.get(second)!.has(first)) continue;
      const play = this.effort.isSpent ? undefined : this.trials.seek(second, [first], WORK_FOR_SEARCH.toOrder);
      if (play) this.learn(play);
      else if (play === undefined) this.open++;
      else {
        dependants.add(second);
        inherit(second);
      }
    }
  }

  private doubted(first: number): number[] {
    const proved = this.dependants.get(first)!;
    return [...this.suspects].flatMap(([step, before]) =>
      step !== first && before.has(first) && !proved.has(step) ? step : [],
    );
  }

  private learn(play: readonly Transition[]): void {
    const done = new Set<number>();
    const deeds = this.trials.deedsOf(play);
    for (const [step, room] of deeds.flatMap(({ steps, transition }) =>
      steps.map((step) => [step, transition.room] as const),
    )) {
      if (done.has(step)) continue;
      const before = this.suspects.get(step);
      if (!before) {
        this.suspects.set(step, new Set(done));
        this.plays.set(step, play);
        this.seenIn.set(step, room);
      } else for (const other of before) if (!done.has(other)) before.delete(other);
      done.add(step);
    }
  }
}

export function findOrderings(trials: Trials, effort: Effort): Orderings {
  const finder = new OrderFinder(trials, effort);
  finder.findPlays();
  const firsts = [...finder.suspects.keys()].filter((step) => step !== trials.win);
  for (const first of firsts) {
    effort.within(Number.POSITIVE_INFINITY, () => finder.bracket(first));
    if (!finder.dependants.has(first)) finder.dependants.set(first, new Set());
  }
  for (const first of firsts.toReversed()) finder.settle(first);
  const steps = [...firsts, ...(finder.suspects.has(trials.win) ? [trials.win] : [])];
  const beforeWin = finder.suspects.get(trials.win);
  const optional = new Set(beforeWin ? firsts.filter((step) => !beforeWin.has(step)) : []);
  return { steps, seenIn: finder.seenIn, optional, dependants: finder.dependants, open: finder.open };
}
