import { expect, test } from 'vitest';
import { exitsOf, fromPython } from '../shared/support.js';
import { game, indent, ROOMS, showdown } from './games.js';

const TAKE = "else:\n    bag.append(rooms[here]['item'])";

test.each(
  Object.entries({
    'an exit is tested where it is looked up': {
      turn: `way = input()\nif way in rooms[here]:\n${indent(showdown(undefined, "rooms[here][way] == 'Attic'"))}\n    here = rooms[here][way]\n${TAKE}`,
    },
    'the direction is put together from words': {
      turn: `verb, *rest = input().split()\nway = ' '.join(rest)\nif way in rooms[here]:\n    ahead = rooms[here][way]\n${indent(showdown(undefined, "ahead == 'Attic'"))}\n    here = ahead\n${TAKE}`,
    },
    'a defeat says what the player won’t do': {
      check: showdown().replace("'A cold hand finds you.'", '"You won\'t see the dawn."'),
    },
    'the game stops by setting the room to False': {
      loop: 'here',
      check: showdown().replace('break', 'here = False'),
    },
  }),
)('the villain is found where %s', async (_, parts) => {
  const { map, diagnostics } = await fromPython(game(parts));
  expect([map.rooms.Attic.hazard, diagnostics]).toEqual([{ unless: { items: ['Lamp', 'Key', 'Salt'] } }, []]);
});

test('a draft with no code to move the player cannot be won', async () => {
  const check = showdown().replace('The house is quiet at last.', 'You win!');
  expect((await fromPython(game({ turn: 'input()', check }))).verdict).toBe('unwinnable');
});

test('tidying the name of the next room adds no way there', async () => {
  const rooms = ROOMS.replace("'East': 'Study', ", '');
  const turn = `way = input()\nif way in rooms[here]:\n    here = rooms[here][way].title()\n${TAKE}`;
  expect((await fromPython(game({ rooms, turn }))).errors).toEqual(['unreachable-room']);
});

test('exits that are set up by calls are not added a second time', async () => {
  const { map } = await fromPython(`class Room:
    def __init__(self, name):
        self.name = name
        self.exits = {}
    def link(self, way, room):
        self.exits[way] = room
porch, hall, attic = Room('Porch'), Room('Hall'), Room('Attic')
porch.link('north', hall)
hall.link('south', porch)
hall.link('up', attic)
here = porch
while True:
    here = here.exits[input()]
`);
  expect(exitsOf(map)).toEqual(['Porch north Hall', 'Hall south Porch', 'Hall up Attic']);
});

test('a last room with no entry is found where the exit to it is tested', async () => {
  const rooms = ROOMS.replace(/ +'Attic': \{.*\n/, '');
  const turn = `way = input()\nif way in rooms[here]:\n${indent(showdown(undefined, "rooms[here][way] == 'Attic'"))}\n    here = rooms[here][way]\n${TAKE}`;
  const { map, diagnostics } = await fromPython(game({ rooms, turn }));
  expect([map.rooms.Attic.hazard, diagnostics]).toEqual([{ unless: { items: ['Lamp', 'Key', 'Salt'] } }, []]);
});

test('rooms may be filed by number while exits give their names', async () => {
  const { map, verdict, diagnostics } = await fromPython(`places = {
    1: {'name': 'Quay', 'East': 'Ferry'},
    2: {'name': 'Ferry', 'West': 'Quay', 'East': 'Island'},
    3: {'name': 'Island', 'West': 'Ferry'},
}
position = 2
while True:
    if places[position]['name'] == 'Island':
        print('You win!')
        break
    name = places[position][input()]
    position = next(number for number, place in places.items() if place['name'] == name)
`);
  expect([map.start, map.rooms.Island.roomtype, verdict, diagnostics]).toEqual(['Ferry', 'win', 'winnable', []]);
});
