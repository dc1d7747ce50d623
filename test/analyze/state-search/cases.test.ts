import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { judgeBySearch } from '../../../src/analyze/state-search/judge.js';
import { solveBySearch, verdictBySearch } from '../../../src/analyze/state-search/solve.js';
import { SURVEY_WORK } from '../../../src/analyze/state-search/survey.js';
import { whatIf } from '../../../src/analyze/state-search/what-if.js';
import { begin } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { createBudget } from '../../../src/util/budget.js';
import { worldOf } from '../../support/maps.js';
import { randomRealMap } from '../../support/real-maps.js';
import { burdenedDungeon, desert } from '../../support/supply-maps.js';
import { brokenOf } from './compare.js';

/** The default amount of work, with no clock. */
const budget = () => ({ ...createBudget(), isSpent: () => false });
const judged = (map, work) => judgeBySearch(worldOf({ mapkit: 1, ...map }), budget(), { work });
const routesOf = ({ world, softLocks }) => softLocks.map(({ route }) => replay(world, route).lines.join(', '));
const bundled = (name) => JSON.parse(readFileSync(new URL(`../../../maps/${name}.json`, import.meta.url), 'utf8'));
const SLOW = { timeout: 120_000 };

describe('soft-locks behind a drop', () => {
  const pit = (down) => ({
    drop: true,
    inventory: ['key'],
    rooms: {
      start: { exits: { down: { to: 'pit', ...down }, out: { to: 'end', when: { items: ['key'] } } } },
      pit: { exits: { out: { to: 'end', when: { items: ['key'] } } } },
      end: { roomtype: 'win' },
    },
  });

  test('are not reported where nothing forced it', () => {
    expect(routesOf(judged(pit({})))).toEqual([]);
  });

  test('are reported where a crawl needs empty hands', () => {
    expect(routesOf(judged(pit({ when: { not: { items: ['key'] } } })))).toEqual(['drop key, down']);
  });

  test('are reported where a hand had to be freed, though a shorter route drops for no reason', () => {
    const map = { ...pit({}), carryLimit: 1 };
    map.rooms.start.items = ['rock'];
    expect(routesOf(judged(map))).toEqual(['drop key, take rock, down']);
  });
});

test('a route with no drop is kept, though sampling finds a shorter one with a forced drop', () => {
  const { softLocks } = judged(randomRealMap(10138), { ...SURVEY_WORK, glance: 0, listing: 0, smallMap: 0 });
  expect(softLocks.map(({ route }) => route.some(({ verb }) => verb === 'drop'))).toEqual([false]);
});

describe('what if', () => {
  const corridor = {
    mapkit: 1,
    carryLimit: 1,
    counters: { oil: { start: 2, max: 2 } },
    eachTurn: [{ add: { oil: -1 } }],
    rooms: {
      start: { items: ['a', 'b'], exits: { on: 'hall' } },
      hall: { exits: { on: { to: 'end', when: { items: ['a', 'b'], counters: { oil: { atLeast: 1 } } } } } },
      end: { roomtype: 'win' },
    },
  };

  test('finds a win, and leaves the map itself as it was', () => {
    const world = worldOf(corridor);
    const counter = { index: 0, start: 50, max: 50 };
    expect(whatIf(world, { counter }, budget()).verdict).toBe('unwinnable');
    expect(whatIf(world, { counter, carryLimit: Number.POSITIVE_INFINITY }, budget())).toMatchObject({
      verdict: 'winnable',
      optimal: true,
    });
    expect(() =>
      replay(
        world,
        ['a', 'b'].map((item) => ({ verb: 'take', item })),
      ),
    ).toThrow('hands-full');
  });
});

test('a state with things where the rules never put them is judged as it is', () => {
  const world = worldOf({
    mapkit: 1,
    rooms: {
      start: { exits: { out: { to: 'end', when: { items: ['key'] } } } },
      vault: { items: ['key'] },
      end: { roomtype: 'win' },
    },
  });
  const { state } = begin(world);
  expect(verdictBySearch(world, state, budget())).toBe('unwinnable');
  state.placed.set('key', world.start);
  expect(verdictBySearch(world, state, budget())).toBe('winnable');
});

describe('a huge range', () => {
  const clock = (max, more) => ({
    counters: { turns: { max } },
    actions: { wait: {} },
    eachTurn: [{ add: { turns: 1 } }],
    ...more,
  });
  const rooms = { start: { exits: { out: 'end' } }, end: { roomtype: 'win' } };

  test('costs nothing if it is only shown', () => {
    expect(judged(clock(1e9, { rooms }))).toMatchObject({ verdict: 'winnable', open: [] });
  });

  test.each([1e9, Number.MAX_SAFE_INTEGER])('of %d leaves open what lies at its far end', SLOW, (max) => {
    const expectations = [{ never: { when: { counters: { turns: { atLeast: max } } } } }];
    const judgement = judged(clock(max, { rooms, expect: expectations }), { ...SURVEY_WORK, expectations: 100_000 });
    expect(judgement).toMatchObject({ verdict: 'winnable', limit: 'work' });
    expect(judgement.expectations[0].situation.answer).toBe('open');
  });

  test('stops when the budget is spent', () => {
    let readings = 20;
    const map = {
      mapkit: 1,
      ...clock(1e9, { rooms: { start: {} }, goal: { when: { counters: { turns: { atLeast: 1e9 } } } } }),
    };
    const running = { ...createBudget(), isSpent: () => readings-- <= 0 };
    expect(judgeBySearch(worldOf(map), running)).toMatchObject({ verdict: 'unknown', limit: 'time' });
    expect(solveBySearch(worldOf(map), { budget: running })).toMatchObject({ verdict: 'unknown', outOfBudget: true });
  });
});

describe('games of real size', () => {
  test('Cloak of Darkness is decided whole', () => {
    expect(judged(bundled('cloak'))).toMatchObject({ verdict: 'winnable', open: [], limit: undefined });
  });

  test('The Tidewaiter gets its verdict and every expectation', SLOW, () => {
    const judgement = judged(bundled('tidewaiter'), { ...SURVEY_WORK, everyState: 0, sampling: 0 });
    expect(judgement.verdict).toBe('winnable');
    expect(judgement.expectations.map(({ situation }) => situation.answer)).not.toContain('open');
    expect(brokenOf(judgement)).toEqual([]);
  });

  test('a lamp that can be filled only once is found to run out', SLOW, () => {
    const map = bundled('tidewaiter');
    map.items.lamp.uses.find(({ on }) => on === 'vat').when = { not: { flags: ['filled'] } };
    const { softLocks, world } = judged({ ...map, expect: [] }, { ...SURVEY_WORK, otherTargets: 0, everyState: 0 });
    const oil = world.counters.findIndex(({ id }) => id === 'oil');
    expect(softLocks.some(({ before, after }) => after.counters[oil] < before.counters[oil])).toBe(true);
  });

  test.each([
    ['30 keys, three at a time', () => burdenedDungeon(125, 30, 3, 'used up')],
    ['1,000 rooms and a tank of fuel', () => desert(32, 12, 8)],
  ])('a win is found with %s', SLOW, (_, build) => {
    const world = worldOf(build());
    expect(verdictBySearch(world, begin(world).state, budget())).toBe('winnable');
  });
});
