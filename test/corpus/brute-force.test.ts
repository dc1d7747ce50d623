import { expect, test } from 'vitest';
import { bruteForce } from '../support/brute-force.js';
import { corpusCases } from '../support/corpus.js';

for (const kind of ['classic', 'full', 'real-games']) {
  test.each(corpusCases(`verdicts-${kind}.jsonl`))(`the brute force on ${kind} map $line`, ({ map, ...known }) => {
    const { verdict, shortest, unreachable, fatal, broken } = bruteForce(map);
    expect({ verdict, shortest, unreachable, fatal, broken }).toEqual({
      verdict: known.verdict,
      shortest: known.shortest,
      unreachable: known.unreachable.toSorted(),
      fatal: known.fatal.toSorted(),
      broken: known.broken ?? [],
    });
  });
}
