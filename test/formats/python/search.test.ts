import { expect, test } from 'vitest';
import { readMap } from '../../../src/formats/read-map.js';
import { folderWith, mapkit } from '../../support/cli.js';
import { game, ROOMS, showdown } from './games.js';

const GRAPH = "steps = {'build': {'next': ['test', 'pack']}, 'test': {'next': ['pack']}, 'pack': {'next': []}}\n";
const ENGINE = game({ rooms: 'from world import rooms\n', check: showdown() });

function filesReported(files) {
  const { stdout } = mapkit(['validate', '.', '--format', 'json'], { cwd: folderWith(files) });
  return JSON.parse(stdout).files.map(({ file, verdict }) => `${file} ${verdict}`);
}

test.each([
  ['a graph of something else', GRAPH],
  ['a tool with such a graph that asks for a name', `${GRAPH}print(steps[input('Step? ')])`],
  ['a tool that does not parse', 'name = input(\n'],
  ['a sum that never ends', 'n = input\nwhile True:\n    pass\ninput()'],
])('a search skips %s', async (_, code) => {
  expect((await readMap(code, { file: 'tool.py', isFound: true })).isNotAMap).toBe(true);
});

test.each([
  ['a table with no code', ROOMS],
  ['a game that does not parse', `${ROOMS}}`],
  [
    'a game in another language',
    "zalen = {'hal': {'ga': {'op': 'zolder'}}, 'zolder': {'ga': {'af': 'hal'}}}\nnu = 'hal'\nwhile True:\n    nu = zalen[nu]['ga'].get(input(), nu)",
  ],
])('a search keeps %s', async (_, code) => {
  expect((await readMap(code, { file: 'game.py', isFound: true })).isNotAMap).toBeFalsy();
});

test('a search loads no module of a long file that has nothing of a game', async () => {
  const asked = [];
  const code = `import helper\n${'total = 1 + 2\n'.repeat(200)}`;
  await readMap(code, { file: 'sums.py', isFound: true }, { loadBeside: async (path) => void asked.push(path) });
  expect(asked).toEqual([]);
});

test('a game in several files is reported once, by the file that starts it', () => {
  const loader = "import json\nrooms = json.load(open('data.json'))\n";
  expect(
    filesReported({
      'a/engine.py': ENGINE,
      'a/start.py': 'import engine\n',
      'a/world.py': ROOMS,
      'a/tests.py': 'import world\nassert world.rooms\n',
      'b/data.json': ROOMS.replace('rooms = ', '')
        .replaceAll("'", '"')
        .replace(/,\s*}\s*$/, '}'),
      'b/main.py': game({ rooms: loader, check: showdown() }),
      'c/engine.py': ENGINE,
      'c/world.py': `${ROOMS}}`,
    }),
  ).toEqual(['a/start.py winnable', 'b/main.py winnable', 'c/engine.py invalid']);
});
