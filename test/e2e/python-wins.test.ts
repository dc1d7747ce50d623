import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { game, showdown } from '../formats/python/games.js';
import { folderWith } from '../support/cli.js';
import { replayWin } from '../support/paper-win.js';

vi.mock('../../src/formats/python/rules/write-rules.js', { spy: true });

const QUIET = 'The house is quiet at last.';

const VERBS = `words = input('> ').lower().split()
if len(words) < 2:
    continue
verb, noun = words[0], ' '.join(words[1:]).title()
if verb == 'go' and noun in rooms[here]:
    if rooms[here][noun] == 'Attic' and not unlocked:
        print('The hatch is locked.')
    else:
        here = rooms[here][noun]
elif verb == 'take' and noun == rooms[here].get('item'):
    bag.append(rooms[here].pop('item'))
elif verb == 'use' and noun == 'Key' and noun in bag and here == 'Hall':
    bag.remove(noun)
    unlocked = True`;

const MENU = `story = {
    'gate': {'text': 'A gate.', 'choices': [('Knock', 'yard'), ('Swim', 'moat')]},
    'moat': {'text': 'You drowned.', 'choices': []},
    'yard': {'text': 'A yard.', 'choices': [('Leave', 'gate'), ('Climb', 'tower')]},
    'tower': {'text': 'You win the crown!', 'choices': []},
}
def play(name):
    scene = story[name]
    print(scene['text'])
    if scene['choices']:
        try:
            name = scene['choices'][int(input('Number? ')) - 1][1]
        except (ValueError, IndexError):
            print('Pick again.')
        play(name)
play('gate')
`;

const PLACE = `class Place:
    def __init__(self, name, item=None):
        self.name, self.item, self.exits = name, item, {}
`;
const OBJECTS = `from place import Place
dock, shed, boat = Place('Dock'), Place('Shed', 'oar'), Place('Boat')
dock.exits = {'west': shed, 'east': boat}
shed.exits = {'east': dock}
boat.exits = {'west': dock}
name = input('Who are you? ')
here, bag = dock, []
while not (here is boat and 'oar' in bag):
    command = input(f'{name}> ')
    if command.startswith('get ') and here.item == command[4:]:
        bag.append(here.item)
        here.item = None
    here = here.exits.get(command, here)
print('You win the race!')
`;

test.each([
  ['a count of items', game({ check: showdown() }), QUIET],
  ['named items', game({ check: showdown("{'Key', 'Salt'} <= set(bag)") }), QUIET],
  [
    'a lock that a key opens',
    game({ before: 'unlocked = False', turn: VERBS, check: showdown("'Salt' in bag") }),
    QUIET,
  ],
  ['a counter', game({ before: 'turns = 0', check: `turns += 1\n${showdown('len(bag) == 3 and turns < 12')}` }), QUIET],
  ['a numbered menu that calls itself', MENU, 'You win the crown!'],
  ['objects of an imported class', OBJECTS, 'You win the race!'],
])('the play that wins %s on paper wins in Python', async (_, code, words) => {
  const folder = folderWith({ 'game.py': code, 'place.py': PLACE });
  const { verdict, last, output, error } = await replayWin(join(folder, 'game.py'));
  expect([verdict, error]).toEqual(['winnable', '']);
  expect(last).toContain(words);
  expect(output.slice(-words.length)).toBe(words);
});
