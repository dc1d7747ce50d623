import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { respond, startGame } from '../../src/engine/dialogue.js';
import { formatCommand } from '../../src/engine/format-command.js';
import { legalCommands, step } from '../../src/engine/reducer.js';
import { fullWorld, playing, textOf } from '../support/play.js';

const withExits = (...names) =>
  fullWorld({
    rooms: Object.fromEntries([
      ['start', { exits: Object.fromEntries(names.map((name) => [name, `by ${name}`])) }],
      ...names.map((name) => [`by ${name}`, {}]),
    ]),
  });

test.each([
  [['north'], 'n', 'north'],
  [['north'], '  GO   North ', 'north'],
  [['N'], 'north', 'N'],
  [['N'], 'go north', 'N'],
  [['go north'], 'n', 'go north'],
  [['north-east'], 'ne', 'north-east'],
  [['north', 'n'], 'n', 'n'],
  [['north', 'North'], 'North', 'North'],
  [['climb rope'], 'Climb   Rope', 'climb rope'],
  [['kitchen'], 'go to the kitchen', 'kitchen'],
  [['quit'], 'Quit', 'quit'],
  [['__proto__'], '__proto__', '__proto__'],
  [['a\nb'], 'a\\nb', 'a\nb'],
  [[''], '', ''],
])('with exits %j, %j takes %j', (names, line, taken) => {
  const player = playing(withExits(...names));
  player.type(line);
  expect(player.view.room).toBe(`by ${taken}`);
});

const HOUSE = fullWorld({
  title: 'House',
  intro: 'Night falls.',
  rooms: {
    start: {
      title: 'Hall',
      description: 'Dark.',
      variants: [{ when: { flags: ['lit'] }, description: 'Bright.' }],
      items: ['iron-key', 'k2', 'lamp', 'gem'],
      exits: {
        north: { to: 'lair', when: { items: ['iron-key'] }, blocked: 'Locked.' },
        down: { to: 'pit', hidden: true, when: { flags: ['lit'] } },
        west: 'nowhere',
        beg: { give: ['coin'] },
      },
    },
    pit: { description: 'Spikes.', roomtype: 'lose' },
    lair: { description: 'Gold!', roomtype: 'win', hazard: { unless: { flags: ['lit'] }, message: 'Eaten.' } },
  },
  items: {
    k2: { title: 'Brass Key', aliases: ['trinket'], description: 'It shines.' },
    lamp: { verbs: ['turn on'], uses: [{ set: ['lit'], message: 'Click.' }] },
    gem: { hidden: true, when: { flags: ['lit'] } },
  },
});

test('the opening gives each part its own kind', () => {
  expect(startGame(HOUSE).paragraphs).toEqual([
    { kind: 'title', text: 'House' },
    { kind: 'intro', text: 'Night falls.' },
    { kind: 'room', text: 'Hall' },
    { kind: 'description', text: 'Dark.' },
    { kind: 'items', text: 'You see: iron-key, Brass Key, lamp.' },
    { kind: 'exits', text: 'Exits: north, west.\nYou can also: beg.' },
  ]);
});

test.each([
  ['take k2', 'k2'],
  ['GET the brass key', 'k2'],
  ['pick  up TRINKET', 'k2'],
  ['take brass', 'k2'],
  ['take iron key', 'iron-key'],
])('%j takes %j', (line, item) => {
  const player = playing(HOUSE);
  player.type(line);
  expect(player.view.inventory).toEqual([item]);
});

test.each([
  ['north', 'Locked.'],
  ['down', "You can't go that way."],
  ['south', "You can't go that way.\nExits: north, west."],
  ['west', 'It leads to "nowhere", which is not in the map.'],
  ['take gem', "You don't see that here."],
  ['x gem', "You don't see that here."],
  ['look at trinket', 'It shines.'],
  ['examine lamp', 'nothing special'],
  ['use k2', 'Nothing happens.'],
  ['turn on k2', "You can't turn on that."],
  ['take', 'Say what to take.'],
  ['i', 'You are carrying nothing.'],
  ['look', 'Hall\nDark.'],
  ['', 'Type a command'],
  ['dance', 'I don\'t understand "dance". Type "help"'],
  ['inventry', 'Did you mean "inventory"?'],
  ['help', 'examine ITEM'],
])('%j changes nothing and says %j', (line, words) => {
  const player = playing(HOUSE);
  const { game } = player;
  expect(player.type(line)).toContain(words);
  expect(player.game).toBe(game);
});

describe('an ambiguous word', () => {
  test('asks which, and takes the answer', () => {
    const player = playing(HOUSE);
    expect(player.type('take key')).toBe('Which do you mean: iron-key or Brass Key?');
    expect(player.type('brass')).toBe('Taken: Brass Key.');
    expect(player.type('take key')).toBe('Taken: iron-key.');
  });

  test('gives way to another command', () => {
    const player = playing(HOUSE);
    player.type('take key', 'take lamp', 'brass');
    expect(player.view.inventory).toEqual(['lamp']);
  });

  test('is not ambiguous if it is an id', () => {
    const world = fullWorld({ rooms: { start: { items: ['spare', 'key'] } }, items: { spare: { title: 'key' } } });
    const player = playing(world);
    player.type('take the KEY');
    expect(player.view.inventory).toEqual(['key']);
  });
});

test('a use tells what it changed in the room', () => {
  const player = playing(HOUSE);
  expect(player.type('turn on the lamp')).toBe(
    'Click.\nBright.\nYou see: iron-key, Brass Key, lamp, gem.\nExits: north, down, west.\nYou can also: beg.',
  );
  expect(player.view.exits).toEqual(['north', 'down', 'west', 'beg']);
  expect(player.type('beg')).toBe('You now have: coin.');
});

describe('endings', () => {
  test('a win counts the accepted commands', () => {
    const text = playing(HOUSE).type('n', 'take iron', 'look', 'use lamp on door', 'n');
    expect(text).toBe('lair\nGold!\nYou win! You took 3 moves.');
  });

  test('a hazard does not tell of the victory', () => {
    expect(playing(HOUSE).type('take iron', 'n')).toBe('lair\nEaten.\nYou lose.\nPlay again? (yes or no)');
  });

  test('giving up loses and offers a restart, without the intro', () => {
    const player = playing(HOUSE, { seed: 5, difficulty: 'expert' });
    const fresh = player.game;
    player.type('take lamp', 'Give  Up');
    expect(player.view.status).toBe('lost');
    expect(player.type('beg')).toContain('The game is over.');
    expect(player.type('y')).toMatch(/^You begin again.\nHall/);
    expect(player.game).toEqual(fresh);
    player.type('give up', 'no');
    expect(player.game.hasQuit).toBe(true);
  });

  test.each(['quit', 'EXIT'])('%s quits', (line) => {
    const player = playing(HOUSE);
    player.type(line);
    expect(player.view.status).toBe('quit');
  });
});

test('every line that a walkthrough spells does just its command', () => {
  const name = fc.constantFrom(
    'key',
    'Key',
    'the key',
    ' key',
    'key ',
    'a  b',
    'up key',
    'at',
    'north',
    'key on x',
    '',
  );
  const word = fc.constantFrom('take ', 'Take ', 'get ', 'pick up ', 'use ', 'use  ', 'use the ', 'go take ', '');
  const exit = fc.tuple(word, name).map((parts) => parts.join(''));
  const item = fc.record({ aliases: fc.array(name, { maxLength: 2 }), verbs: fc.subarray(['take', 'get', 'use']) });
  const check = (exits, items) => {
    const world = fullWorld({
      rooms: {
        start: { items: Object.keys(items), exits: Object.fromEntries(exits.map((id) => [id, { set: [`go ${id}`] }])) },
      },
      items: Object.fromEntries(
        Object.entries(items).map(([id, rest]) => [id, { ...rest, uses: [{ set: [`use ${id}`] }] }]),
      ),
    });
    const { game } = startGame(world);
    const commands = legalCommands(world, game.state);
    for (const command of commands) {
      const line = formatCommand(world, game.state.room, command);
      expect(respond(world, game, line).game.state, line).toEqual(step(world, game.state, command).state);
    }
  };
  fc.assert(fc.property(fc.uniqueArray(exit, { maxLength: 12, size: 'max' }), fc.dictionary(name, item), check), {
    seed: 1,
    numRuns: 600,
  });
});

test.each([
  ['use all', 'one thing at a time'],
  ['drop lamp', 'no need to drop'],
])('%j, a habit from other games, is answered and changes nothing', (line, text) => {
  const { game } = startGame(HOUSE);
  const reply = respond(HOUSE, game, line);
  expect(textOf(reply.paragraphs)).toContain(text);
  expect(reply.game.state).toEqual(game.state);
});
