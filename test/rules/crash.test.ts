import { expect, test } from 'vitest';
import { game, ROOMS, showdown } from '../formats/python/games.js';
import { fromPython, underlined } from '../formats/shared/support.js';

const crashesOf = (result) =>
  result.diagnostics.filter(({ rule }) => rule === 'crash').map((found) => [found.message, underlined(result, found)]);

test('a crash before the first prompt is the one error of a game that cannot be won', async () => {
  const result = await fromPython(
    game({ before: "print(rooms[here]['items'])", check: showdown(), after: "print('You win!')" }),
  );
  expect([result.verdict, result.errors]).toEqual(['unwinnable', ['crash']]);
  expect(crashesOf(result)).toEqual([[expect.stringContaining('before its first prompt'), "rooms[here]['items']"]]);
});

test.each([
  ["if here == 'Study':\n    print(dust)", "NameError: 'dust' is not defined", 'dust'],
  ["if here == 'Study':\n    print('Score: ' + 3)", 'TypeError', "'Score: ' + 3"],
  ["if here == 'Study':\n    count()", 'UnboundLocalError', 'visits'],
])('a room that always crashes is reported: %j', async (check, error, code) => {
  const before = 'visits = 0\ndef count():\n    visits += 1';
  const [[message, text]] = crashesOf(await fromPython(game({ before, check })));
  expect([message, text]).toEqual([expect.stringMatching(`${error}.* on entering "Study"`), code]);
});

test.each([
  ['a mistyped command', { turn: 'here = rooms[here][input()]' }],
  ['an error that is caught', { check: 'try:\n    print(dust)\nexcept NameError:\n    pass' }],
  ['chance', { before: 'import random', check: "if here == 'Study' and random.random() < 0.1:\n    print(dust)" }],
  ['a name from a library', { before: 'from colours import *', check: 'print(RED)' }],
  ['an exit to no room', { rooms: ROOMS.replace("'East': 'Study'", "'East': 'Stud'"), check: 'print(rooms[here])' }],
])('%s is no crash', async (_, parts) => {
  expect(crashesOf(await fromPython(game(parts)))).toEqual([]);
});
