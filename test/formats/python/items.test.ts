import { expect, test } from 'vitest';
import { fromPython } from '../shared/support.js';
import { game, ROOMS, showdown } from './games.js';

const ALL = { unless: { items: ['Lamp', 'Key', 'Salt'] } };
const BARE = ROOMS.replace(/, 'item': '\w+'/g, '');
const turnWith = (taking) => `word = input()\nif word in rooms[here]:\n    here = rooms[here][word]\n${taking}`;
const WON_WITH = (count) => `if len(bag) == ${count}:\n    print('You win!')\n    break`;

test.each(
  Object.entries({
    'under a key of the author’s own': {
      rooms: ROOMS.replaceAll("'item'", "'relic'"),
      turn: turnWith("elif word == rooms[here]['relic']:\n    bag.append(word)"),
    },
    'in a table with a name of the author’s own': {
      rooms: `${BARE}smells = {'Hall': 'Damp'}\nstuff = {'Hall': 'Lamp', 'Study': 'Key', 'Pantry': 'Salt'}\n`,
      turn: turnWith('elif word == stuff[here]:\n    bag.append(word)'),
    },
    'each with a caption': {
      rooms: ROOMS.replace(/'(Lamp|Key|Salt)'/g, "('$1', 'An old $1')"),
      turn: turnWith("else:\n    bag.append(rooms[here]['item'][0])"),
    },
  }),
)('items %s', async (_, parts) => {
  const { map, diagnostics } = await fromPython(game({ ...parts, check: showdown() }));
  expect([map.rooms.Attic.hazard, diagnostics]).toEqual([ALL, []]);
});

test('an item that the code never hands over is the villain, and does not count', async () => {
  const turn = `words = input().split()
noun = words[1] if len(words) > 1 else None
if noun in rooms[here]:
    here = rooms[here][noun]
elif noun and rooms[here].get('item', 'Ghost') != 'Ghost':
    bag.append(rooms[here].pop('item'))`;
  const verdictWith = async (count) => (await fromPython(game({ turn, check: WON_WITH(count) }))).verdict;
  expect([await verdictWith(3), await verdictWith(4)]).toEqual(['winnable', 'unwinnable']);
});

test('where the typed word is what is carried, part of a name will do', async () => {
  const rooms = ROOMS.replace("'Key'", "'a brass Key'");
  const check = showdown("'Key' in bag");
  const turn = turnWith("elif word in rooms[here]['item']:\n    bag.append(word)");
  expect((await fromPython(game({ rooms, turn, check }))).verdict).toBe('winnable');
  expect((await fromPython(game({ rooms, check }))).verdict).toBe('unwinnable');
});

test('a villain in a room picked from a shuffled list leaves the verdict open', async () => {
  const before = "import random\nspots = ['Hall', 'Attic']\nrandom.shuffle(spots)\nrooms[spots[0]]['foe'] = True";
  const check = `if 'foe' in rooms[here]:\n    print('You lose.')\n    break\n${WON_WITH(3)}`;
  expect((await fromPython(game({ before, check }))).verdict).toBe('unknown');
});

test('a game that ends on the way into a room has its villain there', async () => {
  const turn = `word = input()
if here == 'Porch':
    here = 'Hall'
elif here in ('Study', 'Pantry'):
    bag.append(rooms[here]['item'])
    here = 'Hall'
elif here == 'Hall' and word != 'North':
    bag.append(rooms[here]['item'])
    here = rooms[here][word]
elif here == 'Hall':
    if len(bag) == 3:
        print('You win!')
    else:
        print('You lose.')
    break`;
  expect((await fromPython(game({ turn }))).map.rooms.Attic.hazard).toEqual(ALL);
});

test('a key that is repeated with the same value loses nothing', async () => {
  const rooms = ROOMS.replace("{'North': 'Hall'}", "{'North': 'Hall', 'North': 'Hall'}");
  expect((await fromPython(game({ rooms, check: showdown() }))).errors).toEqual([]);
});

test('an item that is carried in lower case meets a test in lower case', async () => {
  const turn = turnWith("else:\n    bag.append(rooms[here]['item'].lower())");
  const { map } = await fromPython(game({ turn, check: showdown("'key' in bag") }));
  expect(map.rooms.Attic.hazard).toEqual({ unless: { items: ['key'] } });
});

test('a carrying limit below what winning takes cannot be won', async () => {
  const limitedTo = (most) =>
    fromPython(
      game({ turn: turnWith(`elif len(bag) < ${most}:\n    bag.append(rooms[here].pop('item'))`), check: showdown() }),
    );
  expect((await limitedTo(2)).verdict).toBe('unwinnable');
  expect((await limitedTo(3)).verdict).toBe('winnable');
});

test('a villain who could be beaten only after the game is won anywhere just kills', async () => {
  const fight = showdown('len(bag) >= 3').replace('The house is quiet at last.', 'You win!');
  const { map } = await fromPython(game({ check: `${WON_WITH(3)}\n${fight}` }));
  expect([map.rooms.Attic.roomtype, map.goal]).toEqual(['lose', { when: ALL.unless }]);
});

test.each(['', 'input()\n'])('a threshold that a loop adds up before play is followed, after %j', async (prompt) => {
  const before = `${prompt}total_items = 0\nfor room in rooms.values():\n    if 'item' in room:\n        total_items += 1`;
  // The loop counts the villain too.
  const { diagnostics } = await fromPython(game({ before, check: showdown('len(bag) == total_items') }));
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining('Winning takes 4 items')]);
});

test('of two lists with no telling name, the inventory is the one that is counted', async () => {
  const turn = turnWith("else:\n    bag.append(rooms[here]['item'])").replace('\n', '\ntyped.append(word)\n');
  const code = game({ before: 'typed = []', turn, check: showdown('len(bag) == 2') });
  expect((await fromPython(code.replaceAll('bag', 'crate'))).notes[1]).toContain('2 of the 3 items');
});

test.each(["'You lose one life.'", "f'You lost {harm} health.'"])(
  'a room that says %s does not kill',
  async (words) => {
    const bite = `if here == 'Study':\n    lives -= 1\n    print(${words})\n    if lives == 0:\n        print('You died.')\n        break`;
    const { verdict, diagnostics } = await fromPython(
      game({ before: 'lives = 3\nharm = 1', check: `${bite}\n${showdown()}` }),
    );
    expect([verdict, diagnostics]).toEqual(['winnable', []]);
  },
);

test('a pickup that replaces the inventory is named, unless one item is enough', async () => {
  const turn = turnWith(
    "elif word == 'get' and 'item' in rooms[here]:\n    bag = [rooms[here].pop('item')]\n    print('Taken.')",
  );
  const resultWith = (test) =>
    fromPython(game({ turn, check: showdown(test).replace('The house is quiet at last.', 'You win!') }));
  expect(await resultWith('len(bag) == 3')).toMatchObject({
    verdict: 'unwinnable',
    diagnostics: [{ message: expect.stringMatching(/^Taking "\w+" loses "\w+": the player never holds more/) }],
  });
  expect((await resultWith("'Key' in bag")).verdict).toBe('winnable');
});
