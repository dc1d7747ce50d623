import { expect, test } from 'vitest';
import { checkMap, MAP_TITLES } from '../../src/grade/games/map-checks.js';
import { readStudentMap } from '../../src/grade/games/student-map.js';
import { folderWith } from '../support/cli.js';
import { LANTERN_GAME, LANTERN_MAP, MOVING_GAME } from '../support/student-games.js';

const IDS = Object.keys(MAP_TITLES).filter((id) => id !== 'map-dictionary');

function read(files) {
  const [file, ...maps] = Object.keys(files);
  return readStudentMap({ folder: folderWith(files), file, maps });
}

/** The checks that do not pass. */
async function faultsOf(files) {
  const { map } = await read(files);
  const rows = IDS.map((id) => `${id} ${checkMap(map, { checks: [] }, id).status}`);
  return rows.filter((row) => !row.endsWith('passed'));
}

function changed(change) {
  const map = structuredClone(LANTERN_MAP);
  change(map);
  return { 'map.json': map };
}

test.each([
  ['nothing', () => {}, []],
  ['no pit', ({ rooms }) => (rooms.well.roomtype = 'normal'), ['map-lose failed']],
  [
    'a pit that nobody can enter',
    ({ rooms }) => (rooms.hall.exits.east = { to: 'well', when: { flags: ['no'] } }),
    ['map-lose failed'],
  ],
  ['three rooms', ({ rooms }) => delete rooms.well, ['map-rooms failed', 'map-lose failed']],
  [
    'a use that only uses the item up',
    ({ rooms, items }) => ([rooms.hall.exits.north, items.match.uses] = ['garden', [{ consume: true }]]),
    ['map-room-changes failed'],
  ],
  [
    'a use that changes only a description',
    ({ rooms }) => {
      rooms.hall.exits.north = 'garden';
      rooms.porch.variants = [{ when: { flags: ['lit'] }, description: 'Light spills out.' }];
    },
    [],
  ],
  [
    'an item that lies nowhere',
    ({ rooms }) => delete rooms.porch.items,
    ['map-take failed', 'map-use failed', 'map-room-changes failed', 'map-win failed'],
  ],
])('a map with %s changed', async (_, change, faults) => expect(await faultsOf(changed(change))).toEqual(faults));

test('a Python game is its own map', async () => expect(await faultsOf({ 'game.py': LANTERN_GAME })).toEqual([]));

test("a program's use need not bear on winning", async () => {
  expect(await faultsOf({ 'game.py': LANTERN_GAME.replace(' and not lit', ' and False') })).toEqual([]);
});

test('what no play of a program was seen to do is set aside', async () => {
  const game = LANTERN_GAME.replace(' and not lit', ' and False')
    .replace("rooms['Hall']['description'] = 'A bright hall.'", "bag.remove('match')")
    .replace('def look():', "def look():\n    print('You carry', bag)");
  expect(await faultsOf({ 'game.py': game })).toEqual(['map-room-changes inconclusive']);
});

test('what a program never mentions is missing', async () => {
  expect(await faultsOf({ 'game.py': MOVING_GAME })).toEqual(IDS.map((id) => `${id} failed`));
});

test('the map is found among other JSON, beside a program in any language', async () => {
  const found = await read({ 'Game.cs': '', 'package.json': { name: 'game' }, 'world.json': LANTERN_MAP });
  expect(found).toMatchObject({ file: 'world.json', map: { report: { verdict: 'winnable' } } });
});

test('a broken file fails, and one that mapkit cannot follow is set aside', async () => {
  expect((await read({ 'game.py': 'if x\n' })).whyNot).toMatchObject({ status: 'failed', message: /line 1/ });
  expect((await read({ 'Game.cs': '', 'map.json': '{ "mapkit": 1, ' })).whyNot.status).toBe('failed');
  expect((await read({ 'Game.cs': '' })).whyNot.status).toBe('inconclusive');
});

test('a dictionary is compared with the one given', async () => {
  const { map } = await read({ 'game.py': MOVING_GAME });
  const compare = (dictionary) => checkMap(map, { checks: [], dictionary }, 'map-dictionary');
  const given = { Dock: { North: 'Shed' }, Shed: { South: 'Dock', East: 'Loft' }, Loft: { West: 'Shed' } };
  expect(compare(given).status).toBe('passed');
  expect(compare({ Dock: { North: 'Loft', West: 'Sea' }, Shed: { South: 'Dock' }, Sea: {} }).lines).toEqual([
    '"North" from "Dock" leads to "Shed", not "Loft".',
    '"Dock" has no exit "West".',
    '"Shed" has an extra exit "East".',
    'There is no room "Sea".',
    'There is an extra room "Loft".',
  ]);
});
