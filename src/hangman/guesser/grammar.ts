// Weighs each word's readings by its neighbours', with a hidden Markov model over kinds of word.
// bench/count-kind-pairs.ts writes the table.
import { lazy } from '../../util/memo.js';
import PAIRS from './kind-pairs.json' with { type: 'json' };
import { CLAUSE_EDGE, KINDS } from './word-kinds.js';
import { wordsByShape } from './word-list.js';

/** How many times likelier each kind is after another than the word list alone makes it. */
const lifts = lazy(() => {
  const shares = new Float64Array(KINDS + 1).fill(1, CLAUSE_EDGE);
  for (const words of wordsByShape().values()) for (const { kind, weight } of words) shares[kind]! += weight;
  return PAIRS.map((row) => {
    const total = row.reduce((sum, count) => sum + count + 1, 0);
    return row.map((count, kind) => (count + 1) / total / shares[kind]!);
  });
});

/** The weight of all the ways to read a clause, from each word's weight as each kind. */
export function weightOfClause(words: readonly ArrayLike<number>[]): number {
  const table = lifts();
  let reached: [kind: number, weight: number][] = [[CLAUSE_EDGE, 1]];
  const into = (kind: number): number => reached.reduce((sum, [last, weight]) => sum + weight * table[last]![kind]!, 0);
  for (const weights of words) {
    const next: typeof reached = [];
    for (let kind = 0; kind < KINDS; kind++) if (weights[kind]! > 0) next.push([kind, weights[kind]! * into(kind)]);
    reached = next;
  }
  return into(CLAUSE_EDGE);
}
