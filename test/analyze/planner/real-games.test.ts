import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { judge, verdictFrom } from '../../../src/analyze/index.js';
import { ground, suitsPlanner } from '../../../src/analyze/planner/ground.js';
import { findIdleParts } from '../../../src/analyze/planner/idle-parts.js';
import { findWaysToLose, reachSituation } from '../../../src/analyze/planner/situations.js';
import { begin } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { buildWorld } from '../../../src/model/build-world.js';
import { expectationRules } from '../../../src/semantics/turn-rules.js';
import { createBudget } from '../../../src/util/budget.js';
import { bruteForce } from '../../support/brute-force.js';
import { randomEventMap } from '../../support/event-maps.js';
import { reportOf } from '../../support/maps.js';
import { randomFullMap, randomGoalMap } from '../../support/random-maps.js';
import { REAL_STYLES, randomRealMap } from '../../support/real-maps.js';
import { compareJudgement, compareSolution, playAtRandom } from './compare.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 60);
const MAX_STATES = 4000;
const plenty = () => createBudget(1000);
const pointerOf = ({ path }) => `/${path.join('/')}`;

/** Calls `check` on each seeded map that the planner takes, and returns their share. */
function forEachSuitedMap(mapOf, check, runs = RUNS) {
  let suited = 0;
  for (let seed = 0; seed < runs; seed++) {
    const map = mapOf(seed);
    const world = buildWorld(map);
    if (!suitsPlanner(world, begin(world).state)) continue;
    suited++;
    const truth = bruteForce(map, { maxStates: MAX_STATES });
    try {
      if (truth.verdict !== 'too-big') check({ map, world, truth, seed });
    } catch (cause) {
      throw new Error(`Seed ${seed} fails.`, { cause });
    }
  }
  return suited / runs;
}

/** Returns how many answers were left open. The others must be right. */
function compareAnswers({ map, world, truth }, { expectations, waysToLose, idleParts }, isIdleExact) {
  const play = (commands) => truth.play(replay(world, commands).lines);
  for (const { rule, situation } of expectations) {
    if (situation.answer === 'open') continue;
    const isReached = situation.answer === 'reached';
    strictEqual(isReached === (rule.kind === 'never'), truth.broken.includes(rule.index));
    if (isReached) ok(play(situation.commands).isIn(map.expect[rule.index][rule.kind]));
  }
  for (const { by, path, loss } of waysToLose) {
    if (loss.answer === 'open') continue;
    const site = by === 'effect' ? pointerOf({ path: path.slice(0, -1) }) : path[1];
    strictEqual(loss.answer === 'reached', truth.losses[`${by}s`].includes(site), `${by} ${site}`);
    if (loss.answer === 'reached') strictEqual(play(loss.commands).state.status, 'lost');
  }
  ok(waysToLose.length >= Object.values(truth.losses).flat().length);

  // The brute force lists neither a part that says "never" nor one with no condition that is never come to.
  const isListed = (part) => {
    const { when, on, in: where } = part.path.reduce((outer, key) => outer[key], map);
    return JSON.stringify(when) !== '{"not":{}}' && (when || on || where || pointerOf(part) in truth.whyNever);
  };
  // It also lists an exit to an undefined room, whatever its condition.
  const isDangling = (pointer) =>
    pointer
      .split('/')
      .slice(1)
      .reduce((outer, key) => outer[key], map).to === 'nowhere';
  const claimed = idleParts.filter(isListed).map(pointerOf).sort();
  deepStrictEqual(
    claimed,
    truth.neverApplies.filter((pointer) => (isIdleExact && !isDangling(pointer)) || claimed.includes(pointer)),
  );
  const answers = [...expectations.map(({ situation }) => situation), ...waysToLose.map(({ loss }) => loss)];
  return answers.filter(({ answer }) => answer === 'open').length;
}

function comparePlannersAnswers(sample) {
  const { world } = sample;
  const expectations = expectationRules(world).map((rule) => ({
    rule,
    situation: reachSituation(world, rule, plenty()),
  }));
  const { parts, isFlattered } = findIdleParts(world, plenty());
  return compareAnswers(
    sample,
    { expectations, waysToLose: findWaysToLose(world, plenty()), idleParts: parts },
    !isFlattered,
  );
}

const LEAST_SHARE = { static: 0.95, drop: 0.2, all: 0.05, counters: 0, limit: 0 };

test.each(REAL_STYLES)('each of its methods is right on the %s maps that the planner takes', (style) => {
  const share = forEachSuitedMap(
    (seed) => randomRealMap(seed, style),
    (sample) => {
      const { map, truth } = sample;
      expect(compareJudgement(map, 'sets', truth)).toBe(true);
      expect(compareJudgement(map, 'folded', truth)).toBe(true);
      compareJudgement(map, 'survey', truth);
      expect(compareJudgement(map, 'joined', truth)).toBe(true);
      compareJudgement(map, 'gains', truth);
      const open = comparePlannersAnswers(sample);
      if (style === 'static') expect(open).toBe(0);
    },
  );
  if (process.env.SHOW) console.log(style, share);
  expect(share).toBeGreaterThanOrEqual(LEAST_SHARE[style]);
});

test.each(REAL_STYLES)(
  'walkthroughs of %s maps are shortest, from the start and from the middle of a game',
  (style) => {
    forEachSuitedMap(
      (seed) => randomRealMap(seed, style),
      ({ map, seed }) => compareSolution(map, seed, seed % 2 === 0 ? 0 : 1 + (seed % 9)),
    );
  },
);

test('every method is right where events become conditional effects', () => {
  let withEffects = 0;
  const share = forEachSuitedMap(randomEventMap, (sample) => {
    const { map, world, truth, seed } = sample;
    if (ground(world, begin(world).state).actions.some(({ conditional }) => conditional)) withEffects++;
    expect(compareJudgement(map, 'joined', truth)).toBe(true);
    for (const method of ['sets', 'folded', 'survey', 'gains']) compareJudgement(map, method, truth);
    expect(comparePlannersAnswers(sample)).toBe(0);
    compareSolution(map, seed, seed % 2 === 0 ? 0 : 1 + (seed % 9));
  });
  expect(share).toBeGreaterThan(0.95);
  expect(withEffects / RUNS).toBeGreaterThan(0.25);
});

test('dropping everything is one action, with an effect for each item that something asks for', () => {
  const items = Array.from({ length: 200 }, (_, at) => `i${at}`);
  const then = items.map((id) => ({ when: { items: [id] }, place: { [id]: 'start' } }));
  const out = { to: 'end', when: { items: items.slice(0, 150) } };
  const rooms = { start: { items, exits: { swim: { then }, out } }, end: { roomtype: 'win' } };
  const world = buildWorld({ mapkit: 1, rooms });
  const swims = ground(world, begin(world).state).actions.filter(({ command }) => command.exit === 'swim');
  expect(swims.map(({ conditional }) => conditional.length)).toEqual([150]);
});

test.each([randomFullMap, randomGoalMap])('idle parts and ways to lose are exact on the maps of %o', (mapOf) => {
  forEachSuitedMap(mapOf, (sample) => {
    expect(findIdleParts(sample.world, plenty()).isFlattered).toBe(false);
    expect(comparePlannersAnswers(sample)).toBe(0);
  });
});

test.each(REAL_STYLES)('the search settles what the planner leaves in doubt on %s maps', (style) => {
  forEachSuitedMap(
    (seed) => randomRealMap(seed, style),
    (sample) => {
      const { map, world, truth, seed } = sample;
      const judgement = judge(world, plenty());
      strictEqual(judgement.verdict, truth.verdict);
      const lacking = (items) => [...items].filter((item) => !map.inventory?.includes(item)).sort();
      if (judgement.kind !== 'plain') deepStrictEqual(lacking(judgement.neverCarried), lacking(truth.unobtainable));
      strictEqual(compareAnswers(sample, judgement, true), 0);
      const { from, after } = playAtRandom(world, seed, 6);
      if (from.status === 'playing')
        strictEqual(verdictFrom(world, from, plenty()), bruteForce(map, { after }).verdict);
    },
  );
});

test('every finding on a map that the planner judges is in words, and an unwinnable one has an error', async () => {
  for (let seed = 0; seed < RUNS; seed++) {
    const { verdict, diagnostics } = await reportOf(randomRealMap(seed, seed % 3 === 0 ? 'drop' : 'static'));
    if (verdict === 'unwinnable')
      expect(
        diagnostics.map(({ severity }) => severity),
        `seed ${seed}`,
      ).toContain('error');
    for (const { message, help } of diagnostics)
      expect(message + help, `seed ${seed}`).not.toMatch(/undefined|NaN|\[object|""/);
  }
});
