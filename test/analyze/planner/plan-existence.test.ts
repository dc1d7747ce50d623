import { ok, strictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { all, has, holdsIn, is, isNot } from '../../../src/analyze/planner/formula.js';
import { relaxedPlansOf } from '../../../src/analyze/planner/greedy/relaxed-plans.js';
import { GreedySearch } from '../../../src/analyze/planner/greedy/search.js';
import { ground, suitsPlanner } from '../../../src/analyze/planner/ground.js';
import { Pairs } from '../../../src/analyze/planner/pairs.js';
import { actionsIn, factsAfter, isCutShort, startZone, zoneAfter } from '../../../src/analyze/planner/problem.js';
import { attempt, LimitReached, Quota } from '../../../src/analyze/planner/quota.js';
import { RelaxedGraph } from '../../../src/analyze/planner/relaxed-graph.js';
import { simplify } from '../../../src/analyze/planner/simplify.js';
import { Walker, walkInOrder } from '../../../src/analyze/planner/walk.js';
import { begin } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { buildWorld } from '../../../src/model/build-world.js';
import { createBudget } from '../../../src/util/budget.js';
import { memoised } from '../../../src/util/memo.js';
import { bruteForce } from '../../support/brute-force.js';
import { randomEventMap } from '../../support/event-maps.js';
import { dungeon } from '../../support/item-maps.js';
import { narrowGaps } from '../../support/puzzle-maps.js';
import { randomFullMap, randomGoalMap } from '../../support/random-maps.js';
import { randomRealMap } from '../../support/real-maps.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 100);
const MAX_STATES = 3000;
const plenty = () => new Quota(createBudget(1000));
const MAKERS = [
  ['full', randomFullMap],
  ['goal', randomGoalMap],
  ['event', randomEventMap],
  ['real', (seed) => randomRealMap(seed, 'static')],
];

const samplesOf = memoised((mapOf) =>
  Array.from({ length: RUNS }, (_, seed) => seed).flatMap((seed) => {
    const map = mapOf(seed);
    const world = buildWorld(map);
    const { state } = begin(world);
    if (state.status !== 'playing' || !suitsPlanner(world, state)) return [];
    const { verdict } = bruteForce(map, { maxStates: MAX_STATES });
    const written = ground(world, state);
    return verdict === 'too-big' ? [] : [{ seed, verdict, problem: seed % 2 === 0 ? written : simplify(written) }];
  }),
);

function forEachProblem(mapOf, check) {
  for (const { seed, verdict, problem } of samplesOf(mapOf)) {
    try {
      check(problem, verdict === 'winnable');
    } catch (cause) {
      throw new Error(`Seed ${seed} fails.`, { cause });
    }
  }
}

/** Each state of play, with the actions that it allows. */
function* statesOf(problem) {
  const states = new Map([['', [startZone(problem), problem.startFacts]]]);
  for (const [zone, facts] of states.values()) {
    const actions = actionsIn(problem, zone).filter(({ guard }) => holdsIn(guard, facts));
    yield { zone, facts, actions };
    for (const action of states.size < MAX_STATES ? actions : []) {
      const next = [zoneAfter(problem, { zone, action }), factsAfter(facts, action)];
      if (action.outcome === 'play') states.set(String(next), next);
    }
  }
}

test.each(MAKERS)('pairs rule out nothing that a play of the %s maps comes to', (_name, mapOf) => {
  forEachProblem(mapOf, (problem, isWinnable) => {
    const pairs = new Pairs(problem, plenty());
    ok(pairs.mayWin || !isWinnable);
    for (const { zone, facts, actions } of statesOf(problem)) {
      const literals = problem.facts.map((_, fact) => (has(facts, fact) ? is(fact) : isNot(fact)));
      ok(literals.every(pairs.along(all(literals), zone)));
      ok(actions.every((action) => pairs.allows(action)));
    }
  });
});

test('pairs prove most of the unwinnable maps in which a player who loses nothing would win', () => {
  const proofs = [];
  for (const [, mapOf] of MAKERS) {
    forEachProblem(mapOf, (problem, isWinnable) => {
      if (!isWinnable && new RelaxedGraph(problem).win) proofs.push(!new Pairs(problem, plenty()).mayWin);
    });
  }
  expect(proofs.length).toBeGreaterThan(5);
  expect(proofs.filter(Boolean).length / proofs.length).toBeGreaterThan(0.8);
});

test.each(MAKERS)('greedy search wins just the %s maps that can be won', (_name, mapOf) => {
  forEachProblem(mapOf, (problem, isWinnable) => {
    const plan = new GreedySearch(problem).run(plenty());
    strictEqual(plan !== false, isWinnable);
    strictEqual(
      relaxedPlansOf(problem).isDeadEnd(startZone(problem), problem.startFacts),
      !new RelaxedGraph(problem).win,
    );
    if (!plan) return;
    ok(!isCutShort(problem, plan));
    strictEqual(replay(problem.world, walkInOrder(new Walker(problem), plan).commands).state.status, 'won');
  });
});

test('a greedy search that is stopped again and again finds the same plan', () => {
  const world = buildWorld(dungeon(300, 60, 'used up'));
  const problem = ground(world, begin(world).state);
  const search = new GreedySearch(problem);
  const outcomes = [];
  do outcomes.push(attempt(() => search.run(new Quota(createBudget(1000), 1000))));
  while (outcomes.at(-1) instanceof LimitReached);
  expect(outcomes.length).toBeGreaterThan(2);
  expect(outcomes.at(-1)).toEqual(new GreedySearch(problem).run(plenty()));
});

test('greedy search puts down twenty things without trying their subsets', () => {
  const world = buildWorld(narrowGaps(20, 5).map);
  const problem = simplify(ground(world, begin(world).state));
  expect(new GreedySearch(problem).run(new Quota(createBudget(1000), 500_000)).at(-1).action.outcome).toBe('win');
});
