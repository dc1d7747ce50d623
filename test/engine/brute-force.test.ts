// The engine and the planner share one lowering, so a mistake in it would fool both. The brute force shares nothing.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { respond, startGame } from '../../src/engine/dialogue.js';
import { commandsOnOffer } from '../../src/engine/offers.js';
import { begin, legalCommands, step } from '../../src/engine/reducer.js';
import { replay } from '../../src/engine/replay.js';
import { restore, takeSnapshot } from '../../src/engine/snapshot.js';
import { referenceGame } from '../support/brute-force.js';
import { worldOf } from '../support/maps.js';
import { classicMaps } from '../support/random-classic.js';
import { randomFullMap, randomGoalMap } from '../support/random-maps.js';
import { REAL_STYLES, randomRealMap } from '../support/real-maps.js';

const MAX_STATES = 150;
const REAL_RUNS = Number(process.env.MAPKIT_RUNS ?? 20);

function nameOf(world, { verb, exit, item, word, on, holder }) {
  if (verb === 'go') return exit;
  if (verb === 'put') return `put ${item} ${world.items.get(holder).holds ?? 'in'} ${holder}`;
  return `${word ?? verb} ${item}${on === undefined ? '' : ` on ${on}`}`;
}

function describeState(world, { room, status, carried, gone, flags, visited, placed, counters }) {
  return {
    room: world.roomIds[room],
    status,
    carried: [...carried].sort(),
    gone: [...gone].sort(),
    flags: [...flags].sort(),
    visited: world.roomIds.filter((_, index) => visited[index] === 1).sort(),
    placed: Object.fromEntries([...placed].map(([item, place]) => [item, world.roomIds[place] ?? place])),
    counters: Object.fromEntries(world.counters.map(({ id }, at) => [id, counters[at]])),
  };
}

const sorted = (table) => Object.entries(table).sort();
const textOf = ({ room, status, carried, gone, flags, visited, placed, counters }) =>
  JSON.stringify([room, status, carried, gone, flags, visited, sorted(placed), sorted(counters)]);

/** Each verb of each item, with each of its second nouns and with none. */
function itemCommandsOf(world) {
  const items = [...world.items.values()];
  const holders = items.filter(({ holds }, at) => holds || (world.canDrop && at === 0));
  return items.flatMap(({ id: item, uses }) => {
    const seconds = [...new Set([undefined, ...uses.map(({ on }) => on)])];
    const words = [...new Set(['use', ...uses.flatMap(({ verbs }) => verbs)])];
    return [
      { verb: 'take', item },
      { verb: 'drop', item },
      ...holders.map(({ id: holder }) => ({ verb: 'put', item, holder })),
      ...words.flatMap((word) => seconds.map((on) => ({ verb: 'use', item, word, on }))),
    ];
  });
}

/** Tries every command, accepted or not, in the nearest states. Counts what it saw in `seen`. */
function compare(map, seen, { maxStates = MAX_STATES, inspect = () => {} } = {}) {
  const world = worldOf(map);
  const reference = referenceGame(map);
  const itemCommands = itemCommandsOf(world);
  const queue = [[begin(world).state, reference.first]];
  const known = new Set();
  expect(describeState(world, queue[0][0])).toEqual(reference.first);
  for (const [state, expected] of queue) {
    const moves = new Map(reference.movesFrom(expected));
    const legal = legalCommands(world, state).map((command) => moves.get(nameOf(world, command)));
    expect(new Set(legal.map(textOf))).toEqual(new Set([...moves.values()].map(textOf)));
    inspect(world, state, moves);
    const exits = [...world.room(state.room).exits, ...world.actions].map(({ name }) => ({ verb: 'go', exit: name }));
    for (const command of [...exits, ...itemCommands]) {
      const next = step(world, state, command);
      const name = nameOf(world, command);
      const wanted = moves.get(name);
      const text = textOf(wanted ?? expected);
      const got = textOf(describeState(world, next.state));
      const isRefused = next.events[0]?.type === 'refused';
      if (got !== text || isRefused !== (wanted === undefined)) {
        expect.fail(`"${name}" in ${textOf(expected)} gave ${got}, not ${text}: ${JSON.stringify(map)}`);
      }
      for (const { type, reason, by } of next.events) seen.add([type, reason ?? by ?? []].flat().join(' '));
      if (wanted && !known.has(text) && known.add(text).size < maxStates) queue.push([next.state, wanted]);
    }
  }
}

/** The same moves as a player makes them: typed, printed in a walkthrough, picked from the offers, and saved. */
function inspectDialogue(world, state, moves) {
  const puzzles = new Map([...world.puzzles.keys()].map((id) => [id, { solved: true, marks: [], score: [] }]));
  const game = { ...startGame(world).game, state, puzzles, pending: undefined };
  const typing = (line) => textOf(describeState(world, respond(world, game, line).game.state));
  for (const [name, next] of moves) expect(typing(name), name).toBe(textOf(next));
  for (const command of legalCommands(world, state)) {
    const [line] = replay(world, [command], state).lines;
    expect(textOf(moves.get(line)), line).toBe(textOf(moves.get(nameOf(world, command))));
  }
  for (const { command, line } of commandsOnOffer(world, state)) {
    expect(typing(line), line).toBe(textOf(describeState(world, step(world, state, command).state)));
  }
  expect(restore(world, JSON.parse(JSON.stringify(takeSnapshot(world, game)))).state).toEqual(state);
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

test('and every command of a map with counters, holders, verbs and events, also as it is typed', {
  timeout: 6000 * REAL_RUNS,
}, () => {
  const seen = new Set();
  for (const style of REAL_STYLES) {
    for (let seed = 1; seed <= REAL_RUNS; seed++) {
      compare(randomRealMap(seed, style), seen, { maxStates: 40, inspect: inspectDialogue });
    }
  }
  const refusals = ['hands-full', 'no-dropping', 'not-carried', 'other-not-here', 'not-a-holder', 'holder-shut'];
  const met = [...refusals.map((reason) => `refused ${reason}`), 'dropped', 'given', 'lost effect'];
  expect([...seen]).toEqual(expect.arrayContaining(met));
});
