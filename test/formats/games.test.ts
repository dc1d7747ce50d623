// The Twee and Inform 7 games of maps whose play both can hold, played move by move beside the engine.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/analyze/index.js';
import { NOT_READY } from '../../src/engine/narrate.js';
import { advance, begin, legalCommands, refusalOf } from '../../src/engine/reducer.js';
import { holds } from '../../src/engine/state.js';
import { descriptionOf, visibleExits, visibleItems } from '../../src/engine/view.js';
import { entryRule } from '../../src/semantics/turn-rules.js';
import { createBudget } from '../../src/util/budget.js';
import { createRng } from '../../src/util/rng.js';
import { corridorOf } from '../support/awkward-maps.js';
import { ROOT } from '../support/cli.js';
import { checked, converted } from '../support/convert.js';
import { loadInform7 } from '../support/inform7/story.js';
import { randomFullMap, randomGoalMap, withWords } from '../support/random-maps.js';
import { loadSugarCube } from '../support/sugarcube.js';

const MAPS = join(ROOT, 'maps');
const SEEDS = Array.from({ length: Number(process.env.MAPKIT_RUNS ?? 100) }, (_, seed) => seed);
const MAX_MOVES = 30;

const sample = (file) => readFileSync(join(MAPS, file), 'utf8');
// The others are played in counters-and-events.test.ts.
const SAMPLES = readdirSync(MAPS).filter((file) => file.endsWith('.json') && !/^(cloak|tidewaiter)\./.test(file));
const go = (exit) => ({ verb: 'go', exit });
const titlesOf = (world, ids) => [...ids].map((id) => world.items.get(id).title).sort();
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found).sort();

function labelOf(world, { verb, exit, item }) {
  if (verb === 'go') return exit;
  const { title, verbs, fixed } = world.items.get(item);
  return `${verb === 'use' ? (verbs[0] ?? verb) : fixed ? 'look at' : verb} ${title}`;
}

/** Each starts a game. Its `play` gives the reply to a command, or nothing if the game has no way to give it. */
const PLAYERS = {
  twee: {
    load: loadSugarCube,
    start: (story, world) => ({
      opening: story.text(),
      play(command) {
        const label = labelOf(world, command);
        if (!story.links().some((link) => link.label === label && !link.isBroken)) return undefined;
        story.click(label);
        return story.text();
      },
      status: () => ({ 'You win!': 'won', 'You lose.': 'lost' })[story.text().split('\n').at(-1)] ?? 'playing',
      look: () => story.text(),
      inventory: () => captures(story.text(), /^You have: (.*)$/gm),
      offers: () => story.links().map(({ label }) => label),
    }),
    offersOf(world, state) {
      if (state.status !== 'playing') return [];
      const isOffered = (use) =>
        [undefined, 'not-ready', 'undefined-room'].includes(refusalOf(world, state, use)?.reason);
      const commands = [
        ...visibleExits(world, state).map(({ name }) => go(name)),
        ...visibleItems(world, state).map((item) => ({ verb: 'take', item })),
        ...[...world.items.keys()].map((item) => ({ verb: 'use', item })).filter(isOffered),
      ];
      const described = [...state.carried].filter((item) => world.items.get(item).description);
      return [...commands.map((command) => labelOf(world, command)), ...titlesOf(world, described)];
    },
  },
  inform7: {
    load: loadInform7,
    start: (story) => ({
      opening: story.opening,
      play: ({ verb, exit, item }) => story.type(verb === 'go' ? exit : `${verb} ${item}`),
      status() {
        const { saying, isFinal } = story.ending() ?? {};
        return saying
          ? { 'true You have won': 'won', 'false You have lost': 'lost' }[`${isFinal} ${saying}`]
          : 'playing';
      },
      look: () => story.type('look'),
      inventory: () => story.inventory().sort(),
      offers: (sight) => [
        ...(story.ending() ? [] : captures(sight, /^You can see (.*) here\.$/gm)),
        ...captures(sight, /^(Exits: .*)\.$/gm),
      ],
    }),
    offersOf(world, state) {
      if (state.status !== 'playing') return [];
      const exits = visibleExits(world, state).map(({ name }) => name.toLowerCase());
      return [
        ...titlesOf(world, visibleItems(world, state)),
        ...(exits.length > 0 ? [`Exits: ${exits.join(', ')}`] : []),
      ];
    },
  },
};

/** All that a map can say in answer to a command. */
function messagesOf(text) {
  const messages = new Set([NOT_READY]);
  JSON.parse(text, (key, value) => {
    if (['intro', 'message', 'blocked'].includes(key) && typeof value === 'string') messages.add(value);
    return value;
  });
  return [...messages];
}

function randomCommand(world, state, rng) {
  const legal = legalCommands(world, state);
  const any = [
    ...world.room(state.room).exits.map(({ name }) => go(name)),
    ...[...world.items.keys()].flatMap((item) => ['take', 'use'].map((verb) => ({ verb, item }))),
  ];
  const choices = legal.length > 0 && rng.float() < 0.7 ? legal : any;
  return choices.length > 0 ? rng.pick(choices) : undefined;
}

/** Ways to play a map in both the engine and the exported game. Each gives the status at the end. */
async function tableFor(target, map) {
  const text = typeof map === 'string' ? map : JSON.stringify(map);
  const { world } = await checked(text, 'map.json', { folder: MAPS });
  const { load, start, offersOf } = PLAYERS[target];
  const newStory = load((await converted(text, target, { folder: MAPS })).text);
  const messages = messagesOf(text);
  const messagesIn = (words) => messages.filter((message) => words.includes(message));

  function playGame(next) {
    const story = newStory();
    const game = start(story, world);
    const { state, events: first } = begin(world);
    const moves = [];

    function compare(reply, events) {
      const { title, type, hazard } = world.room(state.room);
      const isPlaying = state.status === 'playing';
      const words = events.map(({ message, reason }) => (reason === 'not-ready' ? NOT_READY : message));
      const description = descriptionOf(world, state);
      const isDescribed = isPlaying || events.some((event) => event.type === 'entered');
      const sight = isPlaying ? game.look() : reply;
      const isFalseVictory =
        type === 'win' && hazard?.message && !holds(state, entryRule(world, state.room).hazard.unless);
      expect(
        {
          room: story.heading(),
          status: game.status(),
          offers: game.offers(sight).sort(),
          inventory: isPlaying && game.inventory(),
          said: reply !== undefined && messagesIn(reply),
          described: isDescribed && sight.includes(description),
        },
        `after ${JSON.stringify(moves)}`,
      ).toEqual({
        room: title,
        status: state.status,
        offers: offersOf(world, state).sort(),
        inventory: isPlaying && titlesOf(world, state.carried),
        said: reply !== undefined && messagesIn(words.join('\n')),
        described: isDescribed && !(isFalseVictory && description),
      });
    }

    compare(game.opening, [{ message: world.intro }, ...first]);
    while (state.status === 'playing') {
      const command = next(state, moves.length);
      if (!command) break;
      moves.push(command);
      compare(game.play(command), advance(world, state, command));
    }
    return state.status;
  }

  const playAll = (commands) => playGame((_, at) => commands[at]);
  return {
    playAll,
    playSolution: () => playAll(solve(world, { budget: createBudget(100) }).commands),
    playAtRandom: (rng) => playGame((state, at) => at < MAX_MOVES && randomCommand(world, state, rng)),
  };
}

describe.each(Object.keys(PLAYERS))('%s', (target) => {
  test.each(SAMPLES)('%s is won by its walkthrough, and plays as in mapkit', async (file) => {
    const { playSolution, playAtRandom } = await tableFor(target, sample(file));
    expect(playSolution()).toBe('won');
    for (const seed of [1, 2, 3]) playAtRandom(createRng(seed));
  });

  test('random maps play as in mapkit', async () => {
    const statuses = new Set();
    for (const seed of SEEDS) {
      const map = withWords(seed % 4 === 0 ? randomGoalMap(seed) : randomFullMap(seed), seed);
      const { playSolution, playAtRandom } = await tableFor(target, map);
      const rng = createRng(seed);
      try {
        statuses.add(playSolution()).add(playAtRandom(rng)).add(playAtRandom(rng));
      } catch (error) {
        throw Object.assign(error, { message: `seed ${seed}, ${error.message}` });
      }
    }
    expect(statuses).toEqual(new Set(['won', 'lost', 'playing']));
  });

  test('names that look like code stay text', async () => {
    const names = [
      'the "Den"',
      "'O'Hare's",
      '[[x]] [if 1]',
      '<<set $x to 1>>',
      '_a__b `c` //d',
      'a\\',
      'Café',
      '&amp;',
    ];
    const map = corridorOf(names);
    // Or a message could not be told from the room's name.
    for (const name of names) map.rooms[name].exits[name].message += ' is passed.';
    expect((await tableFor(target, map)).playSolution()).toBe('won');
  });

  test('each effect is felt: clear before set, and remove before give', async () => {
    const exits = {
      both: { clear: ['open'], set: ['open'], remove: ['coin'], give: ['coin'] },
      undo: { clear: ['open'], remove: ['coin'] },
      out: { to: 'end', when: { flags: ['open'] } },
    };
    const { playAll } = await tableFor(target, { mapkit: 1, rooms: { start: { exits }, end: { roomtype: 'win' } } });
    expect(playAll(['both', 'out'].map(go))).toBe('won');
    expect(playAll(['both', 'undo', 'out'].map(go))).toBe('playing');
  });

  test('"atLeast" counts, and so does its denial', async () => {
    const twoGems = { atLeast: { count: 2, of: ['a', 'b', 'c'].map((gem) => ({ items: [gem] })) } };
    const exits = { out: { to: 'end', when: { all: [twoGems] } }, beg: { to: 'end', when: { not: twoGems } } };
    const { playAll } = await tableFor(target, {
      mapkit: 1,
      rooms: { start: { items: ['a', 'b', 'c'], exits }, end: { roomtype: 'win' } },
    });
    const after = (gems, exit) => playAll([...[...gems].map((item) => ({ verb: 'take', item })), go(exit)]);
    expect([after('a', 'out'), after('ac', 'out'), after('b', 'beg'), after('bc', 'beg')]).toEqual([
      'playing',
      'won',
      'won',
      'playing',
    ]);
  });

  test('a hazard strikes only as its room is entered', async () => {
    const den = { hazard: { unless: { items: ['torch'] } }, exits: { out: 'start', again: 'den', wait: {} } };
    const rooms = { start: { exits: { in: 'den' } }, den };
    const items = { torch: { uses: [{ consume: true }] } };
    const { playAll } = await tableFor(target, { mapkit: 1, sandbox: true, inventory: ['torch'], rooms, items });
    const inTheDark = [go('in'), { verb: 'use', item: 'torch' }, go('wait')];
    expect(playAll([...inTheDark, go('out')])).toBe('playing');
    expect(playAll([...inTheDark, go('again')])).toBe('lost');
  });

  test("a player who falls to a win room's hazard is not told of the victory", async () => {
    const hazard = { unless: { flags: ['armed'] }, message: 'It eats you.' };
    const lair = { roomtype: 'win', description: 'You slay it.', hazard };
    const rooms = { start: { exits: { in: 'lair', arm: { set: ['armed'] } } }, lair };
    const { playAll, playSolution } = await tableFor(target, { mapkit: 1, rooms });
    expect([playAll([go('in')]), playSolution()]).toEqual(['lost', 'won']);
  });
});

describe("Inform 7's parser", () => {
  const storyOf = async (map) => loadInform7((await converted(map, 'inform7')).text)();

  test('takes short directions and the words of a title, and lets nothing be dropped', async () => {
    const rooms = { start: { items: ['key'], exits: { north: { to: 'end', when: { flags: ['open'] } } } } };
    const items = { key: { title: 'brass key', uses: [{ set: ['open'] }] } };
    const story = await storyOf({ mapkit: 1, rooms: { ...rooms, end: { roomtype: 'win' } }, items });
    expect(['n', 's', 'get brass', 'drop key', 'use brass key'].map(story.type)).toEqual([
      'That way is shut.\n',
      "You can't go that way.\n",
      'Taken.\n',
      'You may need that yet.\n',
      'Done.\n',
    ]);
    story.type('n');
    expect(story.ending()).toEqual({ saying: 'You have won', isFinal: true });
  });

  test.each([
    [{}, "You don't see that here.\n"],
    [{ blocked: 'Too dark.' }, 'Too dark.\n'],
  ])('does not know a hidden item with %j until it shows', async (more, refusal) => {
    const start = { items: ['gem'], exits: { pull: { set: ['open'] }, push: { clear: ['open'] } } };
    const gem = { description: 'It glows.', hidden: true, when: { flags: ['open'] }, ...more };
    const story = await storyOf({ mapkit: 1, sandbox: true, rooms: { start }, items: { gem } });
    const replies = ['x gem', 'pull', 'x gem', 'push', 'examine gem'].map(story.type);
    expect(replies).toEqual([refusal, 'Done.\n', 'It glows.\n', 'Done.\n', refusal]);
  });
});

test.each([
  ['twee', '<<set ', '<<script '],
  ['twee', '$move to "go"', '$move to maybe'],
  ['twee', '<<print $said>>', "''You lose.''"],
  ['inform7', 'Room-meadow is map-winning', 'Room-meadow is triumphant'],
  ['inform7', 'Flag-dog-fed is a truth state that varies.', ''],
  ['inform7', 'say "You may need that yet."', 'shout "You may need that yet."'],
  ['inform7', 'Last upkeep rule', 'Last tidying rule'],
])('the %s interpreter refuses %j changed to %j', async (target, from, to) => {
  const map = { ...JSON.parse(sample('castle.json')), goal: { in: 'chapel' } };
  const { text } = await converted(map, target);
  expect(() => PLAYERS[target].load(text.replace(from, to))).toThrow(/^Unknown/);
});
