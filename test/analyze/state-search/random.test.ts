import { describe, expect, test } from 'vitest';
import { BestFirst } from '../../../src/analyze/state-search/best-first.js';
import { compile } from '../../../src/analyze/state-search/compile.js';
import { Effort } from '../../../src/analyze/state-search/effort.js';
import { judgeBySearch } from '../../../src/analyze/state-search/judge.js';
import { Refinement } from '../../../src/analyze/state-search/refinement.js';
import { Seeker } from '../../../src/analyze/state-search/seeker.js';
import { Sightings } from '../../../src/analyze/state-search/sightings.js';
import { solveBySearch, verdictBySearch } from '../../../src/analyze/state-search/solve.js';
import { WALKTHROUGH_WORK } from '../../../src/analyze/state-search/solve-work.js';
import { SURVEY_WORK, Survey } from '../../../src/analyze/state-search/survey.js';
import { advance, begin, legalCommands } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { createBudget } from '../../../src/util/budget.js';
import { createRng } from '../../../src/util/rng.js';
import { bruteForce } from '../../support/brute-force.js';
import { worldOf } from '../../support/maps.js';
import { randomFullMap, randomGoalMap } from '../../support/random-maps.js';
import { randomRealMap } from '../../support/real-maps.js';
import { expectExactJudgement, expectTrueSoftLocks, linesOf } from './compare.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 40);
const FIRST_SEED = Number(process.env.MAPKIT_SEED ?? 0);
const MAX_STATES = 3000;
const budget = () => createBudget(1000);
/** With these a small map is treated as a large one. */
const NEVER_WHOLE = { glance: 0, listing: 0, smallMap: 0 };

const KINDS = {
  real: [randomRealMap, RUNS],
  full: [randomFullMap, RUNS / 4],
  goal: [randomGoalMap, RUNS / 4],
};

describe.each(Object.keys(KINDS))('random %s maps', (kind) => {
  const [make, runs] = KINDS[kind];
  const truths = new Map();

  function testEach(name, check) {
    test(name, { timeout: 3_600_000 }, () => {
      let checked = 0;
      for (let seed = FIRST_SEED; seed < FIRST_SEED + runs; seed++) {
        const map = make(seed);
        const truth = truths.get(seed) ?? bruteForce(map, { maxStates: MAX_STATES });
        if (truths.size < 1000) truths.set(seed, truth);
        if (truth.verdict === 'too-big') continue;
        checked++;
        try {
          check(worldOf(map), truth, seed);
        } catch (error) {
          error.message = `Seed ${seed}: ${error.message}`;
          throw error;
        }
      }
      expect(checked).toBeGreaterThan(runs / 2);
    });
  }

  testEach('are judged exactly, whether or not all their states are listed', (world, truth) => {
    expectExactJudgement(judgeBySearch(world, budget()), truth);
    expectExactJudgement(judgeBySearch(world, budget(), { work: { ...SURVEY_WORK, ...NEVER_WHOLE } }), truth);
  });

  testEach('get only true soft-locks from sampling', (world, truth) => {
    const work = { ...SURVEY_WORK, ...NEVER_WHOLE, everyState: 0, sampling: 20_000 };
    const judgement = judgeBySearch(world, budget(), { work });
    expectTrueSoftLocks(judgement, truth);
    if (truth.fatal.length > 0) expect(judgement.open).toContain('soft-locks');
  });

  testEach('get the same answer for every target from each search alone', (world) => {
    const effort = new Effort(budget());
    const program = compile(world, effort);
    const survey = new Survey(program, effort, SURVEY_WORK);
    survey.run();
    const { state } = begin(world);
    if (state.status !== 'playing') return;
    const seeker = new Seeker(program, new Sightings(program).isWanted);
    const { machine, relaxation } = seeker;
    const root = machine.pack(state);
    const opening = new Survey(program, effort, SURVEY_WORK);
    opening.playOutset();
    for (const target of program.targets.keys()) {
      const isReached = survey.sightings.reached.has(target);
      const ways = [
        new Refinement(machine, target, 'first').decide(root, effort),
        new Refinement(machine, target, 'last').decide(root, effort),
        new BestFirst(machine, relaxation, root, { target, temper: { perCommand: 0, perSupply: 1 } }).run(effort),
      ];
      if (opening.sightings.isOpen(target)) expect(ways.map(Boolean)).toEqual([isReached, isReached, isReached]);
      if (isReached && opening.sightings.isOpen(target)) expect(seeker.mayReach(root, effort)(target)).toBe(true);
      for (const way of ways)
        if (way)
          replay(
            world,
            way.map(({ command }) => command),
          );
    }
  });

  testEach('get a shortest walkthrough, and a true bound when work is short', (world, truth) => {
    for (const work of [WALKTHROUGH_WORK, { ...WALKTHROUGH_WORK, ...NEVER_WHOLE }]) {
      const { verdict, commands, optimal } = solveBySearch(world, { budget: budget() }, work);
      expect([verdict, optimal ? commands.length : null]).toEqual([truth.verdict, truth.shortest]);
    }
    const hurried = { ...WALKTHROUGH_WORK, ...NEVER_WHOLE, shortening: 0, proof: 300 };
    const { commands, optimal, lowerBound } = solveBySearch(world, { budget: budget() }, hurried);
    expect(lowerBound).toBeLessThanOrEqual(truth.shortest ?? 0);
    if (optimal) expect(commands).toHaveLength(truth.shortest);
  });

  testEach('get the right verdict from the middle of a game', (world, truth, seed) => {
    const rng = createRng(seed);
    const { canWinFrom } = judgeBySearch(world, budget());
    const [{ state }, played] = [begin(world), []];
    while (played.length < 12 && legalCommands(world, state).length > 0 && truth.verdict !== 'sandbox') {
      played.push(rng.pick(legalCommands(world, state)));
      advance(world, state, played.at(-1));
      const { canWin } = truth.play(linesOf(world, played));
      expect(verdictBySearch(world, state, budget())).toBe(canWin ? 'winnable' : 'unwinnable');
      expect(solveBySearch(world, { from: state, budget: budget() }).verdict).toBe(canWin ? 'winnable' : 'unwinnable');
      expect(canWinFrom(state)).toBe(canWin);
    }
  });

  testEach('get a tour of as many rooms as a win can enter', (world, truth) => {
    if (truth.verdict !== 'winnable' || truth.states > 500) return;
    const roomsIn = (work) => {
      const { commands } = solveBySearch(world, { budget: budget(), cover: 'rooms' }, work);
      return truth.play(linesOf(world, commands)).state.visited.length;
    };
    const { mostRooms } = truth;
    expect(roomsIn(WALKTHROUGH_WORK)).toBe(mostRooms);
    expect(roomsIn({ ...WALKTHROUGH_WORK, ...NEVER_WHOLE })).toBeLessThanOrEqual(mostRooms);
  });
});
