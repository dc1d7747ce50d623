import { expect, test } from 'vitest';
import { judgeBySearch } from '../../src/analyze/state-search/judge.js';
import { solveBySearch } from '../../src/analyze/state-search/solve.js';
import { createBudget } from '../../src/util/budget.js';
import { brokenOf, expectTrueSoftLocks, fatalCommandsOf } from '../analyze/state-search/compare.js';
import { bruteForce } from '../support/brute-force.js';
import { corpusCases } from '../support/corpus.js';
import { worldOf } from '../support/maps.js';

test.each(corpusCases('verdicts-real-games.jsonl'))('search over real game $line', ({ map, ...known }) => {
  const world = worldOf(map);
  const judgement = judgeBySearch(world, createBudget(100));
  expect(judgement).toMatchObject({ verdict: known.verdict, open: [] });
  expect(brokenOf(judgement)).toEqual(known.broken);
  expect(fatalCommandsOf(judgement)).toEqual(known.fatal.toSorted());
  if (judgement.softLocks.length > 0) expectTrueSoftLocks(judgement, bruteForce(map));
  const { commands, optimal } = solveBySearch(world, { budget: createBudget(100) });
  expect(optimal ? commands.length : null).toBe(known.shortest);
});
