import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTreeFinder } from '../../src/analyze/tour/arborescence.js';
import { lengthOf } from '../../src/analyze/tour/costs.js';
import { shortestTour } from '../../src/analyze/tour/exact.js';
import { improveTour } from '../../src/analyze/tour/improve.js';
import { tourLowerBound } from '../../src/analyze/tour/lower-bound.js';
import { generate, readMap, solve } from '../../src/index.js';
import { createBudget } from '../../src/util/budget.js';

const costsOf = (least, most) =>
  fc.integer({ min: least, max: most }).chain((stops) => {
    const legs = fc.int32Array({ minLength: stops * stops, maxLength: stops * stops, min: 1, max: 30 });
    return legs.map((table) => ({ stops, legs: table }));
  });

const ordersOf = (stops) =>
  stops.length === 0
    ? [[]]
    : stops.flatMap((first) => ordersOf(stops.filter((stop) => stop !== first)).map((rest) => [first, ...rest]));

const everyStop = ({ stops }) => [...Array(stops).keys()];

test('the exact tour is the best of all orders', () => {
  const isBest = (costs) => {
    const lengths = ordersOf(everyStop(costs).slice(1, -1)).map((order) =>
      lengthOf(costs, [0, ...order, costs.stops - 1]),
    );
    const tour = shortestTour(costs);
    expect(tour.toSorted()).toEqual(everyStop(costs));
    expect(lengthOf(costs, tour)).toBe(Math.min(...lengths));
  };
  fc.assert(fc.property(costsOf(2, 7), isBest), { seed: 1, numRuns: 200 });
});

test('the tree is the cheapest of all choices of one way into each stop', () => {
  const isCheapest = (costs) => {
    const { stops, legs } = costs;
    let least = Number.POSITIVE_INFINITY;
    for (let choice = 0; choice < stops ** (stops - 1); choice++) {
      const before = (stop) => (stop === 0 ? 0 : Math.floor(choice / stops ** (stop - 1)) % stops);
      const others = everyStop(costs).slice(1);
      if (others.some((stop) => others.reduce(before, stop) !== 0)) continue;
      least = Math.min(
        least,
        others.reduce((sum, stop) => sum + legs[before(stop) * stops + stop], 0),
      );
    }
    const { weight, departures } = createTreeFinder(costs)(new Float64Array(stops));
    expect([weight, departures.reduce((sum, count) => sum + count)]).toEqual([least, stops - 1]);
  };
  fc.assert(fc.property(costsOf(2, 5), isCheapest), { seed: 2, numRuns: 200 });
});

test('the shortest tour lies between the bound and the improved tour', () => {
  const isBetween = (costs) => {
    const tour = improveTour(costs, everyStop(costs), createBudget(100));
    const [found, shortest] = [lengthOf(costs, tour), lengthOf(costs, shortestTour(costs))];
    expect([tour[0], tour.at(-1), new Set(tour).size]).toEqual([0, costs.stops - 1, costs.stops]);
    expect(found).toBeGreaterThanOrEqual(shortest);
    expect(tourLowerBound(costs, found, createBudget(100))).toBeLessThanOrEqual(shortest);
  };
  fc.assert(fc.property(costsOf(5, 12), isBetween), { seed: 3, numRuns: 150 });
});

test('sixteen required rooms are solved exactly', async () => {
  const map = await readMap(generate({ shape: 'hex', rooms: 400, mustvisit: 16, seed: 1 }));
  const { optimal, moves, lowerBound } = solve(map);
  expect([optimal, lowerBound]).toEqual([true, moves.length]);
});

test.each([{ loops: 0 }, { loops: 0.5 }, { loops: 0.3, oneWay: 0.7 }])(
  '60 required rooms are solved within 15%% of the bound: %j',
  async (options) => {
    const map = await readMap(generate({ shape: 'hex', rooms: 1500, mustvisit: 60, seed: 2, ...options }));
    const { moves, lowerBound } = solve(map, { budget: 100 });
    expect(moves.length).toBeGreaterThanOrEqual(lowerBound);
    expect(moves.length).toBeLessThanOrEqual(lowerBound * 1.15);
  },
);

test('a spent budget still gives a winning walkthrough, and says so', async () => {
  const map = await readMap(generate({ shape: 'hex', rooms: 300, mustvisit: 30, seed: 3 }));
  expect(solve(map, { budget: 0 })).toMatchObject({ verdict: 'winnable', optimal: false, outOfBudget: true });
});
