import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsOf } from '../../../src/program/classic/command-line.js';
import { playsFor, typableWorld } from '../../../src/program/classic/plays.js';
import { mapOf, worldOf } from '../../support/maps.js';
import { classicMaps } from '../../support/random-classic.js';

const startOf = (map) => ({
  room: 'start',
  missing: Object.keys(map).filter((id) => id !== 'start' && map[id].mustvisit),
});

/** Classic play, written afresh. It adds to `facts` what the turn puts to the test. */
function turn(map, { room, missing }, exit, facts) {
  const to = map[room].exits[exit];
  if (map[to].roomtype === 'win' && missing.length > 0) {
    if (missing.length === 1) facts.add(`barred for want of ${missing[0]}`);
    facts.add(`tried ${exit} from ${room}`);
    return { room, missing };
  }
  facts.add(`tried ${exit} from ${room}`).add(`took ${exit} from ${room}`);
  return { room: to, missing: missing.filter((id) => id !== to) };
}

function allFacts(map) {
  const facts = new Set();
  const states = new Map([['', startOf(map)]]);
  for (const state of states.values()) {
    if (map[state.room].roomtype !== 'normal') continue;
    for (const [exit, to] of Object.entries(map[state.room].exits)) {
      const next = to in map ? turn(map, state, exit, facts) : state;
      if (!states.has(JSON.stringify(next))) states.set(JSON.stringify(next), next);
    }
  }
  return facts;
}

test('the plays try all that any play could: each exit, and the win room with each required room missing', () => {
  const property = fc.property(classicMaps({ dangling: true }), (map) => {
    const facts = new Set();
    for (const { commands } of playsFor(worldOf(map))) {
      let state = startOf(map);
      for (const command of commands) {
        expect(map[state.room].roomtype).toBe('normal');
        if (command in map[state.room].exits) state = turn(map, state, command, facts);
      }
    }
    expect(facts).toEqual(allFacts(map));
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('each required room is left out again after another is visited repeatedly', () => {
  const plays = playsFor(worldOf(mapOf('a! = start = b!', 'start > win')));
  expect(plays).toContainEqual({
    name: 'the win room without "a", after "b" repeatedly',
    commands: ['b', 'start', 'b', 'start', 'b', 'start', 'win'],
  });
  expect(plays.map(({ name }) => name)).toContain('the win room without "b", after "a" repeatedly');
});

test('an exit whose name is not one line is left out', () => {
  const map = mapOf('start > win');
  map.start.exits['a\nb'] = 'start';
  expect(playsFor(typableWorld(worldOf(map))).flatMap(({ commands }) => commands)).not.toContain('a\nb');
});

test('a command is split as a shell would split it', () => {
  expect(wordsOf(` python3  "my game.py" --map='{map}' '' 'a|b' `)).toEqual([
    'python3',
    'my game.py',
    '--map={map}',
    '',
    'a|b',
  ]);
  expect(() => wordsOf('python3 "game.py')).toThrow('never closed');
  expect(() => wordsOf('cd x && ./game')).toThrow('not run by a shell');
  expect(() => wordsOf(' ')).toThrow('needs a command');
});

test('a backslash in an engine command escapes, except on Windows', () => {
  expect(wordsOf(String.raw`my\ game "a \"b\"" \| 'c\d'`, 'linux')).toEqual(['my game', 'a "b"', '|', 'c\\d']);
  expect(() => wordsOf('game \\', 'linux')).toThrow('ends in a backslash');
  expect(wordsOf(String.raw`C:\py\python.exe "C:\Ann's games\" '\\host\a b' \\host\c\ {map}`, 'win32')).toEqual([
    'C:\\py\\python.exe',
    "C:\\Ann's games\\",
    '\\\\host\\a b',
    '\\\\host\\c\\',
    '{map}',
  ]);
  expect(() => wordsOf('games\\| more', 'win32')).toThrow('not run by a shell');
});
