export const ROOMS = `rooms = {
    'Porch': {'North': 'Hall'},
    'Hall': {'South': 'Porch', 'East': 'Study', 'West': 'Pantry', 'North': 'Attic', 'item': 'Lamp'},
    'Study': {'West': 'Hall', 'item': 'Key'},
    'Pantry': {'East': 'Hall', 'item': 'Salt'},
    'Attic': {'South': 'Hall', 'item': 'Ghost'},
}
`;

export const indent = (code, spaces = 4) => code.replace(/^(?=.)/gm, ' '.repeat(spaces));

const TURN = `command = input('> ').title()
if command == 'Exit':
    break
elif command in rooms[here]:
    here = rooms[here][command]
elif command == 'Get' and 'item' in rooms[here]:
    bag.append(rooms[here].pop('item'))`;

/** A small game, with the parts that decide it given as code. */
export function game({ rooms = ROOMS, before = '', loop = 'True', turn = TURN, check = '', after = '' }) {
  return `${rooms}here = 'Porch'\nbag = []\n${before}\nwhile ${loop}:\n${indent(turn)}\n${indent(check)}\n${after}\n`;
}

/** The usual ending: the villain's room, and a test of the inventory there. */
export function showdown(test = 'len(bag) == 3', where = "here == 'Attic'") {
  return `if ${where}:
    if ${test}:
        print('The house is quiet at last.')
    else:
        print('A cold hand finds you.')
    break`;
}
