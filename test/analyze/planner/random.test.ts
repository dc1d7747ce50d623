import { expect, test } from 'vitest';
import { bruteForce } from '../../support/brute-force.js';
import { reportOf } from '../../support/maps.js';
import { randomFullMap, randomGoalMap } from '../../support/random-maps.js';
import { compareJudgement, compareSolution } from './compare.js';

// For a longer run: MAPKIT_SEEDS=50000 npx vitest run test/items/random --testTimeout 0
const seeds = Array.from({ length: Number(process.env.MAPKIT_SEEDS ?? 600) }, (_, seed) => seed);
const fewer = seeds.slice(0, seeds.length / 4);

function forEachMap(some, check, mapOf = randomFullMap) {
  for (const seed of some) {
    try {
      check(mapOf(seed), seed);
    } catch (cause) {
      throw new Error(`Seed ${seed} fails.`, { cause });
    }
  }
}

test('each method, and both together, agree with the exhaustive search', () => {
  const counts = { unwinnable: 0, withSoftLocks: 0, settledByGains: 0 };
  forEachMap(seeds, (map) => {
    const truth = bruteForce(map);
    expect(compareJudgement(map, 'sets', truth)).toBe(true);
    expect(compareJudgement(map, 'folded', truth)).toBe(true);
    compareJudgement(map, 'survey', truth);
    expect(compareJudgement(map, 'joined', truth)).toBe(true);
    if (compareJudgement(map, 'gains', truth)) counts.settledByGains++;
    if (truth.verdict === 'unwinnable') counts.unwinnable++;
    if (truth.fatal.length > 0) counts.withSoftLocks++;
  });
  expect(counts.unwinnable / seeds.length).toBeGreaterThan(0.25);
  expect(counts.withSoftLocks / seeds.length).toBeGreaterThan(0.15);
  expect(counts.settledByGains / seeds.length).toBeGreaterThan(0.97);
});

test('walkthroughs are shortest, and tours visit the most rooms', () => {
  forEachMap(fewer, (map, seed) => compareSolution(map, seed, 0));
});

test('the same holds in the middle of a game', () => {
  forEachMap(fewer, (map, seed) => compareSolution(map, seed, 1 + (seed % 7)));
});

test('on maps with a goal, every method agrees with the exhaustive search, and the maps are varied', () => {
  const kinds = [];
  const texts = new Set();
  forEachMap(
    seeds,
    (map) => {
      const truth = bruteForce(map);
      expect(compareJudgement(map, 'sets', truth)).toBe(true);
      expect(compareJudgement(map, 'folded', truth)).toBe(true);
      compareJudgement(map, 'survey', truth);
      expect(compareJudgement(map, 'joined', truth)).toBe(true);
      compareJudgement(map, 'gains', truth);
      texts.add(JSON.stringify(map));
      kinds.push(truth.verdict, map.goal.in ? 'in a room' : 'anywhere');
      if (truth.fatal.length > 0) kinds.push('soft-lock');
      if (truth.shortest >= 4) kinds.push('long');
      if (truth.verdict === 'winnable' && truth.lockedOut.includes('beyond')) kinds.push('room past the goal');
    },
    randomGoalMap,
  );
  expect(texts.size).toBe(seeds.length);
  for (const kind of ['winnable', 'unwinnable', 'in a room', 'anywhere', 'soft-lock', 'long', 'room past the goal']) {
    expect(kinds.filter((each) => each === kind).length / seeds.length, kind).toBeGreaterThan(0.1);
  }
});

test.each([
  ['the start', () => 0],
  ['the middle of a game', (seed) => 1 + (seed % 4)],
])('on maps with a goal, walkthroughs and tours are right from %s', (_name, movesOf) => {
  forEachMap(fewer, (map, seed) => compareSolution(map, seed, movesOf(seed)), randomGoalMap);
});

test('a map that cannot be won always has an error that says why', async () => {
  for (const seed of fewer) {
    const { verdict, diagnostics } = await reportOf(randomFullMap(seed), { rules: { 'duplicate-item': 'off' } });
    if (verdict === 'unwinnable')
      expect(
        diagnostics.map(({ severity }) => severity),
        `seed ${seed}`,
      ).toContain('error');
    for (const { message, help } of diagnostics) expect(message + help).not.toMatch(/undefined|NaN|\[object/);
  }
});
