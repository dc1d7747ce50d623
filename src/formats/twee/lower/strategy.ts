// A map can only shut a link that is in doubt. But where one of several is sure to show and each leads on to a win,
// the doubt does not matter. This looks for such a win by an AND-OR search over states, with a fixed amount of work.

import { clamp } from '../../../util/clamp.js';
import { increment } from '../../../util/groups.js';
import { getOrInsert } from '../../../util/memo.js';
import type { PageEnding } from './endings.js';
import { any, given, literalsIn, possibly, type SlotFormula, sizeOf, surely } from './formula.js';
import type { PageRun, PageWay } from './run-page.js';
import { COUNTED, isWhole, type Slot, type SlotValue } from './slot.js';
import type { Update } from './updates.js';

const MAX_WORK = 1_500_000;
/** Past this many states of one page, only those that show a slot with a new value there are followed. */
const MAX_PLAIN_STATES = 64;

interface Position {
  readonly run: PageRun;
  readonly values: readonly SlotValue[];
  readonly moves: { readonly way: PageWay; readonly when: SlotFormula; readonly next: Position }[];
  readonly before: Position[];
  /** Where a goal is shown. */
  ends: SlotFormula;
  /** Set once it is known to win: the moves that do, of which one is sure to be open. */
  plan?: Position['moves'];
}

/** Whether some doubt opens one way if it turns out so, and another if not. */
function hasFork({ ways }: PageRun): boolean {
  const doubts = ways
    .flatMap(({ when, to }) => (typeof to === 'symbol' ? [] : literalsIn(when)))
    .filter((literal) => literal.kind === 'maybe');
  const negated = new Set(doubts.flatMap(({ doubt, isNegated }) => (isNegated ? [doubt] : [])));
  return doubts.some(({ doubt, isNegated }) => !isNegated && negated.has(doubt));
}

class Game {
  readonly positions = new Map<string, Position>();
  readonly #indexes: ReadonlyMap<Slot, number>;
  readonly #runs: ReadonlyMap<string, PageRun>;
  #work = 0;

  constructor(
    runs: readonly PageRun[],
    private readonly slots: readonly Slot[],
    private readonly isGoal: (ending: PageEnding, room: string) => boolean,
  ) {
    this.#indexes = new Map(slots.map((slot, index) => [slot, index]));
    this.#runs = new Map(runs.map((run) => [run.page.passage.name, run]));
  }

  explore(start: string): Position | undefined {
    const first = this.#enter(
      start,
      this.slots.map(({ initial }) => initial),
    );
    const [counts, seen] = [new Map<PageRun, number>(), new Set<string>()];
    for (const position of this.positions.values()) {
      if (this.#work > MAX_WORK) break;
      const { run, values } = position;
      const { name } = run.page.passage;
      const size = seen.size;
      for (const [index, value] of values.entries()) seen.add(`${index} ${String(value)} ${name}`);
      increment(counts, run);
      position.ends = any(run.endings.map((ending) => this.isGoal(ending, name) && this.#now(ending.when, values)));
      if (position.ends === true || (counts.get(run)! > MAX_PLAIN_STATES && seen.size === size)) continue;
      for (const way of run.ways) {
        const when = typeof way.to !== 'symbol' && this.#now(way.when, values);
        if (typeof way.to === 'symbol' || possibly(when) === false) continue;
        const after = this.#apply(way.updates, values);
        const next = way.to === undefined ? this.#position(run, after) : this.#enter(way.to, after);
        if (!next) continue;
        position.moves.push({ way, when, next });
        next.before.push(position);
      }
    }
    return first;
  }

  #enter(name: string, values: readonly SlotValue[]): Position | undefined {
    const run = this.#runs.get(name);
    const isLost = run?.endings.some(({ kind, isTagged, when }) => kind === 'lose' && isTagged && when === true);
    return run && !isLost ? this.#position(run, this.#apply(run.entry, values)) : undefined;
  }

  #position(run: PageRun, values: readonly SlotValue[]): Position {
    this.#work += values.length + 20;
    const key = JSON.stringify([
      run.page.passage.name,
      values.map((value) => (typeof value === 'string' ? [value] : String(value))),
    ]);
    return getOrInsert(this.positions, key, () => ({ run, values, moves: [], before: [], ends: false }));
  }

  #now(formula: SlotFormula, values: readonly SlotValue[]): SlotFormula {
    this.#work += sizeOf(formula);
    return given(formula, (literal) => {
      const value = values[this.#indexes.get(literal.slot)!];
      const isCount = literal.slot.range !== undefined && isWhole(value);
      return literal.kind === 'is' ? literal.values.has(isCount ? COUNTED : value) : isCount && value >= literal.bound;
    });
  }

  #apply(updates: readonly Update[], before: readonly SlotValue[]): SlotValue[] {
    const values = [...before];
    for (const update of updates) {
      const isLive = update.some(({ changes }) => changes.some(({ slot }) => this.#indexes.has(slot)));
      for (const change of (isLive && update.find(({ when }) => this.#now(when, values) === true)?.changes) || []) {
        const index = this.#indexes.get(change.slot);
        if (index === undefined) continue;
        const { min = 0, max = 0 } = change.slot.range ?? {};
        values[index] = 'add' in change ? clamp((values[index] as number) + change.add, min, max) : change.value;
      }
    }
    return values;
  }
}

/** Works back from the goals. Without `usesForks`, only moves that are sure to be open count. */
function planWins(positions: Iterable<Position>, usesForks: boolean): void {
  const due = new Set(positions);
  for (const position of due) {
    due.delete(position);
    if (position.plan) continue;
    const winning = position.moves.filter(({ next }) => next.plan);
    const sure = winning.find(({ when }) => surely(when) === true);
    if (surely(position.ends) === true) position.plan = [];
    else if (sure) position.plan = [sure];
    else if (usesForks && surely(any([position.ends, ...winning.map(({ when }) => when)])) === true)
      position.plan = winning;
    else continue;
    for (const earlier of position.before) due.add(earlier);
  }
}

/** The ways in doubt that a sure win may have to take. There are none if no such win is found, or none is needed. */
export function findHarmlessWays(
  runs: readonly PageRun[],
  start: string,
  slots: readonly Slot[],
  isGoal: (ending: PageEnding, room: string) => boolean,
): Set<PageWay> {
  const ways = new Set<PageWay>();
  const hasGoal = runs.some(({ page, endings }) => endings.some((ending) => isGoal(ending, page.passage.name)));
  if (!hasGoal || !runs.some(hasFork)) return ways;
  const game = new Game(runs, slots, isGoal);
  const first = game.explore(start);
  for (const usesForks of [false, true]) planWins(game.positions.values(), usesForks);
  const followed = new Set(first ? [first] : []);
  for (const { plan = [] } of followed) {
    for (const { way, when, next } of plan) {
      if (surely(when) !== true) ways.add(way);
      followed.add(next);
    }
  }
  return ways;
}
