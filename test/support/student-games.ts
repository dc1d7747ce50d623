// Small games such as a student might hand in.

export const MOVING_GAME = `rooms = {
    'Dock': {'North': 'Shed'},
    'Shed': {'South': 'Dock', 'East': 'Loft'},
    'Loft': {'West': 'Shed'},
}
here = 'Dock'
while True:
    print('You are in the', here)
    line = input('Which way? ')
    if line == 'exit':
        break
    if line.startswith('go ') and line[3:] in rooms[here]:
        here = rooms[here][line[3:]]
    else:
        print('That is no way out.')
`;

export const LANTERN_MAP = {
  mapkit: 1,
  start: 'porch',
  rooms: {
    porch: { description: 'The boards creak.', items: ['match'], exits: { north: 'hall' } },
    hall: {
      description: 'A lamp hangs here.',
      exits: { south: 'porch', east: 'well', north: { to: 'garden', when: { flags: ['lit'] } } },
    },
    well: { description: 'You fall.', roomtype: 'lose' },
    garden: { description: 'Sunlight at last.', roomtype: 'win' },
  },
  items: { match: { uses: [{ in: 'hall', set: ['lit'], message: 'The lamp flares.' }] } },
};

export const LANTERN_GAME = `rooms = {
    'Porch': {'description': 'A creaking porch.', 'exits': {'north': 'Hall'}, 'items': ['match']},
    'Hall': {'description': 'A dark hall.', 'exits': {'south': 'Porch', 'east': 'Well', 'north': 'Garden'}, 'items': []},
    'Well': {'description': 'A deep well.', 'exits': {}, 'items': []},
    'Garden': {'description': 'Sunlight at last.', 'exits': {}, 'items': []},
}
here = 'Porch'
bag = []
lit = False


def look():
    print('You are in the ' + here + '.', rooms[here]['description'])
    for item in rooms[here]['items']:
        print('You see a', item)


look()
while True:
    verb, _, noun = input('> ').strip().lower().partition(' ')
    if verb == 'quit':
        break
    elif verb == 'help':
        print('Commands: go, take, use, look, inventory, help, quit')
    elif verb == 'look':
        look()
    elif verb == 'inventory':
        print('You carry:', ', '.join(bag) or 'nothing')
    elif verb == 'take' and noun in rooms[here]['items']:
        rooms[here]['items'].remove(noun)
        bag.append(noun)
        print('Taken.')
    elif verb == 'use' and noun == 'match' and noun in bag and here == 'Hall':
        lit = True
        rooms['Hall']['description'] = 'A bright hall.'
        print('The lamp flares.')
    elif verb == 'go' and noun in rooms[here]['exits']:
        if rooms[here]['exits'][noun] == 'Garden' and not lit:
            print('It is too dark to find the door.')
            continue
        here = rooms[here]['exits'][noun]
        look()
        if here == 'Well':
            print('You fall in. You lose.')
            break
        if here == 'Garden':
            print('You win!')
            break
    else:
        print('You cannot do that.')
`;

export const CLASSIC_ENGINE = `# Name: a student
# Course: programming
# Plays a classic map.
"""An engine for classic maps."""
import json
import sys


def load_map(path):
    """Gives the rooms of a map file."""
    with open(path, encoding='utf-8') as file:
        return json.load(file)


def play(rooms):
    """Plays until the game is won or lost."""
    here = 'start'
    left = {name for name, room in rooms.items() if room['mustvisit']}
    while True:
        left.discard(here)
        print(rooms[here]['description'])
        if rooms[here]['roomtype'] != 'normal':
            return
        there = rooms[here]['exits'].get(input('> '))
        if there is None:
            print("You can't go that way.\\n")
        elif rooms[there]['roomtype'] == 'win' and left:
            print("You aren't ready to go there yet.\\n")
        else:
            here = there


play(load_map(sys.argv[1]))
`;
