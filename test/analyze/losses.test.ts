import { expect, test } from 'vitest';
import { judge } from '../../src/analyze/index.js';
import { Quota } from '../../src/analyze/planner/quota.js';
import { findLoss } from '../../src/analyze/reasons/loss.js';
import { taskOf } from '../../src/analyze/reasons/lost-step.js';
import { branchOf, legalCommands, step } from '../../src/engine/reducer.js';
import { replay } from '../../src/engine/replay.js';
import { exitPath } from '../../src/model/paths.js';
import { whyStuck } from '../../src/service/why-stuck.js';
import { createBudget } from '../../src/util/budget.js';
import { wordLoss } from '../../src/validate/explain/losses.js';
import { checked } from '../support/convert.js';
import { randomEventMap } from '../support/event-maps.js';
import { randomGame, textOfGame } from '../support/ifm-games.js';
import { lookAlikeKeys } from '../support/item-maps.js';
import { worldOf } from '../support/maps.js';
import { randomFullMap } from '../support/random-maps.js';
import { randomRealMap } from '../support/real-maps.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 90);
const MAX_STATES = 1500;

const keyOf = ({ room, carried, gone, flags, placed, visited, counters }) =>
  JSON.stringify([
    room,
    ...[carried, gone, flags, placed].map((each) => [...each].sort()),
    [...visited],
    [...counters],
  ]);

function isPlayed(world, action, state, command) {
  const wanted = action.command;
  if (command.verb !== wanted.verb) return false;
  if (command.verb === 'take') return command.item === wanted.item;
  if (command.verb !== 'go')
    return command.item === wanted.item && command.on === wanted.on && (action.room < 0 || action.room === state.room);
  const { exit } = branchOf(world, state, command);
  const task = taskOf(world, action);
  if (task !== undefined) return world.terms.taskAt(exitPath(world, state.room, exit)) === task;
  return action.mapAction ? exit === action.mapAction : exit.index === action.exit;
}

/** Whether any play from a state does the step, by listing every state. Undefined if they are too many. */
function canDo(world, from, action) {
  const states = new Map([[keyOf(from), from]]);
  for (const state of states.values()) {
    if (states.size > MAX_STATES) return undefined;
    for (const command of legalCommands(world, state)) {
      if (isPlayed(world, action, state, command)) return true;
      const next = step(world, state, command).state;
      if (next.status === 'playing' && !states.has(keyOf(next))) states.set(keyOf(next), next);
    }
  }
  return false;
}

function fatalMovesOf(world) {
  const { kind, softLocks, problem } = judge(world, createBudget(60), new Set(['soft-locks']));
  if (kind !== 'items') return kind === 'states' ? softLocks : [];
  return softLocks.map(({ action, route, rooms }) => {
    const commands = route(rooms[0]);
    return {
      before: replay(world, commands.slice(0, -1)).state,
      after: replay(world, commands).state,
      planned: { problem, fatal: action },
    };
  });
}

test.each([
  ['items', RUNS * 2, (seed) => worldOf(randomFullMap(seed))],
  ['events', RUNS, (seed) => worldOf(randomEventMap(seed))],
  ['counters and drops', RUNS, (seed) => worldOf(randomRealMap(seed))],
  ['tasks', RUNS, async (seed) => (await checked(textOfGame(randomGame(seed)), 'a.ifm')).world],
])(
  'with %s, the step that is named cannot be done after the fatal move, and one that wins need could before',
  async (_, runs, worldFor) => {
    let confirmed = 0;
    for (let seed = 1; seed <= runs; seed++) {
      const world = await worldFor(seed);
      for (const move of fatalMovesOf(world).slice(0, 4)) {
        const loss = findLoss(world, { ...move, quota: new Quota(createBudget(60)) });
        expect(loss, `seed ${seed}`).toBeDefined();
        const { action } = loss.step;
        const said = `seed ${seed}: ${wordLoss(loss)}`;
        expect(said).not.toMatch(/undefined|""/);
        if (loss.isPartly || !action.command || action.event || /unknown|set-back/.test(loss.hindrance.kind)) continue;
        const isPossible = canDo(world, move.after, action);
        expect.soft(isPossible, said).not.toBe(true);
        if (loss.isLandmark) expect.soft(canDo(world, move.before, action), said).not.toBe(false);
        if (isPossible === false) confirmed++;
      }
    }
    expect(confirmed).toBeGreaterThan(runs / 20);
  },
  600_000,
);

const START = 'room "Hall" tag Hall; item "coin" tag coin;';

test.each([
  [
    'an item is spent',
    `${START} task "buy beer" need coin lose it; task "pay troll" need coin finish;`,
    'Task "buy beer" can make the game unwinnable: task "pay troll" can no longer be done, because it needs "coin", which is gone for good. Winning needs that task.',
    'Add an "after" or "need" that asks for task "pay troll" first.',
  ],
  [
    'an item is left behind',
    `${START} room "Pit" dir s oneway; task "pay troll" need coin finish;`,
    'Exit "south" of "Hall" can make the game unwinnable: "coin" can no longer be taken, because no way leads to "Hall" any more. Task "pay troll" needs "coin".',
    'Add a way back, or an "after" or "need" that asks for "coin" first.',
  ],
  [
    'a task shuts a way',
    `${START} task "blast" tag blast; room "Mine" dir s before blast; task "grab flag";`,
    'Task "blast" can make the game unwinnable: exit "south" of "Hall" can no longer be taken, because it is possible only before task "blast". That step is on the way to task "grab flag".',
    'Add an "after" or "need" that asks for task "grab flag" first.',
  ],
  [
    'a sequence cannot be finished',
    `${START} task "light fuse"; room "Bunker" dir s need coin; task "duck" follow last finish;`,
    'Task "light fuse" can make the game unwinnable: task "duck" has to come next but cannot be done, because the way to "Bunker" is shut: exit "south" of "Hall" needs "coin", which is out of reach.',
    'Remove the "follow" of task "duck", or add a "need" or "after" so that nothing can then hinder it.',
  ],
])('where %s, the finding and the tester name the task', async (_, text, message, help) => {
  const { report, world } = await checked(text, 'a.ifm');
  expect(report.diagnostics).toMatchObject([{ rule: 'soft-lock', message, help }]);
  const [{ before, after }] = fatalMovesOf(world);
  const reason = message.split('unwinnable: ')[1].toLowerCase();
  for (const earlier of [before, after])
    expect(whyStuck(world, after, earlier, createBudget(60)).toLowerCase()).toBe(reason);
});

test('a key that is used up where it lies is missed at its door', async () => {
  const { report } = await checked(JSON.stringify(lookAlikeKeys(3, 3, false)), 'a.json');
  const { message } = report.diagnostics.find(({ rule }) => rule === 'soft-lock');
  expect(message).toMatch(/using "key1" in "hall\d" is no longer possible, because it needs "key1", which is gone/);
});
