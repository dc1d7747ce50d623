import { type Costs, IMPOSSIBLE } from './costs.js';

/** The most stops, between the first and the last, for which trying every subset is quick. */
export const MAX_EXACT_STOPS = 16;

/** A shortest tour, by Held and Karp's dynamic programme. One must exist. */
export function shortestTour({ stops, legs }: Costs): number[] {
  const inner = stops - 2;
  const all = (1 << inner) - 1;
  // At `set * inner + last`: the shortest way from the first stop through that set, ending at inner stop `last`.
  const shortest = new Int32Array((all + 1) * inner).fill(IMPOSSIBLE);

  /** The inner stop of `set` from which it is cheapest to go on to `stop`, and what that costs in all. */
  const best = { last: -1, cost: 0 };
  const findBest = (set: number, stop: number): void => {
    best.cost = set === 0 ? legs[stop]! : IMPOSSIBLE;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const last = 31 - Math.clz32(rest & -rest);
      const cost = shortest[set * inner + last]! + legs[(last + 1) * stops + stop]!;
      if (cost < best.cost) {
        best.cost = cost;
        best.last = last;
      }
    }
  };

  for (let set = 1; set <= all; set++) {
    for (let last = 0; last < inner; last++) {
      if ((set & (1 << last)) === 0) continue;
      findBest(set ^ (1 << last), last + 1);
      shortest[set * inner + last] = best.cost;
    }
  }

  const backwards = [stops - 1];
  for (let set = all; set !== 0; set ^= 1 << best.last) {
    findBest(set, backwards.at(-1)!);
    backwards.push(best.last + 1);
  }
  return [0, ...backwards.reverse()];
}
