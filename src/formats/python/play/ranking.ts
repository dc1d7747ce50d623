// The order in which states are tried: a search by novelty.
import { getOrInsert } from '../../../util/memo.js';
import { nameOfTarget } from '../../shared/imported-map.js';
import type { PaperState } from './graph.js';

/** Past these, a number that goes on changing or a list that goes on growing brings nothing new. */
const MAX_NEW_VALUES = 12;
const MAX_NEW_FACTS = 60;
/** Added to the rank of a state that shows nothing new. */
const STALE = 1e6;

/** Before that of any state. */
export const FIRST_RANK = -STALE;

export const isNovel = (rank: number): boolean => rank < STALE / 2;

export class Ranking {
  /** By room and prompt: how many items have been held there. */
  readonly #itemCounts = new Map<string, Set<number>>();
  /** By room, prompt and cell: the values that it has had. */
  readonly #values = new Map<string, Set<string | number>>();

  /** Progress can be told only once it is known which cells hold the room and the items. */
  constructor(private readonly favoursProgress: boolean) {}

  /** The lowest comes first: a state that shows something new in its room, and then one with more done. */
  rankOf(state: PaperState): number {
    const { items, facts, isLittered } = state;
    if (isLittered) return 2 * STALE - items.length;
    const isNew = this.#note(state) && facts.size < MAX_NEW_FACTS + items.length * 3;
    const progress = this.favoursProgress ? items.length * 100 + Math.min(facts.size, MAX_NEW_FACTS / 3) : 0;
    return (isNew ? 0 : STALE) - progress;
  }

  /** Remembers what a state shows, and tells whether any of it is new. */
  #note({ room, items, facts, snapshot }: PaperState): boolean {
    const where = `${room === undefined ? '' : nameOfTarget(room)}\n${snapshot.place}`;
    const counts = getOrInsert(this.#itemCounts, where, () => new Set());
    let isNew = !counts.has(items.length);
    counts.add(items.length);
    for (const [cell, { text }] of facts) {
      const values = getOrInsert(this.#values, `${where}\n${cell}`, () => new Set());
      if (values.has(text) || (typeof text === 'number' && values.size >= MAX_NEW_VALUES)) continue;
      values.add(text);
      isNew = true;
    }
    return isNew;
  }
}
