import { expect, test } from 'vitest';
import { advance, begin, legalCommands } from '../../src/engine/reducer.js';
import { passesHangman } from '../../src/hangman/guesser/guesser.js';
import { buildWorld } from '../../src/model/build-world.js';
import { BotGame, isEmpty } from '../../src/simulate/bot-game.js';
import { BOTS } from '../../src/simulate/bots.js';
import { summariseDistribution } from '../../src/simulate/distribution.js';
import { tryHangmanDoors } from '../../src/simulate/hangman-doors.js';
import { DEFAULT_SIMULATION, simulate } from '../../src/simulate/simulate.js';
import { createRng } from '../../src/util/rng.js';
import { formatNumber } from '../../src/util/text.js';
import { folderWith, mapkit } from '../support/cli.js';
import { mapOf, worldOf } from '../support/maps.js';
import { fullWorld } from '../support/play.js';
import { randomFullMap } from '../support/random-maps.js';
import { randomRealMap } from '../support/real-maps.js';

const run = (world, options = {}) => simulate(world, { ...DEFAULT_SIMULATION, games: 20_000, ...options });

test('the random bot picks evenly among the commands that would be accepted', () => {
  // Half die at once. The rest have the key, and then leave by either ending alike.
  const { won, lost, stuck, winsByLength, visits } = run(worldOf(mapOf('start = key!', 'start > win', 'start > lose')));
  expect(won / 20_000).toBeCloseTo(1 / 4, 1.7);
  expect([won + lost, stuck]).toEqual([20_000, 0]);
  expect(winsByLength.get(3) / 20_000).toBeCloseTo(1 / 6, 1.7);
  expect(visits[0]).toBe(20_000 + visits[1]);
});

test('the explorer repeats nothing while something is untried, and forgets between games', () => {
  const world = worldOf(mapOf('start = a', 'start = b', 'start = c', 'start > win'));
  const { winsByLength } = run(world, { bot: 'explorer' });
  expect([...winsByLength.keys()].sort()).toEqual([1, 3, 5, 7]);
  for (const wins of winsByLength.values()) expect(wins / 20_000).toBeCloseTo(1 / 4, 1.7);
});

test.each(['random', 'explorer'])(
  'the %s bot takes and uses items, and passes only puzzles that have answers',
  (bot) => {
    const world = fullWorld({
      rooms: {
        start: {
          items: ['key'],
          exits: {
            in: { to: 'win', when: { flags: ['open'] }, puzzle: 'easy' },
            down: { to: 'pit', puzzle: 'missing' },
          },
        },
        win: { roomtype: 'win' },
        pit: { roomtype: 'lose' },
      },
      items: { key: { uses: [{ set: ['open'], consume: true }] } },
      puzzles: { easy: { kind: 'riddle', ask: '?', answers: ['!'] } },
    });
    const { won, winsByLength } = run(world, { bot, games: 100 });
    expect([won, [...winsByLength.keys()].sort()]).toEqual([100, [2, 3]]);
  },
);

test('a game is stuck when no command is left or the moves run out, but may be won by the last move', () => {
  expect(run(worldOf(mapOf('start > pit')), { games: 5, maxMoves: 1 })).toMatchObject({ stuck: 5, outOfMoves: 0 });
  expect(run(worldOf(mapOf('start = a')), { games: 5, maxMoves: 7 })).toMatchObject({
    stuck: 5,
    outOfMoves: 5,
    moves: 35,
  });
  expect(run(worldOf(mapOf('start > win')), { games: 5, maxMoves: 1 })).toMatchObject({ won: 5, stuck: 0 });
});

/** Most of them are rid of what lays items in new places, since only such maps keep track of crowded rooms. */
function randomTidyMap(seed) {
  const isKept = (key) => seed % 4 === 0 || !['place', 'drop', 'carryLimit'].includes(key);
  return JSON.parse(JSON.stringify(randomRealMap(seed), (key, value) => (isKept(key) ? value : undefined)));
}

test.each([
  ['random', randomFullMap],
  ['explorer', randomFullMap],
  ['random', randomTidyMap],
  ['explorer', randomTidyMap],
])('in crowded rooms, the %s bot picks as it would from a fresh list (%#)', (name, randomMap) => {
  const moves = { crowded: 0, other: 0 };
  for (let seed = 0; seed < Number(process.env.MAPKIT_RUNS ?? 150); seed++) {
    const map = { inventory: [], ...randomMap(seed) };
    for (const [at, room] of Object.values(map.rooms).entries()) {
      room.exits ??= {};
      // Shut exits crowd a room, and leave the bot to the commands that change something.
      if ((at + seed) % 3 > 0) for (let n = 0; n < 40; n++) room.exits[`shut${n}`] = { when: { flags: ['never'] } };
    }
    if (seed % 2 === 0) map.inventory.push(...Array.from({ length: 32 }, (_, n) => `pebble${n}`));
    const world = buildWorld(map);
    const [bot, twin] = [0, 1].map(() => BOTS[name](world, createRng(seed)));
    const [{ state }, { state: twinState }] = [begin(world), begin(world)];
    const game = new BotGame(world, state);
    for (let move = 0; move < 40; move++) {
      const [offer, rest] = [game.offer(), legalCommands(world, twinState)];
      expect(isEmpty(offer), `seed ${seed}`).toBe(rest.length === 0);
      if (rest.length === 0) break;
      moves[offer.listing ? 'crowded' : 'other']++;
      const command = bot.choose(state.room, offer);
      expect(command, `seed ${seed}`).toEqual(twin.choose(twinState.room, { listing: undefined, rest }));
      game.play(command);
      advance(world, twinState, command);
    }
  }
  expect(Math.min(moves.crowded, moves.other)).toBeGreaterThan(500);
});

test.each(['random', 'explorer'])('the %s bot drops things seldom, but often enough to pass a crawl', (bot) => {
  const crawl = { to: 'win', when: { not: { items: ['sack'] } } };
  const world = fullWorld({
    drop: true,
    inventory: ['sack'],
    rooms: { start: { exits: { crawl, pace: 'start' } }, win: { roomtype: 'win' } },
  });
  const { won, visits } = run(world, { bot, games: 500 });
  expect(won).toBe(500);
  expect(visits[0] / 500).toBeGreaterThan(8);
});

test('the explorer tells apart verbs, second nouns and the actions of the map', () => {
  const world = fullWorld({
    actions: { sing: { set: ['a'] }, dance: { set: ['b'] } },
    goal: { when: { flags: ['a', 'b', 'c', 'd', 'e'] } },
    rooms: { start: { items: ['bell', 'rope'] } },
    items: {
      rope: { fixed: true },
      bell: {
        fixed: true,
        uses: [
          { verb: 'ring', set: ['c'] },
          { verb: 'rub', set: ['d'] },
          { verb: 'rub', on: 'rope', set: ['e'] },
        ],
      },
    },
  });
  expect([...run(world, { bot: 'explorer', games: 50 }).winsByLength]).toEqual([[5, 50]]);
});

test('a loss by "lose" is counted where the player stood, and under what caused it', () => {
  const map = {
    mapkit: 1,
    counters: { air: { start: 2, max: 2 } },
    eachTurn: [{ add: { air: -1 } }, { when: { counters: { air: { atMost: 0 } } }, lose: true }],
    rooms: { start: { exits: { jump: { to: 'win', lose: true }, pace: 'start' } }, win: { roomtype: 'win' } },
  };
  const cwd = folderWith({ 'map.json': map });
  const { deaths, lostBy } = JSON.parse(mapkit(['simulate', 'map.json', '--format', 'json'], { cwd }).stdout);
  expect(deaths).toEqual({ start: 1000 });
  expect(Object.keys(lostBy)).toEqual(['/rooms/start/exits/jump', '/eachTurn/1']);
  expect(lostBy['/eachTurn/1'] / 1000).toBeCloseTo(1 / 4, 1);
  expect(mapkit(['simulate', 'map.json'], { cwd }).stdout).toMatch(/What kills them.*"\/eachTurn\/1"/s);
});

test('the spread has quartiles and round bins', () => {
  const spread = summariseDistribution(
    new Map([
      [41, 1],
      [3, 2],
      [12, 4],
      [20, 1],
    ]),
  );
  expect(spread).toMatchObject({ min: 3, lowerQuartile: 3, median: 12, upperQuartile: 12, max: 41, mean: 14.38 });
  expect(spread.histogram.map(({ from, games }) => `${from}:${games}`).join(' ')).toBe(
    '3:2 5:0 10:4 15:0 20:1 25:0 30:0 35:0 40:1',
  );
});

test('each hangman door gets the share of its phrases that the hangman bot finds', async () => {
  const phrases = ['the end of the road', 'zzxq jvk'];
  const world = fullWorld({
    rooms: { start: { exits: { a: { to: 'start', puzzle: 'kind' }, b: { to: 'start', puzzle: 'harsh' } } } },
    puzzles: { kind: { kind: 'hangman', phrases, misses: 26 }, harsh: { kind: 'hangman', phrases, misses: 4 } },
  });
  expect(phrases.map((phrase) => passesHangman(phrase, 4))).toEqual([true, false]);
  expect(await tryHangmanDoors(world, 0)).toEqual([
    { room: 'start', exit: 'a', puzzle: 'kind', misses: 26, rounds: 2, passed: 2 },
    { room: 'start', exit: 'b', puzzle: 'harsh', misses: 4, rounds: 2, passed: 1 },
  ]);
});

test('the command reports in text and JSON, the same for the same seed', () => {
  const map = mapOf('__proto__! > start', 'start > win', 'start > lose', 'start > pit', 'attic');
  map.start.exits.up = '__proto__';
  const cwd = folderWith({ 'map.json': map });
  const json = (seed) => mapkit(['simulate', 'map.json', '--format', 'json', '--seed', seed], { cwd }).stdout;
  const first = json('1');
  const { games, won, lost, stuck, visits, deaths, deadEnds, seldomSeen } = JSON.parse(first);
  expect([games, won + lost + stuck]).toEqual([1000, 1000]);
  expect(Object.keys(visits)).toEqual(['__proto__', 'start', 'win', 'lose', 'pit', 'attic']);
  expect([deaths, deadEnds, seldomSeen.attic]).toEqual([{ lose: lost }, { pit: stuck }, 0]);
  expect(json('1')).toBe(first);
  expect(JSON.parse(json('2')).visits).not.toEqual(visits);
  expect(mapkit(['simulate', 'map.json'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /won.*Moves to win: median 3.*#{30}.*Where players die.*"lose".*Seldom seen.*"attic"/s,
    ),
  });
});

test('render --heat draws the visits that simulate counts', () => {
  const cwd = folderWith({ 'map.json': mapOf('start = key!', 'start > win') });
  const { visits } = JSON.parse(mapkit(['simulate', 'map.json', '--format', 'json'], { cwd }).stdout);
  const { stdout } = mapkit(['render', 'map.json', '--heat', '--format', 'dot'], { cwd });
  for (const count of Object.values(visits)) expect(stdout).toContain(`${formatNumber(count)} visits`);
  expect(mapkit(['render', 'map.json', '--heat'], { cwd })).toMatchObject({ status: 2, stdout: '' });
});
