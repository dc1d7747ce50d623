import { describe, expect, test } from 'vitest';
import { fromPython, underlined } from '../shared/support.js';
import { game, indent, ROOMS, showdown } from './games.js';

const ALL = { items: ['Lamp', 'Key', 'Salt'] };
const NEEDED = "needed = ['Lamp', 'Key', 'Salt']";
const MENUS = Array.from({ length: 10 }, (_, index) => `menu${index}`);
const WIN = "print('You win!')";
const LOSE = "print('You lose.')";

describe('meeting the villain with every item', () => {
  const tests = [
    'len(bag) == 3',
    'len(bag) >= 3',
    'len(bag) > 2',
    '2 < len(bag) <= 3',
    'not len(bag) < 3',
    'len(needed) - len(bag) == 0',
    'len(bag) == len(rooms) - 2',
    'len(set(bag)) == len(needed)',
    'sorted(bag) == sorted(needed)',
    'set(bag) >= set(needed)',
    'set(needed).issubset(bag)',
    'not set(needed) - set(bag)',
    'all(thing in bag for thing in needed)',
    'not any(thing not in bag for thing in needed)',
    'len([thing for thing in needed if thing not in bag]) == 0',
    "'Lamp' in bag and 'Key' in bag and 'Salt' in bag",
    "('Lamp' in bag) + ('Key' in bag) + 2 * ('Salt' in bag) == 4",
    "bag.count('Lamp') == 1 and bag.count('Key') > 0 and bag.count('Salt')",
  ];
  const places = [
    "here in ('Attic',)",
    "here.lower() == 'attic'",
    "rooms[here].get('item') == 'Ghost'",
    "'item' in rooms[here] and 'Ghost' in rooms[here]['item']",
    "'Ghost' in rooms[here].values()",
    "not here != 'Attic' and True",
  ];
  const programs = {
    ...Object.fromEntries(tests.map((code) => [code, game({ before: NEEDED, check: showdown(code) })])),
    ...Object.fromEntries(places.map((code) => [code, game({ check: showdown(undefined, code) })])),
    'the test after the loop': game({
      loop: "here != 'Attic'",
      after: `if len(bag) < 3:\n    ${LOSE}\nelse:\n    ${WIN}`,
    }),
    'two separate tests': game({
      check: `if here == 'Attic' and len(bag) != 3:\n    ${LOSE}\n    exit()\nif here == 'Attic':\n    ${WIN}\n    exit()`,
    }),
    'a flag that is read later': game({
      before: 'over = False\nbrave = False',
      loop: 'not over',
      check: "if here == 'Attic':\n    over = True\n    brave = len(bag) == 3",
      after: `if brave:\n    ${WIN}\nelse:\n    ${LOSE}`,
    }),
    'a function that returns a word': game({
      before:
        "def judge(place, held):\n    if place != 'Attic':\n        return 'on'\n    return 'good' if len(held) == 3 else 'bad'",
      check: `fate = judge(here, bag)\nif fate == 'good':\n    ${WIN}\n    break\nelif fate == 'bad':\n    ${LOSE}\n    break`,
    }),
    'a loop over the needed items': game({
      before: `${NEEDED}\ndef ready():\n    for thing in needed:\n        if thing not in bag:\n            return False\n    return True`,
      check: showdown('ready()'),
    }),
    'a counter': game({
      before: 'found = 0',
      turn: "command = input()\nif command == 'Get' and 'item' in rooms[here]:\n    bag.append(rooms[here].pop('item'))\n    found += 1\nelif command != 'item':\n    here = rooms[here].get(command, here)",
      check: showdown('found == 3'),
    }),
    'a match statement': game({
      check: `match here:\n    case 'Attic':\n${indent(showdown(undefined, 'True'), 8)}\n    case _:\n        pass`,
    }),
    'a main that is never called': `def main():\n${indent(game({ check: showdown() }))}`,
    'an offer to play again': `while input('Play?') == 'y':\n${indent(game({ check: showdown() }))}`,
    'a prompt of its own in rooms with an item': game({
      check: `${showdown()}\nif here == 'Study':\n    done = False\n    while not done:\n        done = input('Sure?') == 'y'\n        done = True`,
    }),
    'instructions that speak of winning': game({
      before: "print('You win with 3 items. Otherwise you lose.')",
      check: showdown(),
    }),
    'menus that all call one another': game({
      before: MENUS.map(
        (name) =>
          `def ${name}():\n${MENUS.map((other) => `    if input() == '${other}':\n        ${other}()\n`).join('')}`,
      ).join(''),
      check: `if command == 'Menu':\n    menu0()\n${showdown()}`,
    }),
    'the next room tested before the move': game({
      turn: `command = input()
if command == 'Get':
    bag.append(rooms[here]['item'])
    continue
target = rooms[here].get(command, here)
if target == here:
    continue
${showdown(undefined, "target == 'Attic'")}
here = target`,
    }),
    'a dictionary for the player': `${ROOMS}player = {'location': 'Porch', 'inventory': []}
while True:
    word = input()
    if word == 'get':
        player['inventory'] += [rooms[player['location']]['item']]
    else:
        player['location'] = rooms[player['location']][word]
${indent(showdown("len(player['inventory']) == 3", "player['location'] == 'Attic'"))}`,
    'a game that calls itself': `${ROOMS}def turn(place, held):
    if place == 'Attic':
        print('You win!' if len(held) == 3 else 'You lose.')
        quit()
    word = input()
    if word == 'get':
        held.append(rooms[place]['item'])
    turn(rooms[place].get(word, place), held)
turn('Porch', [])`,
  };

  test.each(Object.entries(programs))('%s', async (_, code) => {
    const { map, verdict, diagnostics } = await fromPython(code);
    expect(map.start).toBe('Porch');
    expect(map.rooms.Attic).toMatchObject({ roomtype: 'win', hazard: { unless: ALL } });
    expect(map.rooms.Attic.items).toBeUndefined();
    expect({ verdict, diagnostics, goal: map.goal }).toEqual({ verdict: 'winnable', diagnostics: [], goal: undefined });
  });
});

describe('other endings', () => {
  const caught = `if here == 'Attic':\n    ${LOSE}\n    break`;

  test.each([
    ['in the loop', { check: `if len(bag) == 3:\n    ${WIN}\n    break\n${caught}` }],
    ['as the loop ends', { loop: 'len(bag) < 3', check: caught.replace('break', 'exit()'), after: WIN }],
    [
      'beside a room with a remark of its own',
      { check: `if here == 'Study':\n    print('Dust.')\nif len(bag) == 3:\n    ${WIN}\n    break\n${caught}` },
    ],
    [
      'with no telling words',
      { check: `if len(bag) == 3:\n    print('Fin.')\n    break\nif here == 'Attic':\n    break` },
    ],
  ])('the last item wins, %s', async (_, parts) => {
    const { map, verdict, diagnostics } = await fromPython(game(parts));
    expect(map.goal).toEqual({ when: ALL });
    expect(map.rooms.Attic.roomtype).toBe('lose');
    expect([verdict, diagnostics]).toEqual(['winnable', []]);
  });

  test('items are carried to a goal room, past a villain that one item keeps off', async () => {
    const check = `if 'Ghost' == rooms[here].get('item') and 'Salt' not in bag:\n    ${LOSE}\n    break
if here == 'Porch' and 'Key' in bag and 'Lamp' in bag:\n    ${WIN}\n    break`;
    const { map, verdict } = await fromPython(game({ check }));
    expect(map.goal).toEqual({ in: 'Porch', when: { items: ['Lamp', 'Key'] } });
    expect(map.rooms.Attic).toMatchObject({ exits: { South: 'Hall' }, hazard: { unless: { items: ['Salt'] } } });
    expect(verdict).toBe('winnable');
  });

  test('a player who is only turned back is not killed', async () => {
    const check = `if here == 'Attic':\n    if len(bag) == 3:\n        ${WIN}\n        break\n    print('Not yet.')`;
    const { map } = await fromPython(game({ rooms: ROOMS.replace(", 'item': 'Ghost'", ''), check }));
    expect(map.goal).toEqual({ in: 'Attic', when: ALL });
    expect(map.rooms.Attic.hazard).toBeUndefined();
  });

  test('a fight that does not stop the game may or may not be its goal', async () => {
    const check =
      "if here == 'Attic':\n    if len(bag) < 3:\n        print('It has killed you.')\n        here = 'Porch'\n    else:\n        print('It fades.')";
    const { map, verdict } = await fromPython(game({ rooms: ROOMS.replace(", 'item': 'Ghost'", ''), check }));
    expect([map.rooms.Attic.hazard, verdict]).toEqual([{ unless: ALL }, 'unknown']);
  });

  test('a threshold below the number of items lets any of them do', async () => {
    const cutOff = ROOMS.replace("'West': 'Pantry', ", '');
    const { verdict, errors, notes } = await fromPython(game({ rooms: cutOff, check: showdown('len(bag) >= 2') }));
    expect([verdict, errors]).toEqual(['winnable', ['unreachable-room']]);
    expect(notes[1]).toContain('at least 2 of the 3 items');
  });

  test('an exact threshold makes one item too many a soft-lock', async () => {
    const { verdict, warnings } = await fromPython(game({ check: showdown('len(bag) == 2') }));
    expect(verdict).toBe('winnable');
    expect(warnings).toContain('soft-lock');
  });

  test('a threshold above the number of items is one error, at the test', async () => {
    const result = await fromPython(game({ check: showdown('len(bag) == 4') }));
    expect([result.verdict, result.errors]).toEqual(['unwinnable', ['unwinnable']]);
    const error = result.diagnostics.find(({ rule }) => rule === 'unwinnable');
    expect(error.message).toBe('Winning takes 4 items, but the map has only 3: "Lamp", "Key" and "Salt".');
    expect(underlined(result, error)).toBe('len(bag) == 4');
  });

  test('the villain counts if the code picks it up before it counts', async () => {
    const turn = "here = rooms[here][input()]\nif 'item' in rooms[here]:\n    bag.append(rooms[here].pop('item'))";
    const { verdict, errors } = await fromPython(game({ turn, check: showdown('len(bag) == 4') }));
    expect([verdict, errors]).toEqual(['winnable', []]);
  });

  test('two items of one name count once only where the code refuses the second', async () => {
    const rooms = ROOMS.replace("'Salt'", "'Key'");
    const turn =
      "word = input()\nif word != 'get':\n    here = rooms[here][word]\nelif rooms[here]['item'] not in bag:\n    bag.append(rooms[here]['item'])";
    expect((await fromPython(game({ rooms, check: showdown() }))).verdict).toBe('winnable');
    expect((await fromPython(game({ rooms, turn, check: showdown() }))).verdict).toBe('unwinnable');
  });

  test('an item behind the villain cannot be had', async () => {
    const rooms = ROOMS.replace("'West': 'Pantry', ", '').replace(
      "{'South': 'Hall',",
      "{'South': 'Hall', 'West': 'Pantry',",
    );
    expect((await fromPython(game({ rooms, check: showdown() }))).verdict).toBe('unwinnable');
  });

  test('a needed item in the room where the game is lost is no villain', async () => {
    const check = `if 'Ghost' in bag:\n    ${WIN}\n    break\n${caught}`;
    const { map, errors } = await fromPython(game({ check }));
    expect([map.rooms.Attic.items, errors]).toEqual([['Ghost'], ['unwinnable']]);
  });

  test.each([
    ["for name in ('Hall', 'Study', 'Pantry'):\n    rooms[name]['item'] = random.choice(things)"],
    ["for name in random.sample(list(rooms), 3):\n    rooms[name]['item'] = things.pop()"],
  ])('items that are dealt at random leave the verdict open, %#', async (before) => {
    const rooms = ROOMS.replace(/, 'item': '\w+'/g, '');
    const setUp = `import random\nthings = ['Lamp', 'Key', 'Salt']\n${before}`;
    const check = showdown().replace('The house is quiet at last.', 'You win!');
    const { verdict, errors } = await fromPython(game({ rooms, before: setUp, check }));
    expect([verdict, errors]).toEqual(['unknown', []]);
  });

  test('reaching a room can be all that it takes', async () => {
    const { map } = await fromPython(game({ check: `if here == 'Study':\n    ${WIN}\n    break` }));
    expect(map.rooms.Study).toMatchObject({ roomtype: 'win' });
    expect(map.rooms.Study.hazard).toBeUndefined();
  });

  test('a riddle that can be failed does not make its room deadly', async () => {
    const check = `if here == 'Study' and input('Riddle?') != 'egg':\n    ${LOSE}\n    break\n${showdown()}`;
    expect((await fromPython(game({ check }))).verdict).toBe('winnable');
  });

  test('a villain room that the code misspells is reported', async () => {
    const check = `if len(bag) == 3:\n    ${WIN}\n    break\n${caught.replace('Attic', 'attic')}`;
    const { diagnostics } = await fromPython(game({ check }));
    expect(diagnostics).toMatchObject([{ rule: 'unknown-reference', help: expect.stringContaining('"Attic"') }]);
  });
});

describe('what else the code does', () => {
  test('items that exist only in if statements are placed', async () => {
    const rooms = ROOMS.replace(/, 'item': '\w+'/g, '');
    const finds = [
      ['Hall', 'Lamp'],
      ['Study', 'Key'],
      ['Pantry', 'Salt'],
    ].map(([room, item]) => `if here == '${room}' and '${item}' not in bag:\n    bag.append('${item}')\n`);
    const { map, verdict } = await fromPython(game({ rooms, check: finds.join('') + showdown() }));
    expect([map.rooms.Study.items, verdict]).toEqual([['Key'], 'winnable']);
  });

  test.each([
    [
      'refuses the move',
      "target = rooms[here][input()]\nif target == 'Study' and 'Key' not in bag:\n    print('Locked.')\nelse:\n    here = target",
    ],
    [
      'sends the player back',
      "here = rooms[here][input()]\nif here == 'Study' and 'Key' not in bag:\n    here = 'Hall'",
    ],
  ])('a key behind its own door is found where the code %s', async (_, move) => {
    const turn = `${move}\nif input() == 'get' and 'item' in rooms[here]:\n    bag.append(rooms[here].pop('item'))`;
    const rooms = ROOMS.replace(", 'item': 'Ghost'", '');
    const { map, verdict } = await fromPython(game({ rooms, turn, check: showdown() }));
    expect(map.rooms.Hall.exits.East).toEqual({ to: 'Study', when: { items: ['Key'] } });
    expect(verdict).toBe('unwinnable');
  });

  test.each([
    ['moves the player there', "here = 'Pantry'"],
    ['opens an exit', "rooms['Hall']['West'] = 'Pantry'"],
  ])('a room is not unreachable if the code %s', async (_, effect) => {
    const rooms = ROOMS.replace("'West': 'Pantry', ", '');
    const check = `if here == 'Study' and command == 'Pull':\n    ${effect}\n${showdown()}`;
    const { verdict, errors, exits } = await fromPython(game({ rooms, check }));
    expect([verdict, errors, exits]).toEqual(['winnable', [], 7]);
  });
});

describe('overrides', () => {
  const code = game({ check: showdown() });

  test('--start and --villain replace the guesses', async () => {
    const { map, notes } = await fromPython(code, { start: 'Hall', villain: 'Study' });
    expect(map.start).toBe('Hall');
    expect(notes[0]).toBe('Play starts in "Hall", as --start says.');
    expect([map.rooms.Study.roomtype, map.rooms.Attic.roomtype]).toEqual(['win', undefined]);
  });

  test('--villain gives a bare dictionary its goal', async () => {
    const { map, verdict } = await fromPython(ROOMS, { villain: 'Attic' });
    expect([map.rooms.Attic.hazard, verdict]).toEqual([{ unless: ALL }, 'winnable']);
  });

  test.each(['start', 'villain'])('--%s must name a room', async (flag) => {
    await expect(fromPython(code, { [flag]: 'attic' })).rejects.toThrow(
      `--${flag} names "attic", but the map has no such room.`,
    );
  });
});
