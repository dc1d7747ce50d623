import { expect, test } from 'vitest';
import { judge } from '../../../src/analyze/index.js';
import { withShortRoutes } from '../../../src/analyze/state-search/routes.js';
import { expectationRules } from '../../../src/semantics/turn-rules.js';
import { createBudget } from '../../../src/util/budget.js';
import { fatalBehindForcedDrops } from '../../support/brute-force/forced-drops.js';
import { bruteForce, referenceGame } from '../../support/brute-force.js';
import { randomHandmadeMap } from '../../support/handmade-maps.js';
import { worldOf } from '../../support/maps.js';
import { randomRealMap } from '../../support/real-maps.js';
import { linesOf } from './compare.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 60);
const SEEDS = [...Array(RUNS).keys()];
const MAX_STATES = 1500;
const SLOW = { timeout: 3_600_000 };
/** The default amount of work, with no clock. */
const budget = () => ({ ...createBudget(), secondsLeft: () => 10, isSpent: () => false });

test.each(['limit', 'drop'])('the soft-locks behind forced drops are just those defined, on %s maps', SLOW, (style) => {
  let [checked, behindDrops] = [0, 0];
  for (const seed of SEEDS) {
    const map = randomRealMap(seed, style);
    const truth = bruteForce(map, { maxStates: MAX_STATES });
    // Only the words that the brute force prints, where a use has several.
    const wanted =
      truth.fatalWithDrops &&
      fatalBehindForcedDrops(map, MAX_STATES)?.filter((each) => truth.fatalWithDrops.includes(each));
    if (!wanted) continue;
    const world = worldOf(map);
    const { kind, softLocks } = judge(world, budget());
    checked++;
    behindDrops += Number(wanted.length > truth.fatal.length);
    const found = softLocks.map(
      (each) => kind === 'states' && `${world.roomIds[each.before.room]}: ${linesOf(world, each.route).at(-1)}`,
    );
    // The other methods look at no drop, so they may take only maps on which none matters.
    expect.soft(kind === 'states' ? [...new Set(found)].sort() : truth.fatal, `seed ${seed}`).toEqual(wanted);
  }
  expect(behindDrops).toBeGreaterThan(0);
  expect(checked).toBeGreaterThan(RUNS / 3);
});

function fewestCommandsTo(map, situation) {
  const { first, movesFrom, isIn } = referenceGame(map);
  const met = new Map([[JSON.stringify(first), [first, 0]]]);
  for (const [state, depth] of met.values()) {
    if (isIn(state, situation)) return depth;
    for (const [, next] of state.status === 'playing' ? movesFrom(state) : [])
      if (!met.has(JSON.stringify(next))) met.set(JSON.stringify(next), [next, depth + 1]);
  }
}

test('the route that breaks a "never" is a shortest one', SLOW, () => {
  let checked = 0;
  for (const seed of SEEDS) {
    const map = randomRealMap(seed);
    map.expect = Object.keys(map.rooms)
      .map((room) => ({ never: { in: room } }))
      .concat(map.expect ?? []);
    if (bruteForce(map, { maxStates: MAX_STATES }).verdict === 'too-big') continue;
    for (const { rule, situation } of judge(worldOf(map), budget()).expectations) {
      if (rule.kind !== 'never' || situation.answer !== 'reached') continue;
      checked++;
      expect(situation.commands, `seed ${seed}`).toHaveLength(fewestCommandsTo(map, map.expect[rule.index].never));
    }
  }
  expect(checked).toBeGreaterThan(RUNS);
});

test.each([20, 27, 37])('a hand-sized map with two counters is decided whole (seed %i)', SLOW, (seed) => {
  expect(judge(worldOf(randomHandmadeMap(seed)), budget())).toMatchObject({ verdict: 'winnable', open: [] });
});

test('a large map has the needless commands taken out of such a route', () => {
  const rooms = { start: { items: ['stone'], exits: { on: 'r0' } } };
  for (let at = 0; at < 200; at++)
    rooms[`r${at}`] = { exits: { on: `r${(at + 1) % 200}`, back: at ? `r${at - 1}` : 'start' } };
  const world = worldOf({ mapkit: 1, sandbox: true, rooms, expect: [{ never: { in: 'r1' } }] });
  const [on, back] = ['on', 'back'].map((exit) => ({ verb: 'go', exit }));
  const commands = [{ verb: 'take', item: 'stone' }, on, back, on, on];
  const results = withShortRoutes(world, [
    { rule: expectationRules(world)[0], situation: { answer: 'reached', commands } },
  ]);
  expect(results[0].situation.commands).toEqual([on, on]);
});

test('no soft-lock is sought unless that is asked', () => {
  const world = worldOf(randomHandmadeMap(20));
  const judgement = judge(world, budget(), new Set(['expectations']));
  expect(judgement).toMatchObject({ verdict: 'winnable', softLocks: [], open: expect.arrayContaining(['soft-locks']) });
});
