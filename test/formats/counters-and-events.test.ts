// The Twee and Inform 7 games of maps with counters, holders, verbs and events, played move by move beside the engine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/analyze/index.js';
import { formatCommand } from '../../src/engine/format-command.js';
import { refusalOf } from '../../src/engine/reducer.js';
import { findLosses } from '../../src/formats/features.js';
import { inform7 } from '../../src/formats/inform7/format.js';
import { buildWorld } from '../../src/model/build-world.js';
import { itemRules } from '../../src/semantics/item-rules.js';
import { createBudget } from '../../src/util/budget.js';
import { createRng } from '../../src/util/rng.js';
import { AWKWARD_NAMES } from '../support/awkward-maps.js';
import { ROOT } from '../support/cli.js';
import {
  commandsIn,
  exported,
  playAtRandom,
  randomWordedMap,
  sightsIn,
  withOwnWords,
  wordsIn,
} from '../support/export-plays.js';
import { loadInform7 } from '../support/inform7/story.js';
import { randomRealMap } from '../support/real-maps.js';
import { loadSugarCube } from '../support/sugarcube.js';

const SEEDS = Array.from({ length: Number(process.env.MAPKIT_RUNS ?? 100) }, (_, seed) => seed);
const MAX_MOVES = 30;

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found).sort();
const storyOf = async (map) => loadSugarCube(await exported(map, 'twee'))();

describe('Twee', () => {
  /** Words that do the same share a link. */
  function labelOf(world, command) {
    if (command.verb === 'go') return command.exit;
    const item = world.items.get(command.item);
    const other = world.items.get(command.holder);
    if (command.verb === 'put') return `put ${item.title} ${other.holds} ${other.title}`;
    if (command.verb !== 'use')
      return `${command.verb === 'take' && item.fixed ? 'look at' : command.verb} ${item.title}`;
    const { uses, use } = itemRules(world, item);
    const keyOf = ({ branches }) => branches.map((branch) => branch.use).join();
    const { word = item.verbs[0] ?? 'use', on } = uses.find(
      (rule) => keyOf(rule) === keyOf(use(command.word, command.on)),
    ).command;
    return `${word} ${item.title}${on ? ` on ${world.items.get(on)?.title ?? on}` : ''}`;
  }

  /** An unlisted exit is tried in the text box first. */
  function click(story, label) {
    if (!story.links().some((link) => link.label === label)) {
      story.fill(label);
      story.click('try this word');
    }
    story.click(label);
  }

  /** The links that must be there, and no others: whatever is in sight, would work, or has the author's refusal. */
  function offersOf(world, { state, exits, inSight, inventory }) {
    const isOffered = (command) => {
      if (command.verb === 'go') return exits.includes(command.exit);
      if (command.verb === 'take') return inSight.includes(command.item);
      const { reason, message } = refusalOf(world, state, command) ?? {};
      const isOwn =
        message !== undefined && message.split(' at ')[0] !== world.items.get(command.item).blocked?.split(' at ')[0];
      return reason === undefined || ['not-ready', 'undefined-room'].includes(reason) || isOwn;
    };
    const labels = commandsIn(world, state)
      .filter(isOffered)
      .map((command) => labelOf(world, command));
    return [...new Set(labels), ...inventory.filter((item) => world.items.get(item).description)].sort();
  }

  test('random maps play as in mapkit', async () => {
    const statuses = new Set();
    for (const seed of SEEDS) {
      const map = randomWordedMap(seed);
      const [world, rng, newStory] = [buildWorld(map), createRng(seed), loadSugarCube(await exported(map, 'twee'))];
      for (let game = 0; game < 3; game++) {
        const story = newStory();
        const labels = () =>
          story
            .links()
            .map(({ label }) => label)
            .filter((label) => label !== 'try this word');
        const moves = [];
        for (const moment of playAtRandom(world, rng, MAX_MOVES)) {
          const { command, state, said } = moment;
          const label = command && labelOf(world, command);
          const where = `seed ${seed}, after ${moves.concat(label ?? [])}`;
          if (command?.verb === 'go' && !labels().includes(label) && story.hasTextbox()) {
            story.fill(` ${label.toUpperCase()}`);
            story.click('try this word');
          }
          if (command && !story.links().some((link) => link.label === label && !link.isBroken)) {
            expect(moment.isRefused, where).toBe(true);
            continue;
          }
          if (command) story.click(label);
          moves.push(label);
          const text = story.text();
          const status = { 'You win!': 'won', 'You lose.': 'lost' }[text.split('\n').at(-1)] ?? 'playing';
          expect([status, wordsIn(text), story.caption()], where).toEqual([state.status, said, moment.counters]);
          expect(labels().sort(), where).toEqual(status === 'playing' ? offersOf(world, moment) : []);
          if (story.heading() || status === 'playing') expect(story.heading(), where).toBe(world.roomIds[state.room]);
          if (status === 'playing') expect(sightsIn(text), where).toContain(moment.description);
          statuses.add(status);
        }
      }
    }
    expect(statuses).toEqual(new Set(['won', 'lost', 'playing']));
  });

  test.each(['cloak.json', 'tidewaiter.json'])('%s is won by its walkthrough', async (file) => {
    const map = JSON.parse(readFileSync(join(ROOT, 'maps', file), 'utf8'));
    const [world, story] = [buildWorld(map), await storyOf(map)];
    for (const command of solve(world, { budget: createBudget(100) }).commands) click(story, labelOf(world, command));
    expect(story.text()).toMatch(/You win!$/);
  });

  test('says where an item lies, and describes it as it is now', async () => {
    const hat = { description: 'Plain.', variants: [{ when: { flags: ['wet'] }, description: 'Wet.' }] };
    const items = { hook: { holds: 'on', contents: ['hat'] }, hat };
    const story = await storyOf({
      mapkit: 1,
      rooms: { start: { items: ['hook'], exits: { rain: { set: ['wet'] } } } },
      items,
    });
    expect(story.text()).toContain('take hat (on hook)');
    for (const label of ['take hat', 'hat']) story.click(label);
    expect(story.text()).toContain('Plain.');
    for (const label of ['rain', 'hat']) story.click(label);
    expect(story.text()).toContain('Wet.');
  });

  test.each(AWKWARD_NAMES.filter((name) => name.trim() && !/\p{Cc}/u.test(name)))('%j stays text', async (name) => {
    const text = `${name}{n}${name} -{n}`;
    const items = {
      box: { title: text, holds: 'in' },
      hat: { title: text, uses: [{ verb: name, on: 'box', message: text }] },
    };
    const counters = { n: { min: -5, max: 0, start: -5 } };
    const rooms = { start: { title: text, description: text, items: ['box'] } };
    const story = await storyOf({ mapkit: 1, drop: true, inventory: ['hat'], counters, rooms, items });
    const shown = text.replaceAll('{n}', '-5');
    story.click(`${name} ${shown} on ${shown}`);
    expect([story.heading(), story.text().split('\n')[0]]).toEqual([shown, shown]);
    story.click(`put ${shown} in ${shown}`);
    expect(story.text()).toContain(`take ${shown} (in ${shown})`);
  });
});

describe('Inform 7', () => {
  const LOST_FIELDS = [
    'counters',
    'assign',
    'add',
    'drop',
    'carryLimit',
    'place',
    'lying',
    'holds',
    'contents',
    'open',
    'alsoIn',
    'verb',
    'on',
    'scenery',
    'expect',
  ];

  function heldPartOf(map) {
    const held = JSON.parse(JSON.stringify(map), (key, value) => (LOST_FIELDS.includes(key) ? undefined : value));
    for (const item of Object.values(held.items)) {
      delete item.variants;
      for (const use of item.uses ?? []) delete use.blocked;
    }
    return held;
  }

  test('a map of which it reports no loss plays as in mapkit', async () => {
    const statuses = new Set();
    for (const seed of SEEDS) {
      const map = withOwnWords(heldPartOf(randomRealMap(seed)), seed);
      const [world, rng, story] = [buildWorld(map), createRng(seed), loadInform7(await exported(map, 'inform7'))()];
      expect(findLosses(world, inform7.writer.holds)).toEqual([]);
      const choicesOf = (_, state) => commandsIn(world, state).filter(({ verb }) => verb !== 'drop');
      for (const [at, moment] of playAtRandom(world, rng, MAX_MOVES, choicesOf).entries()) {
        const reply = moment.command ? story.type(formatCommand(world, moment.room, moment.command)) : story.opening;
        const status = story.ending() ? (story.ending().isFinal ? 'won' : 'lost') : 'playing';
        const where = `seed ${seed}, move ${at}`;
        expect([status, story.heading(), wordsIn(reply)], where).toEqual([
          moment.state.status,
          world.roomIds[moment.state.room],
          moment.said,
        ]);
        statuses.add(status);
        if (status !== 'playing') continue;
        const look = story.type('look');
        const exits = captures(look, /^Exits: (.*)\.$/gm).flatMap((list) => list.split(', '));
        expect([exits, captures(look, /^You can see (.*) here\.$/gm), story.inventory().sort()], where).toEqual([
          moment.exits,
          moment.listed,
          moment.inventory,
        ]);
      }
    }
    expect(statuses).toEqual(new Set(['won', 'lost', 'playing']));
  });

  test('what it cannot hold changes play as it says', async () => {
    const exits = {
      earn: { add: { n: 1 }, place: { gem: 'start' }, message: 'Now {n}.' },
      rich: { when: { counters: { n: { atLeast: 2 } } }, blocked: 'Poor.' },
      some: { when: { counters: { n: { atLeast: 1 } } }, message: 'Some.' },
      tidy: { when: { lying: { gem: 'box' } }, blocked: 'Untidy.' },
    };
    const items = {
      box: { holds: 'in', contents: ['gem'], open: { not: {} } },
      gem: { uses: [{ verb: 'rub', on: 'moon', message: 'Rubbed.' }] },
    };
    const map = {
      mapkit: 1,
      carryLimit: 0,
      counters: { n: { start: 1, max: 5 } },
      rooms: { start: { items: ['box'], exits } },
      items,
    };
    const story = loadInform7(await exported(map, 'inform7'))();
    const replies = ['earn', 'rich', 'some', 'tidy', 'take gem', 'use gem', 'drop gem'].map((line) =>
      story.type(line).trim(),
    );
    expect(replies).toEqual(['Now {n}.', 'Poor.', 'Some.', 'Untidy.', 'Taken.', 'Rubbed.', 'You may need that yet.']);
  });
});
