import { expect, test, vi } from 'vitest';
import { placeOf } from '../../../src/formats/infer/json-value.js';
import { locateInJson } from '../../../src/formats/json/locate.js';
import { decide } from '../../../src/formats/shared/guess.js';
import { GUESS_IDS } from '../../../src/formats/shared/guess-ids.js';
import { game, ROOMS, showdown } from '../python/games.js';
import { imported } from './support.js';

vi.mock('../../../src/formats/shared/guess.js', { spy: true });

const json = (data, options) => [JSON.stringify(data, undefined, 1), 'game.json', options];
const literal = (data) => [`rooms = ${JSON.stringify(data, undefined, 1)}`, 'game.py'];
const python = (parts) => [game(parts), 'game.py'];
const drawing = (...parts) => [`<trizbort><map>\n${parts.join('\n')}\n</map></trizbort>`, 'map.trizbort'];
const box = (id, name, more = '', inside = '') => `<room id="${id}" name="${name}" ${more}>${inside}</room>`;
const line = (more = '') => `<line ${more}><dock index="0" id="1" port="n"/><dock index="1" id="2" port="s"/></line>`;

/** A yard and a barn, with more said of each, and of other rooms. */
const farm = (yard = {}, barn = {}, others = {}) => ({
  Yard: { north: 'Barn', ...yard },
  Barn: { south: 'Yard', ...barn },
  ...others,
});
const BOXES = [box(1, 'Yard'), box(2, 'Barn')];
const taking = (code) => `word = input()\nif word in rooms[here]:\n    here = rooms[here][word]\n${code}`;
const TAKE = "bag.append(rooms[here]['item'])";
const WIN = "print('You win!')\n    break";
const BRANCHES = `if here == 'Porch':
    print('A porch.')
elif here == 'Study':
    print('A study.')
elif here == 'Pantry':
    print('A pantry.')
elif here == 'Hall':
    if len(bag) == 3:
        print('You win!')
        break`;

/** For each guess: a file that calls for it, the text that it points at, and its note. */
const CASES = {
  sandbox: [json(farm()), 'Yard', 'read as a sandbox'],
  'chosen-endings': [json(farm(), { win: ['Barn'] }), 'Yard', 'won in "Barn", as --win says'],
  'exit-items': [
    literal(farm({ north: { to: 'Barn', item: 'Rake' } })),
    'item',
    'The "item" on an exit is taken to lie in the room that it leads to: "Rake" is on an exit to "Barn" (line 5).',
  ],
  'joined-goal': [
    json({ rooms: farm({ item: 'Rake' }), endingRoom: 'Barn', winning_items: ['Rake'] }),
    '[',
    'reaching "Barn" with "Rake"',
  ],
  'only-key': [literal(farm({ item: 'Old key' }, { locked: 1 })), 'locked', '"Old key" is taken to unlock'],
  'key-spelling': [
    literal(farm({ item: 'Old Key' }, { requires: 'old_key' })),
    'old_key',
    'taken to be the item "Old Key"',
  ],
  'waived-keys': [
    literal(farm({}, { requires: 'pass', pedlar: { sells: 'pass' } })),
    'pass',
    'Left out the need for "pass"',
  ],
  'direction-typo': [json(farm({ 'East:': 'Barn' })), 'East:', 'has the direction "East:"'],
  'chosen-start': [json(farm(), { start: 'Barn' }), 'Barn', 'as --start says'],
  'moved-villain': [json(farm({ item: 'Rake' }), { villain: 'Barn' }), 'Barn', 'The villain is taken to be in "Barn"'],
  walls: [json(farm({ east: 'wall' }, {}, { wall: {} })), 'wall', 'which stand for no way out'],
  'named-endings': [json(farm({}, { north: 'game_over' })), 'game_over', 'Added a room for "game_over"'],
  'plain-endings': [json(farm({}, { up: 'Loft' }, { Loft: { text: 'You win!' } })), 'Loft', 'reaching "Loft"'],
  'leaving-exits': [json(farm({ west: 'Exit' })), 'Exit', 'which leave the game'],
  'non-places': [json(farm({}, {}, { Inventory: {} })), 'Inventory', 'does not seem to be a place'],
  'default-start': [json(farm()), 'Yard', 'Play starts in "Yard", the first room.'],
  'listed-villain': [python({ check: showdown() }), 'Ghost', 'The villain, "Ghost",'],
  'neutral-endings': [
    json(farm({ up: 'Loft' }, { end: true }, { Loft: { win: true } })),
    'Barn',
    'without a win in "Barn"',
  ],
  'goal-sign': [json(farm({ quest: 7 })), 'quest', 'No way to win was understood'],
  story: [json({ Yard: { exits: { wait: 'Barn' } }, Barn: { text: 'Hay.' } }), 'Yard', 'read as a story'],

  'traced-start': [python({}), 'Porch', 'the first value of "here"'],
  'traced-inventory': [
    [game({}).replace('bag = []', "bag = ['Map']"), 'game.py'],
    'Map',
    'The player is taken to start with "Map": that is the first value of the inventory (line 9).',
  ],
  'given-items': [python({ check: "if here == 'Study':\n    bag.append('Quill')" }), 'Quill', 'Placed "Quill"'],
  'traced-goal': [python({ check: `if len(bag) == 4:\n    ${WIN}` }), 'len(bag) == 4', 'holding all 4 items'],
  'traced-ending': [python({ check: showdown() }), 'len(bag) == 3', 'entering with all 3 items wins'],
  'unclear-ending': [
    python({
      check: `if here == 'Attic':\n    if judge(bag):\n        print('You win!')\n    else:\n        print('You lose.')\n    break`,
    }),
    '',
    'could not be followed',
  ],
  'phantom-ending': [python({ check: showdown(undefined, "here == 'Atic'") }), 'Atic', 'reaching "Atic"'],
  'last-room': [
    python({ check: "if here == 'Attic' and len(bag) < 3:\n    print('You lose.')\n    break" }),
    'len(bag) < 3',
    'No win was found in the code, so reaching "Attic" is taken to win: it spares a player who has enough items (line 19).',
  ],
  lair: [
    python({ check: BRANCHES }),
    'len(bag) == 3',
    'The game is taken to end on entering "Attic": the code has no branch for that room, and tests for the win next door, in "Hall" (line 26).',
  ],
  'traced-lock': [
    python({ check: "if here == 'Study' and 'Lamp' not in bag:\n    here = 'Hall'" }),
    'Lamp',
    '"Study" is taken to be locked',
  ],
  'code-exits': [
    python({ check: "if here == 'Study':\n    rooms['Study']['North'] = 'Attic'" }),
    '',
    'Added a way to "Attic"',
  ],
  captions: [
    python({
      rooms: ROOMS.replace(/'(Lamp|Key|Salt)'/g, "('$1', 'An old $1')"),
      turn: taking("else:\n    bag.append(rooms[here]['item'][0])"),
      check: showdown(),
    }),
    'An old Lamp',
    'The second item of each room, such as "An old Lamp", is taken to describe the first: the items come in pairs, and winning takes one for each pair (line 3).',
  ],
  'villain-item': [
    python({
      turn: taking(`elif rooms[here]['item'] != 'Ghost':\n    ${TAKE}`),
      check: `if len(bag) == 3:\n    ${WIN}`,
    }),
    'Ghost',
    '"Ghost" is taken to be the villain, and not an item.',
  ],
  'carried-names': [
    python({ turn: taking("else:\n    bag.append(rooms[here]['item'].lower())"), check: showdown("'key' in bag") }),
    'Key',
    'Where the code asks for "key", it is taken to mean "Key": no item has just that name, and this one comes close (line 4).',
  ],
  'counted-villains': [
    python({ turn: taking(`if 'item' in rooms[here]:\n    ${TAKE}`), check: showdown('len(bag) == 4') }),
    'len(bag) == 4',
    'Left "Ghost" out of the items to bring: the code picks it up on entering the last room, before it tests the inventory (line 18).',
  ],
  'carrying-limit': [
    python({ turn: taking(`elif len(bag) < 2:\n    ${TAKE}`), check: showdown() }),
    'len(bag) < 2',
    'can carry only 2',
  ],
  'untested-villain': [
    python({ rooms: ROOMS.replace('Ghost', 'Dragon') }),
    'Attic',
    'No test of winning could be followed',
  ],
  'loose-items': [
    [
      game({ check: showdown() })
        .replaceAll("'item'", "'spice'")
        .replace('bag.append(', 'bag.append(str.strip(')
        .replace("'spice'))", "'spice')))"),
      'game.py',
    ],
    'Lamp',
    'those under "spice"',
  ],
  'unseen-items': [
    python({ rooms: ROOMS.replace(/'(Lamp|Key|Salt)'/g, 'deal()'), check: showdown() }),
    'Porch',
    'Left out the need for items',
  ],

  'placed-villain': [[...drawing(...BOXES, line()), { villain: 'Barn' }], 'room', 'won by reaching "Barn"'],

  'command-labels': [drawing(...BOXES, line('midText="PLUGH"')), 'dock', 'read like commands'],
  'drawing-start': [drawing(...BOXES, line()), 'room', 'play starts in "Yard"'],
  remarks: [drawing(box(1, 'Yard', '', '<objects>needs a key</objects>')), 'objects', 'read like remarks'],
  'end-marks': [drawing(BOXES[0], box(2, 'Barn', 'isEndRoom="yes"'), line()), 'room', 'to win the game: "Barn"'],
  'areas-apart': [drawing(...BOXES, box(3, 'Legend'), line()), 'room', 'drawn apart'],
  'last-objects': [
    drawing(BOXES[0], '<room id="2" name="Vault" isEndRoom="yes"><objects>gold</objects></room>', line()),
    'room',
    'part of the ending',
  ],
};

test.each(GUESS_IDS)('the guess %s has its evidence, its place and its note', async (id) => {
  const [file, place, note] = CASES[id];
  vi.mocked(decide).mockClear();
  const { source, notes, diagnostics } = await imported(...file);
  const guess = vi.mocked(decide).mock.calls.find(([, made]) => made.id === id)?.[1];
  expect(guess, notes.join('\n')).toBeDefined();
  expect(guess.evidence).not.toBe('');
  const path = Array.isArray(guess.at) ? { path: guess.at } : placeOf(guess.at);
  const { start, end } = 'start' in guess.at ? guess.at : locateInJson(source.text, [path])[0];
  expect(source.text.slice(start, end)).toContain(place);
  expect([...notes, ...diagnostics.map(({ message }) => message)].join('\n')).toContain(note);
});

test('what lies where the game ends is left out with a note', async () => {
  const { notes } = await imported(...json({ rooms: farm({}, { item: 'Rake' }), lose_condition: 'Barn' }));
  expect(notes).toContain('Left out "Rake": the game ends in "Barn".');
});
