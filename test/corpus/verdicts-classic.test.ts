import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { corpusCases, corpusPath } from '../support/corpus.js';
import { outcomeOf } from '../support/outcome.js';

test.each(corpusCases('verdicts-classic.jsonl'))('classic map $line', async ({ map, ...known }) => {
  expect(await outcomeOf(map)).toMatchObject({
    verdict: known.verdict,
    shortest: known.shortest,
    unreachable: known.unreachable.toSorted(),
    fatal: known.fatal.toSorted(),
  });
});

test('a real classic map has one warning, for its stray field', () => {
  const { status, stdout } = mapkit(['validate', corpusPath('classic/map1.json'), '--format', 'json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).files[0]).toMatchObject({
    verdict: 'winnable',
    diagnostics: [{ rule: 'unknown-field', severity: 'warning', pointer: '/blackhole/endgame' }],
  });
});
