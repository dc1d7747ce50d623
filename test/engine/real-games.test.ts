import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { promptOf, respond, startGame } from '../../src/engine/dialogue.js';
import { formatCommand } from '../../src/engine/format-command.js';
import { commandsOnOffer } from '../../src/engine/offers.js';
import { legalCommands } from '../../src/engine/reducer.js';
import { replay } from '../../src/engine/replay.js';
import { restore, takeSnapshot } from '../../src/engine/snapshot.js';
import { fullWorld, playing } from '../support/play.js';

const HALL = {
  carryLimit: 3,
  counters: { oil: { start: 2, max: 2, show: true }, secret: { max: 1 } },
  eachTurn: [
    { when: { flags: ['lit'] }, add: { oil: -1 } },
    { when: { flags: ['lit'], counters: { oil: { atMost: 0 } } }, clear: ['lit'], message: 'The lamp dies.' },
  ],
  actions: { xyzzy: { to: 'yard', unlisted: true }, sing: { message: 'La.' } },
  rooms: {
    start: {
      title: 'Hall',
      description: 'Oil: {oil}.',
      items: ['key', 'fish', 'lamp', 'door', 'chest', 'hook', 'troll', 'slot'],
      exits: { east: { to: 'yard', message: 'You go out.' } },
    },
    yard: {
      description: 'Wet.',
      exits: { west: 'start' },
      onEnter: [{ message: 'A crow drops a pin.', give: ['pin'] }],
    },
  },
  items: {
    key: { title: 'iron key', uses: [{ verb: ['unlock', 'open'], on: 'door', set: ['unlocked'], message: 'Click.' }] },
    fish: {
      uses: [
        { verb: 'give', on: 'troll', message: 'Munch.' },
        { verb: 'give', on: 'door', message: 'Slap.' },
      ],
    },
    coin: { uses: [{ verb: 'insert', on: 'slot', message: 'Clink.' }] },
    lamp: {
      description: 'Cold.',
      variants: [{ when: { flags: ['lit'] }, description: 'It has {oil} left.' }],
      uses: [
        { verb: ['light', 'turn on'], set: ['lit'], message: 'Lit.' },
        { verb: 'douse', clear: ['lit'], message: 'Out.' },
      ],
    },
    door: { scenery: true, alsoIn: ['yard'], description: 'Oak.' },
    chest: { holds: 'in', contents: ['coin'], open: { flags: ['open'] }, uses: [{ verb: 'open', set: ['open'] }] },
    hook: { holds: 'on', scenery: true },
    troll: {
      scenery: true,
      description: 'Asleep.',
      uses: [
        { verb: 'talk', message: 'Grr.' },
        { verb: 'examine', when: { not: { flags: ['seen'] } }, set: ['seen'], message: 'He winks.' },
      ],
    },
    slot: { scenery: true, hidden: true, when: { flags: ['unlocked'] } },
  },
};
const hall = fullWorld(HALL);
const said = (world, lines) => playing(world).type(...lines.split('; '));

test.each([
  ['unlock key on door', 'Click.'],
  ['unlock door with key', 'Click.'],
  ['Open the door with the iron key', 'Click.'],
  ['open key in door', 'Click.'],
  ['use key on door', '(unlock iron key on door)\nClick.'],
  ['use door with key', '(unlock iron key on door)\nClick.'],
  ['use key', '(unlock iron key on door)\nClick.'],
  ['unlock key', '(on the door)\nClick.'],
  ['unlock door', '(with the iron key)\nClick.'],
  ['x door; unlock it with key; x it', 'Oak.'],
  ['use key on fish', 'Nothing happens.'],
  ['unlock fish with key', "You can't unlock that."],
  ['unlock door with lamp', 'Nothing happens.'],
  ['unlock key on unicorn', "You don't see that here."],
  ['east; unlock door with key', "You don't see that here."],
  ['east; unlock door', 'What do you want to unlock the door with?'],
  ['unlock lamp', "You can't unlock that."],
  ['give fish to troll', 'Munch.'],
  ['give troll the fish', 'Munch.'],
  ['give fish', 'What do you want to give the fish to?'],
  ['give fish; to the troll', 'Munch.'],
  ['give fish; troll; again', 'Munch.'],
  ['give fish; light lamp', 'Lit.'],
  ['talk to troll', 'Grr.'],
  ['talk to door', "You can't talk to that."],
  ['use lamp', 'What do you want to do with the lamp: light or douse?'],
  ['use lamp; douse', 'Out.'],
  ['light lamp with fish', 'Lit.'],
  ['turn lamp on; x it', 'It has 1 left.'],
  ['x troll', 'He winks.'],
  ['examine troll; g', 'Asleep.'],
  ['open chest', 'In the chest: coin.'],
  ['open chest; insert coin', 'What do you want to insert the coin on?'],
  ['open chest; insert coin; slot', 'I don\'t understand "slot". Type "help" for the commands.'],
  ['open chest; unlock door; put coin in slot', '(insert coin on slot)\nClink.'],
  ['take coin', "You don't see that here."],
  ['open chest; take coin from chest', 'Taken: coin.'],
  ['open chest; take all from chest', 'Taken: coin.'],
  ['take key from chest', "You don't see that in the chest."],
  ['take key; put it in chest', "You can't put anything in the chest while it is shut."],
  ['take key; put key on fish', "You can't put anything in or on the fish."],
  ['take key; put key', '(on the hook)\nYou put the iron key on the hook.'],
  ['take key; open chest; put key; chest; look in chest', 'In the chest: iron key, coin.'],
  ['take key; put key down', 'Dropped: iron key.'],
  ['x hook', 'You see nothing on the hook.'],
  ['drop key', "You aren't carrying that."],
  ['take door', "You can't take that."],
  ['take it', 'I don\'t know what "it" means yet.'],
  [
    'open chest; take all',
    "Taken: iron key.\nTaken: fish.\nTaken: lamp.\nYou can't carry any more. Drop something first.",
  ],
  ['take all; drop all', 'Dropped: iron key.\nDropped: fish.\nDropped: lamp.'],
  ['take all; take all', 'You see nothing to take here.'],
  ['open chest; take all from chest; drop it', 'Dropped: coin.'],
  ['drop all', 'You are carrying nothing.'],
  ['light lamp; score', 'Oil: 1. You have made 1 move.'],
  ['light lamp; take key', 'Taken: iron key.\nThe lamp dies.'],
  ['wait', 'Waiting does nothing here.'],
  ['again', 'There is no command to repeat.'],
  ['x me', 'You look much as you always do.\nYou are carrying nothing.'],
  ['xyzzy; x door', 'Oak.'],
  ['xyzy', 'I don\'t understand "xyzy". Type "help" for the commands.'],
  [
    'take key; put key on hook; l',
    'Hall\nOil: 2.\nYou see: fish, lamp, chest.\nOn the hook: iron key.\nExits: east.\nYou can also: sing.',
  ],
  [
    'light lamp; east',
    'You go out.\nyard\nWet.\nExits: west.\nYou can also: sing.\nA crow drops a pin.\nYou now have: pin.\nThe lamp dies.',
  ],
])('%j says %j', (lines, text) => {
  expect(said(hall, lines)).toBe(text);
});

test('a view has every counter, and the items that are listed', () => {
  const player = playing(hall);
  player.type('open chest', 'light lamp');
  expect(player.view).toMatchObject({
    items: ['key', 'fish', 'lamp', 'chest', 'coin'],
    counters: { oil: 1, secret: 0 },
  });
  expect(playing(fullWorld({ rooms: { start: {} } })).view).not.toHaveProperty('counters');
});

test('nothing unlisted or out of sight is on offer', () => {
  const labels = [...commandsOnOffer(hall, startGame(hall).game.state)].map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(['east', 'sing', 'take iron key', 'give fish to troll']));
  expect(labels.join()).not.toMatch(/xyzzy|coin|slot|take door/);
});

test('"take all" is a turn for each item, and stops when the game ends', () => {
  const world = fullWorld({
    rooms: { start: { items: ['a', 'stuck', 'b', 'c'] } },
    items: { stuck: { when: { not: {} }, blocked: 'Glued.' } },
    eachTurn: [{ message: 'Tick.' }, { when: { items: ['b'] }, message: 'Boom.', lose: true }],
  });
  const player = playing(world);
  expect(player.type('take all')).toBe(
    'Taken: a.\nTick.\nstuck: Glued.\nTaken: b.\nTick.\nBoom.\nYou lose.\nPlay again? (yes or no)',
  );
  expect(player.game.moves).toBe(2);
});

test("an item's own when and hidden no longer count once it has moved", () => {
  const world = fullWorld({
    drop: true,
    rooms: { start: { items: ['gem'], exits: { dig: { give: ['gem'] } } } },
    items: { gem: { hidden: true, when: { not: {} } } },
  });
  expect(said(world, 'dig; drop gem; look')).toContain('You see: gem.');
});

test('a counter is filled in wherever a player reads it', () => {
  const world = fullWorld({
    title: 'T{n}',
    intro: 'I{n} {m}',
    prompt: '{n}> ',
    counters: { n: { start: 7, max: 9 } },
    rooms: { start: { title: 'R{n}', items: ['purse'], exits: { on: { to: 'start', puzzle: 'p' } } } },
    items: { purse: { title: '{n} coins' } },
    puzzles: { p: { kind: 'riddle', ask: 'Q{n}', hint: 'H{n}', answers: ['a'] } },
  });
  const player = playing(world);
  expect(player.text).toBe('T7\nI7 {m}\nR7\nYou see: 7 coins.\nExits: on.');
  expect(promptOf(world, player.game.state)).toBe('7> ');
  expect(player.type('take 7 coins')).toBe('Taken: 7 coins.');
  expect(player.type('on', 'hint')).toBe('H7\nQ7');
});

test("a map's own words win over the conveniences", () => {
  const world = fullWorld({
    rooms: { start: { items: ['it', 'all', 'ball'], exits: { g: { message: 'Gee.' }, wait: { message: 'Zzz.' } } } },
    items: { ball: { verbs: ['score', 'drop', 'put'], uses: [{ message: 'Goal.' }] } },
  });
  const replies = ['g', 'z', 'x ball; take it', 'take all', 'score', 'drop ball', 'put ball in net'].map((lines) =>
    said(world, lines),
  );
  expect(replies).toEqual(['Gee.', 'Zzz.', 'Taken: it.', 'Taken: all.', 'Say what to score.', 'Goal.', 'Goal.']);
});

describe('alternatives', () => {
  const world = fullWorld({
    actions: { flip: { set: ['f'], unlisted: true }, pray: { puzzle: 'p', message: 'Heard.', unlisted: true } },
    rooms: {
      start: {
        exits: {
          down: [
            { to: 'end', when: { flags: ['f'] }, puzzle: 'p' },
            { message: 'You fall.', lose: true },
          ],
          up: [
            { to: 'end', when: { flags: ['f'] } },
            { to: 'end', when: { flags: ['g'] }, hidden: true },
          ],
        },
      },
      end: {},
    },
    puzzles: { p: { kind: 'riddle', ask: 'Who?', answers: ['me'] } },
  });

  test('are listed once, as a way out whichever applies', () => {
    expect(said(world, 'look')).toBe('start\nExits: down.');
    expect(said(world, 'flip')).toBe('Exits: down, up.');
  });

  test('ask only the puzzle of the one that applies, as an action asks its own', () => {
    expect(said(world, 'down')).toMatch(/^You fall.\nYou lose./);
    expect(said(world, 'flip; down')).toContain('Who?');
    expect(said(world, 'flip; down; me')).toContain('\nend\n');
    expect(said(world, 'pray; me')).toBe('Correct!\nHeard.');
  });
});

test('a walkthrough prints the first verb that selects the use meant', () => {
  const uses = [
    { verb: ['rub', 'wipe'], when: { not: { flags: ['a'] } }, set: ['a'] },
    { verb: ['shine', 'wipe'], when: { not: { flags: ['b'] } }, set: ['b'] },
    { verb: ['rub', 'buff'], set: ['c'] },
  ];
  const world = fullWorld({ rooms: { start: { items: ['lamp'] } }, items: { lamp: { uses } } });
  const commands = ['buff', 'wipe', 'wipe', 'buff'].map((word) => ({ verb: 'use', item: 'lamp', word }));
  expect(replay(world, commands).lines).toEqual(['buff lamp', 'rub lamp', 'shine lamp', 'rub lamp']);
});

test('a command is read back as itself, whatever the ids, verbs and exits', () => {
  const id = fc.constantFrom(
    'a',
    'b',
    'A',
    'a on b',
    'b on a',
    'a in b',
    'the a',
    'on a',
    'it',
    'all',
    ' a',
    'a\nb',
    'a\\nb',
  );
  const verb = fc.constantFrom(
    'use',
    'get',
    'turn',
    'turn on',
    'Turn',
    ' turn',
    'use the',
    'look',
    'go',
    'put a on',
    'take',
  );
  const use = fc.record({ verb: fc.array(verb, { minLength: 1, maxLength: 2 }), on: id }, { requiredKeys: [] });
  const item = fc.record(
    { uses: fc.array(use, { maxLength: 3 }), holds: fc.constantFrom('in', 'on'), isCarried: fc.boolean() },
    { requiredKeys: ['uses'] },
  );
  const word = fc.oneof(verb, fc.constantFrom('drop', 'put', 'drop the', ' use'));
  const names = fc.array(
    fc.tuple(word, id).map((parts) => parts.join(' ')),
    { maxLength: 6 },
  );
  const named = (exits) => Object.fromEntries(exits.map((name) => [name, {}]));
  const check = (items, exits, actions) => {
    const ids = Object.keys(items);
    const inventory = ids.filter((each) => items[each].isCarried && !items[each].holds);
    const rooms = { start: { items: ids.filter((each) => !inventory.includes(each)), exits: named(exits) } };
    const world = fullWorld({ drop: true, inventory, items, actions: named(actions), rooms });
    const { game } = startGame(world);
    for (const command of legalCommands(world, game.state)) {
      const line = formatCommand(world, game.state.room, command);
      expect(respond(world, game, line).played, line).toEqual([command]);
    }
  };
  fc.assert(fc.property(fc.dictionary(id, item, { minKeys: 3 }), names, names, check), {
    seed: 1,
    numRuns: Number(process.env.MAPKIT_RUNS ?? 200),
  });
});

test('no line breaks the parser, and one that plays nothing changes no state', () => {
  const word = fc.constantFrom(
    ...'take drop put use x unlock give open talk light insert all it me on with in from to the again score and but , up off under read'.split(
      ' ',
    ),
    ...Object.keys(HALL.items),
  );
  const lines = fc.array(
    fc.array(word, { maxLength: 5 }).map((words) => words.join(' ')),
    { minLength: 40, maxLength: 60 },
  );
  const check = (typed) => {
    let last = startGame(hall);
    for (const line of typed) {
      const next = respond(hall, last.game, line, last.recall);
      expect(next.paragraphs.length, line).toBeGreaterThan(0);
      expect(next.paragraphs.map(({ text }) => text).join(), line).not.toContain('undefined');
      expect(next.game.moves - last.game.moves, line).toBe(next.played?.length ?? 0);
      if (!next.played?.length) expect(next.game.state, line).toBe(last.game.state);
      last = next;
    }
  };
  fc.assert(fc.property(lines, check), { seed: 1, numRuns: Number(process.env.MAPKIT_RUNS ?? 60) });
});

test('a saved game outlasts a narrower counter and a holder that has gone', () => {
  const player = playing(hall);
  player.type('take key', 'put key on hook', 'take fish', 'east', 'drop fish');
  const { hook, ...items } = HALL.items;
  const edited = fullWorld({ ...HALL, items, counters: { fresh: { start: 3, max: 5 }, oil: { max: 1 } } });
  const { placed, counters } = takeSnapshot(edited, restore(edited, takeSnapshot(hall, player.game)));
  expect({ placed, counters }).toEqual({ placed: { key: 'yard', fish: 'yard' }, counters: { fresh: 3, oil: 1 } });
});
