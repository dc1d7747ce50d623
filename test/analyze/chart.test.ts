import { describe, expect, test } from 'vitest';
import { findChoices } from '../../src/analyze/chart/choices.js';
import { chartPuzzles } from '../../src/analyze/chart/index.js';
import { transitionKey } from '../../src/analyze/chart/keys.js';
import { findOrderings } from '../../src/analyze/chart/orderings.js';
import { plannerForSteps } from '../../src/analyze/chart/planned.js';
import { measureChart } from '../../src/analyze/chart/shape.js';
import { findSteps } from '../../src/analyze/chart/steps.js';
import { Trials } from '../../src/analyze/chart/trials.js';
import { judge, solve } from '../../src/analyze/index.js';
import { compileAfresh } from '../../src/analyze/state-search/compile.js';
import { Effort } from '../../src/analyze/state-search/effort.js';
import { begin, branchOf, legalCommands, step as play } from '../../src/engine/reducer.js';
import { createBudget } from '../../src/util/budget.js';
import { randomEventMap } from '../support/event-maps.js';
import { worldOf } from '../support/maps.js';
import { randomFullMap, randomGoalMap } from '../support/random-maps.js';
import { randomRealMap } from '../support/real-maps.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 24);
const MAX_STATES = 1500;
const budget = () => createBudget(1000);

/** Every state by the engine, each with its moves and the steps that they do. Undefined if there are too many. */
function listStates(world, steps) {
  const keyOf = ({ room, status, visited, carried, gone, flags, placed, counters }) =>
    JSON.stringify([
      room,
      status,
      [...visited],
      [...counters],
      ...[carried, gone, flags, placed].map((set) => [...set].sort()),
    ]);
  const nodes = new Map([[keyOf(begin(world).state), { state: begin(world).state, moves: [] }]]);
  for (const { state, moves } of nodes.values()) {
    for (const command of legalCommands(world, state)) {
      const branch = branchOf(world, state, command);
      const { state: next, events } = play(world, state, command);
      const tries = [...steps.keys()].filter((at) =>
        steps[at].transitions.some(
          (each) => each.room === state.room && transitionKey(each) === transitionKey({ command, branch }),
        ),
      );
      const isIn = next.room === branch.to && events.some(({ type }) => type === 'entered');
      const hasGotIn = isIn && !events.some(({ type, by }) => type === 'lost' && by === 'hazard');
      const does = tries.filter((at) => steps[at].kind !== 'visit' || hasGotIn);
      if (!nodes.has(keyOf(next))) nodes.set(keyOf(next), { state: next, moves: [] });
      moves.push({ does: next.status === 'won' ? [...does, steps.length] : does, node: nodes.get(keyOf(next)) });
    }
    if (nodes.size > MAX_STATES) return undefined;
  }
  return nodes.values().next().value;
}

function doneWithout(first, banned) {
  const [nodes, done] = [new Set([first]), new Set()];
  for (const { moves } of nodes) {
    for (const { does, node } of moves) {
      const stop = does.findIndex((step) => banned.includes(step));
      for (const step of stop === -1 ? does : does.slice(0, stop)) done.add(step);
      if (stop === -1) nodes.add(node);
    }
  }
  return done;
}

describe.each(Object.entries({ randomRealMap, randomFullMap, randomGoalMap, randomEventMap }))('%s', (_name, mapOf) => {
  test.each([true, false])('the orderings are those of brute force (with the planner: %s)', (hasPlanner) => {
    let arrows = 0;
    for (let seed = 0; seed < RUNS; seed++) {
      const world = worldOf(mapOf(seed));
      if (begin(world).state.status !== 'playing') continue;
      const effort = new Effort(budget());
      const program = compileAfresh(world, effort);
      const steps = findSteps(program);
      const first = listStates(world, steps);
      if (!first) continue;
      const trials = new Trials(program, steps, effort, hasPlanner ? plannerForSteps(world, budget()) : undefined);
      const orderings = findOrderings(trials, effort);
      const doable = doneWithout(first, []);
      expect({ seed, open: orderings.open, steps: new Set(orderings.steps) }).toEqual({ seed, open: 0, steps: doable });
      for (const [step, dependants] of orderings.dependants) {
        const done = doneWithout(first, [step]);
        const needing = orderings.steps.filter((each) => each !== step && !done.has(each));
        expect({ seed, step, dependants }).toEqual({ seed, step, dependants: new Set(needing) });
        expect([seed, orderings.optional.has(step)]).toEqual([seed, done.has(trials.win)]);
        arrows += dependants.size;
      }
      for (const choice of findChoices(trials, orderings)) {
        expect([seed, doneWithout(first, choice.among).has(choice.for)]).toEqual([seed, false]);
        for (const step of choice.among)
          expect([seed, doneWithout(first, [step]).has(choice.for)]).toEqual([seed, true]);
      }
    }
    expect(arrows).toBeGreaterThan(RUNS / 8);
  });
});

function chartOf(map) {
  const world = worldOf({ mapkit: 1, ...map });
  const chart = chartPuzzles(world, { budget: budget(), judgement: judge(world, budget()) });
  const labels = (steps) => steps.map((step) => chart.steps[step].label).sort();
  return {
    arrows: chart.arrows.map((arrow) => arrow.map((step) => chart.steps[step].label).join(' > ')).sort(),
    marked: (mark) => labels([...chart.steps.keys()].filter((step) => chart.steps[step][mark])),
    choices: chart.choices.map((choice) => [labels(choice.among), chart.steps[choice.for].label]),
    shape: measureChart(chart, solve(world, { budget: budget() }).commands),
  };
}

const needing = (to, ...items) => ({ to, when: { items } });
const win = { roomtype: 'win' };

test('arrows that others imply are left out, and so are trinkets and the way back through a door', () => {
  const { arrows, shape } = chartOf({
    rooms: {
      start: {
        items: ['key', 'lamp', 'pebble'],
        exits: { north: needing('vault', 'key'), down: needing('win', 'gem', 'lamp', 'key') },
      },
      vault: { items: ['gem'], exits: { south: needing('start', 'key') } },
      win,
    },
  });
  expect(arrows).toEqual([
    'go down to win > win',
    'go north to vault > take gem',
    'take gem > go down to win',
    'take key > go north to vault',
    'take lamp > go down to win',
  ]);
  expect(shape).toMatchObject({ steps: 6, longestChain: 5 });
  expect([shape.open[0], shape.open.at(-1)]).toEqual([2, 1]);
});

test('optional, alternative and fatal steps are marked', () => {
  const { choices, marked } = chartOf({
    rooms: { start: { items: ['key', 'bar'], exits: { out: { to: 'win', when: { flags: ['open'] } } } }, win },
    items: {
      key: { uses: [{ verb: 'turn', when: { items: ['key'] }, set: ['open'] }] },
      bar: {
        uses: [
          { verb: 'heave', when: { items: ['bar'] }, set: ['open'] },
          { verb: 'swing', remove: ['key', 'bar'] },
        ],
      },
    },
  });
  expect(choices).toEqual([[['heave bar', 'turn key'], 'win']]);
  expect(marked('isFatal')).toEqual(['swing bar']);
  expect(marked('isOptional')).toEqual(['heave bar', 'swing bar', 'take bar', 'take key', 'turn key']);
});

test('any three of five are five alternatives', () => {
  const gems = ['a', 'b', 'c', 'd', 'e'];
  const goal = { when: { atLeast: { count: 3, of: gems.map((gem) => ({ items: [gem] })) } } };
  expect(chartOf({ goal, rooms: { start: { items: gems } } }).choices).toEqual([
    [gems.map((gem) => `take ${gem}`), 'win'],
  ]);
});

test('an ordering that only a count forces is found', () => {
  const { arrows } = chartOf({
    counters: { coins: { max: 9 } },
    goal: { when: { counters: { coins: { atLeast: 2 } } } },
    rooms: {
      start: {
        exits: Object.fromEntries(
          ['beg', 'dig'].map((job) => [job, { when: { not: { flags: [job] } }, set: [job], add: { coins: 1 } }]),
        ),
      },
    },
  });
  expect(arrows).toEqual(['beg > win', 'dig > win']);
});

test('an item that must first be moved is taken where it then lies', () => {
  const world = worldOf({
    mapkit: 1,
    goal: { when: { items: ['kite'] } },
    rooms: { start: { exits: { shake: { place: { kite: 'start' } } } }, tree: { items: ['kite'] } },
  });
  const { steps } = chartPuzzles(world, { budget: budget() });
  expect(steps.find(({ label }) => label === 'take kite').room).toBe(world.indexOf('start'));
});
