import { expect, test } from 'vitest';
import { solve } from '../../src/analyze/index.js';
import { judgeByPlanning } from '../../src/analyze/planner/verdict.js';
import { createBudget } from '../../src/util/budget.js';
import { fatalCommandsOf } from '../analyze/planner/compare.js';
import { corpusCases } from '../support/corpus.js';
import { reportOf, worldOf } from '../support/maps.js';

test.each(corpusCases('verdicts-full.jsonl'))('full map $line', async ({ map, ...known }) => {
  const { verdict, diagnostics } = await reportOf(map);
  const findings = (rule) => diagnostics.filter((diagnostic) => diagnostic.rule === rule);
  expect(verdict).toBe(known.verdict);
  expect(
    findings('unreachable-room')
      .flatMap(({ rooms }) => rooms)
      .sort(),
  ).toEqual(known.unreachable.toSorted());
  expect(findings('soft-lock').length > 0).toBe(known.fatal.length > 0);
  if (verdict === 'unwinnable') expect(diagnostics.map(({ severity }) => severity)).toContain('error');

  const world = worldOf(map);
  expect(fatalCommandsOf(world, judgeByPlanning(world, createBudget(100)))).toEqual(known.fatal.toSorted());
  const { commands, optimal } = solve(world, { budget: createBudget(100) });
  expect(optimal ? commands.length : null).toBe(known.shortest);
});
