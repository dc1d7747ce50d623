import { expect, test } from 'vitest';
import { exitsOf, fromPython } from '../shared/support.js';
import { game, showdown } from './games.js';

const grid = (start, move, place) => `tiles = {(0, 0): 'mud', (1, 0): 'hay', (0, 1): 'pond', (1, 1): 'gate'}
steps = {'east': (1, 0), 'west': (-1, 0), 'south': (0, 1), 'north': (0, -1)}
${start}
while tiles[${place}] != 'gate':
    dx, dy = steps.get(input(), (0, 0))
    x2, y2 = ${place}
    if (x2 + dx, y2 + dy) in tiles:
        ${move}
print('You win!')
`;
const PAIR = grid('x = y = 0', 'x, y = x + dx, y + dy', '(x, y)');

test.each([
  ['two variables', PAIR],
  ['a tuple', grid('spot = (0, 0)', 'spot = (x2 + dx, y2 + dy)', 'spot')],
  ['a list', grid('spot = [0, 0]', 'spot[0] += dx; spot[1] += dy', 'tuple(spot)')],
])('coordinates in %s are rooms', async (_, code) => {
  const { verdict, map, diagnostics } = await fromPython(code);
  expect([verdict, diagnostics]).toEqual(['winnable', []]);
  expect(exitsOf(map)).toEqual(expect.arrayContaining(['0, 0 east 1, 0', '1, 0 south 1, 1', '0, 1 north 0, 0']));
});

test('--start puts the player where play first came to that room', async () => {
  expect((await fromPython(PAIR, { start: '1, 0' })).map.start).toBe('1, 0');
});

const branches = (key) => `room, bag = 'yard', []
while True:
    word = input()
    if room == 'yard' and word in ('barn', 'shed'):
        room = word
    elif room == 'shed' and word == 'search' and not bag:
        bag.append('${key}')
    elif room == 'barn' and word == 'climb' and 'ladder' in bag:
        room = 'loft'
    elif word == 'out':
        room = 'yard'
    if room == 'loft':
        print('You win!')
        break
`;

test.each([
  ['ladder', 'winnable'],
  ['rake', 'unwinnable'],
])('a room variable that if statements set is followed: with a %s the game is %s', async (key, verdict) => {
  expect((await fromPython(branches(key))).verdict).toBe(verdict);
});

test.each([
  ['a quiz', "qs = ['a', 'b', 'c', 'd']\npos = 0\nwhile pos < 4:\n    if input() == qs[pos]:\n        pos += 1"],
  ['a score', "n = 0\nwhile -3 < n < 3:\n    n += 1 if input() == 'more' else -1"],
])('%s is no map', async (_, code) => {
  expect((await fromPython(code)).verdict).toBe('invalid');
});

test.each([
  [
    'coordinates',
    "x = y = 0\nwhile True:\n    way = input()\n    if way == 'east': x += 1\n    elif way == 'west': x -= 1\n    elif way == 'north': y += 1\n    elif way == 'south': y -= 1\n    if (x, y) == (900, 900): break",
  ],
  [
    'a number',
    "room = 0\nwhile True:\n    way = input()\n    if way == 'east': room += 1\n    elif way == 'west': room -= 1\n    if room == 9000: break",
  ],
])('a world without an edge, in %s, is refused as that', async (_, code) => {
  const { diagnostics } = await fromPython(`print('Off you go.')\n${code}`);
  expect(diagnostics).toMatchObject([
    { rule: 'not-read', line: 2, message: expect.stringMatching(/"(x|room)", but new places/) },
  ]);
});

test.each([
  ["if here == 'Attic':", { check: "if here == 'Attic':\n    break" }],
  ["while here != 'Attic':", { loop: "here != 'Attic'" }],
])('an ending that says nothing is reported at its test: %s', async (ending, parts) => {
  const code = game(parts);
  const { line } = (await fromPython(code)).diagnostics.find(({ rule }) => rule === 'not-modelled');
  expect(code.split('\n')[line - 1].trim()).toBe(ending);
});

const scenes = (last) => `def gate():
    print('A gate stands ajar.')
    if input('In or away? ') == 'in':
        hall()
    else:
        print('You go home to bed.')
def hall():
    print('Two doors face you.')
    door = input('Which one? ')
    if door == 'red':
        print('${last}')
    elif door == 'blue':
        cellar()
    else:
        print('You starve. You died.')
def cellar():
    print('It is dark down here.')
    input('Press enter. ')
    hall()
gate()
`;

test('a game with a function for each scene is read if a play wins it', async () => {
  const { verdict, diagnostics, map } = await fromPython(scenes('You win!'));
  expect([verdict, diagnostics]).toEqual(['winnable', []]);
  expect(exitsOf(map)).toContain('gate, line 3 in hall, line 9');
});

test('and is named as that style if none does', async () => {
  expect((await fromPython(scenes('The door is stuck.'))).errors).toEqual(['not-read']);
});

const NO_WINS = [
  'I hope you win.',
  'Hopefully you win next time!',
  'You didn’t win.',
  'You have not won yet.',
  'You are not the winner.',
  'There is no victory for you.',
  'You thought you won, but it was a dream.',
  'You nearly escaped.',
  'You almost won!',
  'Congratulations, you got yourself killed.',
];

test.each(NO_WINS)('no game is won by the words "%s"', async (words) => {
  const games = [
    scenes(words),
    PAIR.replace('You win!', words),
    game({ check: `if here == 'Attic':\n    print('${words}')\n    break` }),
  ];
  const [byScene, ...others] = await Promise.all(games.map(async (code) => (await fromPython(code)).verdict));
  expect(byScene).toBe('invalid');
  expect(others).not.toContain('winnable');
});

test('an ending that denies the win is none, though it takes the most items', async () => {
  const check = showdown().replace('The house is quiet at last.', 'You did not win.');
  expect((await fromPython(game({ check }))).verdict).not.toBe('winnable');
});

test('the villain may be the one who did not win', async () => {
  expect((await fromPython(scenes('The troll did not win. You win!'))).verdict).toBe('winnable');
});
