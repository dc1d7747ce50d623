import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, folderWith, mapkit, ROOT } from '../support/cli.js';

const GAME = readFileSync(join(ROOT, 'test/e2e/fixtures/observatory.py'), 'utf8');

function notPassed(args, cwd) {
  const { checks } = JSON.parse(mapkit(['test', ...args, '--format', 'json'], { cwd }).stdout);
  const others = checks.filter(({ status }) => status !== 'passed');
  return others.map(({ id, status, message }) => `${id} ${status}: ${message}`);
}

const playing = (game) => notPassed(['game.py', '--engine', 'python3 {map}'], folderWith({ 'game.py': game }));

test('a Python game passes with its own verb, questions and pauses', () => {
  expect(playing(GAME)).toEqual([]);
});

test.each([
  ['bag.append(rest)', 'pass', /^win failed: .*You lose/],
  ['room = rooms[room][rest]', "room = 'Shed' if rest == 'South' else rooms[room][rest]", /^exits failed: .*"Shed"/],
  ["rest != 'item' and rest in rooms[room]", "rest != 'item' and rooms[room][rest]", /^refusal failed: .*KeyError/],
  ["verb == 'exit'", "verb == 'exit '", /^quit failed/],
  ["'West': 'Porch'", "'West': 'porch'", /^exits failed: It crashes/],
  ['import time', 'import tiem', /^starts failed: .*ModuleNotFoundError/],
])('with %j changed to %j it does not', (right, wrong, result) => {
  expect(playing(GAME.replace(right, wrong))[0]).toMatch(result);
});

test('a crash on a direction alone is not blamed on its exit', () => {
  const game = GAME.replace("verb, _, rest = input('> ').partition(' ')", "verb, rest = input('> ').split(' ', 1)");
  expect(playing(game.replace("verb == 'go' and ", '')).filter((line) => line.startsWith('exits'))).toEqual([]);
});

test("mapkit's own player passes", () => {
  expect(notPassed(['maps/cloak.json', '--engine', `"${process.execPath}" "${CLI}" play {map}`])).toEqual([]);
});

const SLEEPS = ['time.sleep(99999)', 'import select; print("> "); select.select([], [], [])'];
test.runIf(process.platform === 'linux').each(SLEEPS)('a Python game that does %s has hung', (sleep) => {
  const cwd = folderWith({ 'game.py': GAME.replace('import time', `import time; ${sleep}`) });
  const [first] = notPassed(['game.py', '--engine', 'python3 {map}', '--timeout', '2'], cwd);
  expect(first).toBe('starts failed: It hangs as it starts.');
});

const CROSS = (
  turn,
) => `rooms = {'Hub': {'north': 'Top', 'south': 'Base'}, 'Top': {'south': 'Hub'}, 'Base': {'north': 'Hub'}}
here = 'Hub'
while True:
    print('You are in the', here)
    word = input('> ')
    if word == 'quit':
        break
${turn}
`;

test('a crash at a wall is found, though the start has no wall in a direction that the game knows', () => {
  const game = CROSS("    if word in ('north', 'south'):\n        here = rooms[here][word]");
  expect(playing(game)).toEqual([expect.stringMatching(/^refusal failed: .*KeyError/)]);
});

test('praise from a game that goes on is no win', () => {
  const turn = `    if word in rooms[here]:
        here = rooms[here][word]
    elif word == 'pull' and here == 'Top':
        print('You pulled it off already. Congrats.')`;
  expect(playing(CROSS(turn))).toEqual([expect.stringMatching(/^win inconclusive/)]);
});
