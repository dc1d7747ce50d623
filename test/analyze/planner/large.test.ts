import { expect, test } from 'vitest';
import { judge, solve } from '../../../src/analyze/index.js';
import { methodFor } from '../../../src/analyze/method.js';
import { judgeByPlanning } from '../../../src/analyze/planner/verdict.js';
import { advance } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { createBudget } from '../../../src/util/budget.js';
import { DUNGEON_EXTRAS } from '../../support/dungeon-extras.js';
import { collection, doorsInSequence, dungeon, lookAlikeKeys } from '../../support/item-maps.js';
import { reportOf, worldOf } from '../../support/maps.js';

const budget = 100;

function changed(map, change) {
  change(map);
  return map;
}

const withLever = ({ rooms }) => {
  Object.assign(rooms.room5.exits, { pull: { set: ['down'] }, push: { clear: ['down'] } });
  rooms.room9.exits.hatch = { to: 'room77', when: { flags: ['down'] } };
};
const withGoal = (map) => {
  map.goal = { when: map.rooms.room998.exits.end.when };
  map.rooms.end = {};
};

test.each([
  ['60 items', collection(60), 'winnable', []],
  ['40 items and a slide', collection(40, true), 'winnable', ['soft-lock']],
  ['200 doors', doorsInSequence(2000, 200), 'winnable', []],
  ['a key behind its door', doorsInSequence(2000, 200, 120), 'unwinnable', ['unwinnable']],
  ...['kept', 'used up', 'used up once', 'taken by the door'].map((lock) => [
    `a dungeon whose keys are ${lock}`,
    dungeon(1000, 200, lock),
    'winnable',
    [],
  ]),
  ['a dungeon with a lever', changed(dungeon(1000, 200), withLever), 'winnable', []],
  [
    'a dungeon whose goal comes before its last room',
    changed(dungeon(1000, 200), withGoal),
    'winnable',
    ['locked-out-room'],
  ],
  [
    'a dungeon in which one key can be wasted',
    changed(dungeon(1000, 200, 'used up'), ({ items }) => items.key50.uses.push({ in: 'start', consume: true })),
    'winnable',
    ['soft-lock'],
  ],
  ['20 keys for 20 doors', lookAlikeKeys(20, 20), 'winnable', []],
  ['19 keys for 20 doors', lookAlikeKeys(19, 20), 'unwinnable', ['unwinnable']],
])('%s: fully decided', async (_name, map, verdict, rules) => {
  const report = await reportOf(map, { budget });
  expect([report.verdict, report.diagnostics.map(({ rule }) => rule)]).toEqual([verdict, rules]);
});

test.each([...Object.keys(DUNGEON_EXTRAS), 'all of them'])('the planner fully decides a dungeon with %s', (name) => {
  const map = dungeon(1000, 200, 'used up');
  for (const add of DUNGEON_EXTRAS[name] ? [DUNGEON_EXTRAS[name]] : Object.values(DUNGEON_EXTRAS)) add(map);
  const { kind, verdict, open, softLocks, expectations, idleParts } = judge(worldOf(map), createBudget(budget));
  expect([kind, verdict, open, softLocks, idleParts]).toEqual(['items', 'winnable', [], [], []]);
  expect(expectations.map(({ situation }) => situation.answer)).toEqual(
    map.expect?.map(({ never }) => (never ? 'unreachable' : 'reached')) ?? [],
  );
});

test('a dungeon that does not suit the planner is still won if no drop is needed', () => {
  const map = { ...dungeon(1000, 200), drop: true };
  map.rooms.room5.exits.crawl = { to: 'room6', when: { not: { items: ['key1'] } } };
  const world = worldOf(map);
  const { kind, verdict, win } = judge(world, createBudget(budget));
  expect([kind, verdict, replay(world, win).state.status]).toEqual(['states', 'winnable', 'won']);
});

test('an exit that can never open is found in a large dungeon', () => {
  const map = dungeon(1000, 200);
  map.rooms.room700.exits.secret = { to: 'start', when: { not: { visited: ['room700'] } } };
  const { idleParts } = judge(worldOf(map), createBudget(budget));
  expect(idleParts.map(({ path }) => path)).toEqual([['rooms', 'room700', 'exits', 'secret']]);
});

test('the planner goes on from a state in which things have been dropped', () => {
  const map = { ...doorsInSequence(300, 30), drop: true };
  const world = worldOf(map);
  const { commands } = solve(world, { budget: createBudget(budget) });
  const { state } = replay(world, commands.slice(0, -20));
  for (const item of [...state.carried]) advance(world, state, { verb: 'drop', item });
  expect([state.placed.size > 20, methodFor(world, () => state)]).toEqual([true, 'planner']);
  expect(solve(world, { budget: createBudget(budget), from: state }).verdict).toBe('winnable');
});

test.each([
  ['60 items', collection(60), 241],
  ['200 doors', doorsInSequence(2000, 200), 2199],
])('%s: the walkthrough is proved shortest by its lower bound', (_name, map, length) => {
  const { commands, optimal } = solve(worldOf(map), { budget: createBudget(budget) });
  expect([commands.length, optimal]).toEqual([length, true]);
});

test('10 spent keys and 12 required rooms among loops get a shortest walkthrough', () => {
  const map = dungeon(48, 10, 'used up');
  for (let at = 1; at < 24; at += 2) {
    const [a, b] = [`room${at}`, `room${46 - at}`];
    Object.assign(map.rooms[a], { mustvisit: true, exits: { ...map.rooms[a].exits, loop: b } });
    map.rooms[b].exits.loop = a;
  }
  expect(solve(worldOf(map), { budget: createBudget(budget) }).optimal).toBe(true);
});

test('a tour of a corridor picks the keys up on the way', () => {
  const { commands } = solve(worldOf(doorsInSequence(2000, 200)), { budget: createBudget(budget), cover: 'rooms' });
  expect(commands).toHaveLength(2199);
});

test('wherever the budget runs out, nothing false is claimed', () => {
  const world = worldOf(collection(40, true));
  const outcomes = new Set();
  for (let readings = 0; readings < 12; readings++) {
    let left = readings;
    const { verdict, softLocks, lockedOutRooms, open } = judgeByPlanning(world, {
      isSpent: () => left-- <= 0,
      secondsLeft: () => 0,
    });
    expect(verdict).toBe(open.includes('verdict') ? 'unknown' : 'winnable');
    expect(softLocks.length).toBeLessThanOrEqual(1);
    if (!open.includes('soft-locks')) expect(softLocks).toHaveLength(1);
    expect(lockedOutRooms).toEqual([]);
    outcomes.add(verdict);
  }
  expect(outcomes).toContain('unknown');
  expect(solve(world, { budget: createBudget(0) })).toMatchObject({ verdict: 'unknown', outOfBudget: true });
});

test('with no time to look for a tour, the walkthrough is at worst the plain one', () => {
  // The searches for a tour get a share of the seconds left, so they alone are out of time.
  const noTimeToShare = { isSpent: () => false, secondsLeft: () => 0 };
  for (const map of [collection(8, true), doorsInSequence(50, 5), lookAlikeKeys(3, 3)]) {
    const world = worldOf(map);
    const plain = solve(world, { budget: createBudget(budget) });
    const tour = solve(world, { budget: noTimeToShare, cover: 'rooms' });
    expect(tour).toMatchObject({ verdict: 'winnable', commands: plain.commands, outOfBudget: true });
  }
});
