import { describe, expect, test } from 'vitest';
import { folderWith, mapkit } from '../../support/cli.js';
import { exitsOf, fromPython, imported, underlined } from '../shared/support.js';
import { game, ROOMS, showdown } from './games.js';

const PAIR = "{'Yard': {'north': 'Barn'}, 'Barn': {'south': 'Yard'}}";
const ROOM_CLASS = 'class Room:\n    def __init__(self, name):\n        self.name = name\n        self.exits = {}\n';

describe('the same two rooms', () => {
  test.each(
    Object.entries({
      'with no name': PAIR,
      'returned from a function': `def build():\n    return ${PAIR}`,
      'as an attribute': `class Game:\n    def __init__(self):\n        self.world: dict = ${PAIR}`,
      'inside other data': `game = {'title': 'Farm', 'rooms': ${PAIR}}`,
      'replacing a larger first draft': `${ROOMS}rooms = ${PAIR}`,
      'beside tables that are no map': `opposite = {'north': 'south', 'south': 'north'}\nsteps = {'north': (0, 1), 'south': (0, -1)}\nr = ${PAIR}`,
      'beside a larger map that is not played': `${ROOMS}farm = ${PAIR}\nplace = 'Yard'\nwhile True:\n    place = farm[place][input()]`,
      'from constants':
        "A, B = 'Yard', 'Ba' 'rn'\nways = ['north', 'south']\nr = {A: {ways[0]: f'{B}'}, B: {ways[-1]: 'Ya' + 'rd'}}",
      'from an enumeration':
        "class R(Enum):\n    A = 'Yard'\n    B = 'Barn'\nr = {R.A: {'north': R.B.value}, R.B: {'south': R.A}}",
      'with escapes': String.raw`r = {'\x59ard': {"north": '''Barn'''}, u'B\141rn': {r'south': '\u0059ard'}}`,
      'by dict calls': "r = dict(Yard=dict(north='Barn'), Barn=dict([('south', 'Yard')]))",
      'by later assignments':
        "r = {}\nr['Yard'] = {'west': 'Barn'}\nr['Yard']['north'] = 'Barn'\ndel r['Yard']['west']\nr.update({'Barn': {'south': 'Yard'}})",
      'by a helper':
        "r = {name: {} for name in ('Yard', 'Barn')}\ndef join(a, way, b):\n    r[a][way] = b\njoin('Yard', 'north', 'Barn')\njoin('Barn', 'south', 'Yard')",
      'with nested exits and walls':
        "r = {'Yard': {'exits': {'north': 'Barn', 'east': None}}, 'Barn': {'exits': {'south': 'Yard', 'west': ''}}}",
      'with its own name repeated':
        "r = {'Yard': {'name': 'Yard', 'sign': 'Yard', 'north': 'Barn'}, 'Barn': {'name': 'Barn', 'south': 'Yard'}}",
      'with remarks beside the exits':
        "r = {'Yard': [{'north': ['Barn', 'a creaking door'], 'west': 'You cannot go that way'}, 'Mud'], 'Barn': [{'south': 'Yard'}, 'Hay']}",
      'as linked objects': `${ROOM_CLASS}a = Room('Yard')\nb = Room('Barn')\na.exits['north'] = b\nb.exits['south'] = a`,
      'as data classes':
        "@dataclass\nclass Room:\n    name: str\n    exits: dict\nr = [Room('Yard', {'north': 'Barn'}), Room('Barn', exits={'south': 'Yard'})]",
      'with entries that are no places':
        "r = {'Yard': {'north': 'Barn', 'quit': 'Exit'}, 'Barn': {'south': 'Yard'}, 'Inventory': {}, 'Menu': {'play': 'Yard'}, 'Exit': {'again': 'Yard'}}\nlocation = 'Yard'",
      'among Python that the parser finds hard': `x = 1.\ndef g():\n    yield\nwith (a if b else c) as f:\n    pass\nmatch x:\n    case Point():\n        pass\n\f\nr = \\\r\n ${PAIR}\n   `,
    }),
  )('%s', async (_, code) => {
    const { map, verdict, diagnostics } = await fromPython(code);
    expect(exitsOf(map)).toEqual(['Yard north Barn', 'Barn south Yard']);
    expect([map.start, verdict, diagnostics]).toEqual(['Yard', 'sandbox', []]);
  });
});

test.each([
  ['a table by room', "loot = {'Barn': 'Rake', 'Yard': None}"],
  ['a table of described items', "room_items = {'Barn': ('Rake', 'It has lost most of its teeth.')}"],
  ['a table by item', "items = {'Rake': 'Barn'}"],
])('items come from %s', async (_, table) => {
  const { map } = await fromPython(`rooms = ${PAIR}\n${table}\ndescriptions = {'Yard': 'Mud.'}`);
  expect(map.rooms.Barn.items).toEqual(['Rake']);
  expect(map.rooms.Yard).toEqual({ description: 'Mud.', exits: { north: 'Barn' } });
});

test.each([
  ["place = 'Barn'", 'Barn'],
  ["START = 'Barn'\nplace = START", 'Barn'],
  ['place = list(rooms)[1]', 'Barn'],
  ["place = 'Yard'\nplace = 'Barn'", 'Barn'],
  ["lair = 'Barn'\nplace = next(iter(rooms))", 'Yard'],
  ["place = 'barn'", 'barn'],
])('the start is found in %j', async (setUp, start) => {
  const { map, errors } = await fromPython(`rooms = ${PAIR}\n${setUp}\nwhile True:\n    place = rooms[place][input()]`);
  expect([map.start, errors]).toEqual([start, start === 'barn' ? ['missing-start'] : []]);
});

describe('a faulty map stays faulty', () => {
  test.each([
    ['a misspelt target', "'East': 'Study'", "'East': 'study'", 'dangling-exit', "'study'"],
    ['a stray colon', "'East': 'Study'", "'East:': 'Study'", 'schema', "'East:'"],
    ['a misspelt direction', "'East': 'Study'", "'Esat': 'Study'", 'schema', "'Esat'"],
    ['a repeated direction', "'West': 'Hall',", "'West': 'Hall', 'West': 'Study',", 'duplicate-key', "'West'"],
  ])('%s', async (_, sound, faulty, rule, text) => {
    const result = await fromPython(game({ rooms: ROOMS.replace(sound, faulty), check: showdown() }));
    // A player who types the slip as it stands gets through.
    expect(result.verdict).toBe(rule === 'schema' ? 'unknown' : 'unwinnable');
    expect(
      underlined(
        result,
        result.diagnostics.find((found) => found.rule === rule),
      ),
    ).toBe(text);
  });
});

test('a classic map in Python stays classic, and its faults are found in the source', async () => {
  const result = await fromPython(`world = {
    'start': {'description': 'A.', 'exits': {'on': 'ende'}, 'roomtype': 'normal', 'mustvisit': False},
    'end': {'description': 'B.', 'exits': {}, 'roomtype': 'win', 'mustvisit': False},
}`);
  expect(Object.keys(result.map)).toEqual(['start', 'end']);
  expect(result.diagnostics.map((found) => [found.rule, underlined(result, found)])).toEqual([
    ['dangling-exit', "'ende'"],
  ]);
});

test('a full map in Python stays as it is', async () => {
  const { map } = await fromPython("m = {'mapkit': 1, 'sandbox': True, 'rooms': {'start': {}, '__proto__': {}}}");
  expect(JSON.stringify(map)).toBe('{"mapkit":1,"sandbox":true,"rooms":{"start":{},"__proto__":{}}}');
});

test.each([
  ['CRLF', (code) => code.replaceAll('\n', '\r\n')],
  ['CR', (code) => code.replaceAll('\n', '\r')],
  ['tabs', (code) => code.replaceAll('    ', '\t')],
  ['UTF-16', (code) => Buffer.from(`\ufeff${code}`, 'utf16le')],
])('a game saved with %s is the same game', async (_, save) => {
  const code = game({ before: '# a comment\ntext = """two\nlines"""', check: showdown() });
  expect((await imported(save(code), 'game.py')).map).toEqual((await fromPython(code)).map);
});

test('a file with no map says what was looked for', async () => {
  const { source, diagnostics } = await fromPython("people = {'Ann': {'age': 3, 'boss': 'Bo'}, 'Bo': {'age': 4}}");
  expect(source.isNotAMap).toBe(true);
  expect(diagnostics[0].message).toContain('looked for a dictionary or list of rooms');
});

test('a dictionary with no goal can be played', () => {
  const cwd = folderWith({ 'm.py': "rooms = {'Yard': {'South': 'Barn'}, 'Barn': {'North': 'Yard'}}" });
  const { status, stdout } = mapkit(['play', 'm.py', '--jsonl'], { cwd, input: 'go South\nexit\n' });
  const turns = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(turns.map((turn) => `${turn.room} ${turn.status}`)).toEqual(['Yard playing', 'Barn playing', 'Barn quit']);
  expect(status).toBe(0);
});
