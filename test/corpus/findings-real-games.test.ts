import { expect, test } from 'vitest';
import { corpusCases } from '../support/corpus.js';
import { compareFindings } from '../support/judged-findings.js';

test.each(corpusCases('verdicts-real-games.jsonl'))('the findings on real game $line', async ({ map, ...known }) => {
  const { report, faults } = await compareFindings(map);
  const findings = (rule) => report.diagnostics.filter((diagnostic) => diagnostic.rule === rule);
  expect(faults).toEqual([]);
  expect(report.verdict).toBe(known.verdict);
  expect(
    findings('unreachable-room')
      .flatMap(({ rooms }) => rooms)
      .sort(),
  ).toEqual(known.unreachable.toSorted());
  expect(findings('expectation').map(({ pointer }) => pointer)).toEqual(known.broken.map((at) => `/expect/${at}`));
  if (known.fatal.length > 0) expect(findings('soft-lock')).not.toEqual([]);
});
