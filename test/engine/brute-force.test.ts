// The engine and the planner share one lowering, so a mistake in it would fool both. The brute force shares nothing.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin, legalCommands, step } from '../../src/engine/reducer.js';
import { referenceGame } from '../support/brute-force.js';
import { worldOf } from '../support/maps.js';
import { classicMaps } from '../support/random-classic.js';
import { randomFullMap, randomGoalMap } from '../support/random-maps.js';

const MAX_STATES = 150;

const nameOf = (command) => (command.verb === 'go' ? command.exit : `${command.verb} ${command.item}`);

function describeState(world, { room, status, carried, gone, flags, visited }) {
  return {
    room: world.roomIds[room],
    status,
    carried: [...carried].sort(),
    gone: [...gone].sort(),
    flags: [...flags].sort(),
    visited: world.roomIds.filter((_, index) => visited[index] === 1).sort(),
  };
}

const textOf = ({ room, status, carried, gone, flags, visited }) =>
  JSON.stringify([room, status, carried, gone, flags, visited]);

/** Tries every command, accepted or not, in the nearest states. Counts what it saw in `seen`. */
function compare(map, seen) {
  const world = worldOf(map);
  const reference = referenceGame(map);
  const itemCommands = [...world.items.keys()].flatMap((item) => ['take', 'use'].map((verb) => ({ verb, item })));
  const queue = [[begin(world).state, reference.first]];
  const known = new Set();
  expect(describeState(world, queue[0][0])).toEqual(reference.first);
  for (const [state, expected] of queue) {
    const moves = new Map(reference.movesFrom(expected));
    expect(legalCommands(world, state).map(nameOf).sort().join()).toBe([...moves.keys()].sort().join());
    const exits = world.room(state.room).exits.map(({ name }) => ({ verb: 'go', exit: name }));
    for (const command of [...exits, ...itemCommands]) {
      const next = step(world, state, command);
      const wanted = moves.get(nameOf(command));
      const text = textOf(wanted ?? expected);
      const got = textOf(describeState(world, next.state));
      const isRefused = next.events[0]?.type === 'refused';
      if (got !== text || isRefused !== (wanted === undefined)) {
        expect.fail(`"${nameOf(command)}" in ${textOf(expected)} gave ${got}, not ${text}: ${JSON.stringify(map)}`);
      }
      for (const { type, reason, by } of next.events) seen.add([type, reason ?? by ?? []].flat().join(' '));
      if (wanted && !known.has(text) && known.add(text).size < MAX_STATES) queue.push([next.state, wanted]);
    }
  }
}

test('every command of a random full map does in the engine what it does in the brute force', () => {
  const seen = new Set();
  for (let seed = 1; seed <= 300; seed++)
    for (const map of [randomFullMap(seed), randomGoalMap(seed)]) compare(map, seen);
  const refusals = ['blocked', 'not-ready', 'not-here', 'fixed', 'no-effect', 'game-over'];
  const endings = ['won room', 'won goal', 'lost room', 'lost hazard'];
  expect([...seen]).toEqual(expect.arrayContaining([...refusals.map((reason) => `refused ${reason}`), ...endings]));
});

test('and so does every exit of a random classic map', () => {
  const seen = new Set();
  for (const map of fc.sample(classicMaps({ dangling: true }), { seed: 1, numRuns: 200 })) compare(map, seen);
  expect([...seen]).toEqual(expect.arrayContaining(['refused undefined-room', 'refused not-ready', 'won room']));
});
