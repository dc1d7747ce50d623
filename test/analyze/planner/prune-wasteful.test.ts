import { expect, test } from 'vitest';
import { ground } from '../../../src/analyze/planner/ground.js';
import { runPortfolio } from '../../../src/analyze/planner/portfolio.js';
import { searchPruned } from '../../../src/analyze/planner/prune-wasteful.js';
import { Quota } from '../../../src/analyze/planner/quota.js';
import { emptyResult } from '../../../src/analyze/planner/result.js';
import { simplify } from '../../../src/analyze/planner/simplify.js';
import { Walker, walkInOrder } from '../../../src/analyze/planner/walk.js';
import { begin } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { buildWorld } from '../../../src/model/build-world.js';
import { createBudget } from '../../../src/util/budget.js';
import { bruteForce } from '../../support/brute-force.js';
import { dungeon } from '../../support/item-maps.js';
import { randomFullMap } from '../../support/random-maps.js';

const budget = createBudget(Number.POSITIVE_INFINITY);
const gameOf = (world) => simplify(ground(world, begin(world).state));
const endOf = (game, plan) => replay(game.world, walkInOrder(new Walker(game), plan).commands).state.status;

/** Each item breaks when it is used in the wrong place. */
function brittle(map) {
  const items = Object.entries(map.items ?? {}).map(([id, item]) => [
    id,
    { ...item, uses: [...(item.uses ?? []), { consume: true }] },
  ]);
  return { ...map, items: Object.fromEntries(items) };
}

test('leaving out wasteful commands keeps the verdict, and its plan wins the whole game', () => {
  let settled = 0;
  for (let seed = 0; seed < Number(process.env.MAPKIT_SEEDS ?? 200); seed++) {
    const map = brittle(randomFullMap(seed));
    const world = buildWorld(map);
    if (begin(world).state.status !== 'playing') continue;
    const [game, survey] = [gameOf(world), emptyResult()];
    searchPruned(game, () => new Quota(budget), survey);
    if (survey.isWinnable === undefined) continue;
    settled++;
    expect(survey.isWinnable, `seed ${seed}`).toBe(bruteForce(map).verdict === 'winnable');
    if (survey.win) expect(endOf(game, survey.win()), `seed ${seed}`).toBe('won');
  }
  expect(settled).toBeGreaterThan(30);
});

test('a dungeon in which each of 200 keys can be wasted has a verdict', () => {
  const game = gameOf(buildWorld(brittle(dungeon(1000, 200, 'used up'))));
  expect(endOf(game, runPortfolio(game, budget, 'verdict', 1_000_000).win())).toBe('won');
});
