// Inform 6 games, compiled and played in Frotz.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatCommand } from '../../src/engine/format-command.js';
import { buildWorld } from '../../src/model/build-world.js';
import { createRng } from '../../src/util/rng.js';
import { AWKWARD_NAMES, corridorOf } from '../support/awkward-maps.js';
import { mapkit, ROOT } from '../support/cli.js';
import { exported, playAtRandom, randomWordedMap, sightsIn, withOwnWords, wordsIn } from '../support/export-plays.js';
import { compile, outcomeOf } from '../support/frotz.js';
import { randomFullMap } from '../support/random-maps.js';

const SEEDS = Array.from({ length: Number(process.env.MAPKIT_RUNS ?? 40) }, (_, seed) => seed);
const PROBES = ['look', 'inventory', 'score'];

const compiled = async (map) => compile(await exported(map, 'inform6'));
const sample = (name) => JSON.parse(readFileSync(join(ROOT, 'maps', name), 'utf8'));
const listedIn = (text, pattern) => [...text.matchAll(pattern)].flatMap(([, list]) => list.split(', ')).sort();

/** The opening, and then the reply to each line. */
const repliesOf = (transcript) => transcript.split(/^>/m).map((reply) => reply.trim());

function plainMap(seed) {
  const map = randomFullMap(seed);
  for (const room of Object.values(map.rooms)) room.description = '';
  return withOwnWords(map, seed);
}

test.each([
  ...SEEDS.map((seed) => ['map', seed, randomWordedMap]),
  ...SEEDS.slice(0, SEEDS.length / 2).map((seed) => ['map of only locks and keys', seed, plainMap]),
])('%s %i plays as in mapkit, move by move', async (_, seed, mapOf) => {
  const map = mapOf(seed);
  const [world, rng, play] = [buildWorld(map), createRng(seed), await compiled(map)];
  for (let game = 0; game < 4; game++) {
    const moments = playAtRandom(world, rng, 40);
    const lines = moments.flatMap(({ command, room, state }) => [
      ...(command ? [formatCommand(world, room, command)] : []),
      ...(state.status === 'playing' ? PROBES : []),
    ]);
    const replies = repliesOf(play(lines));
    moments.forEach((moment, at) => {
      const [reply, look, inventory, score] = replies.slice(at * (PROBES.length + 1));
      const where = `after ${lines.filter((line) => !PROBES.includes(line)).slice(0, at)}`;
      expect([outcomeOf(reply), wordsIn(reply)], where).toEqual([moment.state.status, moment.said]);
      if (moment.state.status !== 'playing') return;
      expect(
        {
          onEntry: sightsIn(reply),
          description: sightsIn(look),
          exits: listedIn(look, /^(?:Exits|You can also): (.*)\.$/gm),
          listed: listedIn(look, /^(?:You see|[IO]n \w+): (.*)\.$/gm),
          inventory: [...world.items.keys()].filter((item) => inventory.split(/\W/).includes(item)).sort(),
          counters: listedIn(score, /^(.*: .*)\.$/gm),
        },
        where,
      ).toEqual({
        onEntry: moment.hasEntered ? [moment.description] : [],
        description: [moment.description],
        exits: moment.exits.toSorted(),
        listed: moment.listed,
        inventory: moment.inventory,
        counters: moment.counters.toSorted(),
      });
    });
  }
});

test('counters are exact over the whole range of the format', async () => {
  const rng = createRng(1);
  const [min, max] = [-1e9, 1e9];
  const edges = [1, 9999, 10_000, 32_768, 99_999_999, 1e8, 1e9];
  const amounts = [...edges, ...edges.map((edge) => rng.int(edge))].flatMap((amount) => [amount, -amount]);
  const exits = Object.fromEntries(
    amounts.map((amount, at) => [`add${at}`, { add: { n: amount }, message: 'Added.' }]),
  );
  const eachTurn = [
    { message: 'Now {n}.' },
    { when: { counters: { n: { atLeast: -10_001, atMost: 1e8 } } }, message: 'Within.' },
  ];
  const play = await compiled({ mapkit: 1, counters: { n: { min, max } }, eachTurn, rooms: { start: { exits } } });
  const picks = Array.from({ length: 400 }, () => rng.int(amounts.length));
  let value = 0;
  const expected = picks.map((at) => {
    value = Math.min(max, Math.max(min, value + amounts[at]));
    return `Added.\nNow ${value}.${value >= -10_001 && value <= 1e8 ? '\nWithin.' : ''}`;
  });
  expect(repliesOf(play(picks.map((at) => `add${at}`))).slice(1, picks.length + 1)).toEqual(expected);
});

describe('the ways of typing', () => {
  const cellar = {
    mapkit: 1,
    carryLimit: 2,
    rooms: { start: { items: ['key', 'pin', 'door', 'box'], exits: { knock: { message: 'Boom.' } } } },
    items: {
      key: { title: 'brass key', verbs: ['wield'], uses: [{ verb: 'unlock', on: 'door', message: 'Click.' }] },
      pin: {
        title: 'brass pin',
        uses: [
          { verb: 'bend', message: 'Bent.' },
          { verb: 'examine', message: 'Sharp.' },
        ],
      },
      door: { title: 'oak door', aliases: ['portal'], scenery: true, description: 'Oak.' },
      box: { holds: 'in', contents: ['gem'], description: 'Tin.' },
    },
  };

  test.each([
    [['unlock door with key'], 'Click.'],
    [['unlock the portal with the brass key'], 'Click.'],
    [['unlock door'], 'Click.'],
    [['use key'], 'Click.'],
    [['wield key at oak door'], 'Click.'],
    [['use key on box'], 'Nothing happens.'],
    [['use key on moon'], "You don't see that here."],
    [['bend pin on door'], 'Bent.'],
    [['x pin'], 'Sharp.'],
    [['bend key'], 'Nothing happens.'],
    [['bend brass'], 'That could mean more than one thing. Give more of its name.'],
    [['use pin'], 'There is more than one way to do that. Give the verb, and what it is done on or with.'],
    [['take pin', 'bend it'], 'Bent.'],
    [['knock', 'again', 'g'], 'Boom.'],
    [['x box'], 'Tin.\nIn box: gem.'],
    [['take gem from box'], 'Taken: gem.'],
    [['take key', 'take pin', 'take gem'], "You can't carry any more."],
    [['take all', 'drop all', 'inventory'], "You're carrying nothing."],
    [['take key', 'insert key into box', 'look in box'], 'Tin.\nIn box: brass key, gem.'],
    [['take key', 'put key on door'], "You can't put anything there."],
    [['take key', 'drop key', 'undo', 'take key'], 'You already have that.'],
    [['score'], 'This game keeps no score.'],
  ])('%j', async (lines, reply) => {
    expect(repliesOf((await compiled(cellar))(lines))[lines.length]).toBe(reply);
  });
});

test.each(['cloak.json', 'tidewaiter.json'])("solve's walkthrough wins %s, and only with its last line", (file) => {
  const play = compile(mapkit(['convert', `maps/${file}`, '--to', 'inform6']).stdout);
  const lines = mapkit(['solve', `maps/${file}`])
    .stdout.trimEnd()
    .split('\n');
  expect([outcomeOf(play(lines)), outcomeOf(play(lines.slice(0, -1)))]).toEqual(['won', 'playing']);
});

test('Cloak of Darkness is won with both points, and lost by blundering', async () => {
  const play = await compiled(sample('cloak.json'));
  expect(play(['w', 'hang cloak on peg', 'e', 's', 'read message'])).toMatch(/You win!.*score: 2/is);
  expect(play(['s', 'e', 'n', 'w', 'drop cloak', 'e', 's', 'x message'])).toMatch(/You lose.*score: 0/is);
});

test('any names compile, and text is shown as written', async () => {
  const text = 'A "b" ~c^ @@{n}1 \\{n} {m} é 東.';
  const map = corridorOf([...AWKWARD_NAMES, 'x'.repeat(3000)]);
  const counters = Object.fromEntries([...AWKWARD_NAMES, 'n'].map((name) => [name, { max: 7, start: 7, show: true }]));
  const uses = AWKWARD_NAMES.filter((name) => name.trim()).map((name) => ({
    verb: name,
    on: name,
    add: { [name]: 1 },
  }));
  const items = { note: { uses: [{ verb: 'read', message: text }, ...uses] } };
  const eachTurn = [{ message: `Then: ${text}` }];
  const play = await compiled({ ...map, drop: true, counters, items, eachTurn, inventory: ['note'] });
  const shown = text.replaceAll('{n}', '7');
  expect(repliesOf(play(['read note']))[1]).toBe(`${shown}\nThen: ${shown}`);
});
