import { strictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { foresee } from '../../../src/analyze/planner/foresight.js';
import { judgeBySearch } from '../../../src/analyze/state-search/judge.js';
import { solveBySearch } from '../../../src/analyze/state-search/solve.js';
import { SURVEY_WORK } from '../../../src/analyze/state-search/survey.js';
import { begin } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { buildWorld } from '../../../src/model/build-world.js';
import { createBudget } from '../../../src/util/budget.js';
import { bruteForce } from '../../support/brute-force.js';
import { dungeon } from '../../support/item-maps.js';
import { randomFullMap, randomGoalMap } from '../../support/random-maps.js';
import { randomRealMap } from '../../support/real-maps.js';
import { burdenedDungeon } from '../../support/supply-maps.js';
import { playAtRandom } from './compare.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 80);
const plenty = () => createBudget(1000);
const foresightOf = (world) => foresee(world, begin(world).state, plenty());

test.each([
  ['real', (seed) => randomRealMap(seed, 'limit')],
  ['full', (seed) => ({ ...randomFullMap(seed), carryLimit: 1 + (seed % 2) })],
  ['goal', (seed) => ({ ...randomGoalMap(seed), carryLimit: 1 + (seed % 2) })],
])('what is foreseen of %s maps with a limit is true, from the start and later', (_name, mapOf) => {
  const answers = new Set();
  for (let seed = 0; seed < RUNS; seed++) {
    const map = mapOf(seed);
    const world = buildWorld(map);
    const { from, after } = playAtRandom(world, seed, seed % 3 === 0 ? 5 : 0);
    const foresight = foresee(world, from, plenty());
    if (foresight === undefined) continue;
    answers.add(foresight !== false);
    if (foresight) strictEqual(replay(world, foresight, from).state.status, 'won', `seed ${seed}`);
    else
      expect(['unwinnable', 'too-big'], `seed ${seed}`).toContain(bruteForce(map, { after, maxStates: 5000 }).verdict);
    if (!foresight || after.length > 0) continue;

    // The search goes on from the foreseen win.
    const work = { glance: 0, verdict: 0, smallMap: 0, shortening: 0, proof: 0 };
    const { commands } = solveBySearch(world, { budget: plenty(), foresight }, work);
    expect(commands.length, `seed ${seed}`).toBeLessThanOrEqual(foresight.length);
    const asked = new Set();
    const judgement = judgeBySearch(world, plenty(), {
      asked,
      foresight,
      work: { ...SURVEY_WORK, glance: 0 },
    });
    strictEqual(judgement.verdict, 'winnable');
  }
  expect(answers.size).toBe(2);
});

test.each(['kept', 'used up', 'used up once', 'taken by the door'])(
  'keys that are %s are ferried through a dungeon that must be seen whole',
  (kind) => {
    for (let seed = 1; seed <= Math.ceil(RUNS / 40); seed++) {
      const map = burdenedDungeon(125, 30, 2 + (seed % 2), kind, seed);
      for (const [id, room] of Object.entries(map.rooms)) room.mustvisit = id !== 'end';
      const world = buildWorld(map);
      expect(replay(world, foresightOf(world)).state.status, `seed ${seed}`).toBe('won');
    }
  },
);

test('a door that asks for more than can be held is shut for good', () => {
  const withLimit = (carryLimit) => buildWorld({ ...dungeon(125, 30), carryLimit });
  expect(foresightOf(withLimit(29))).toBe(false);
  expect(foresightOf(withLimit(30)).length).toBeGreaterThan(0);
});
