import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInPlays } from '../../../src/grade/classic-engine/play/built-in-maps.js';
import { concessionsFor } from '../../../src/grade/classic-engine/play/concessions.js';
import { playsOnOwnMap } from '../../../src/grade/classic-engine/play/own-maps.js';
import { MARKED_RULES } from '../../../src/grade/classic-engine/play/rules.js';
import { template } from '../../../src/grade/classic-engine/template.js';
import { folderWith } from '../../support/cli.js';
import { mapOf, reportOf } from '../../support/maps.js';
import { mark } from './faulty-engine.js';

const PLAYS = builtInPlays();
const POINTS = new Map(template.checks.map(({ check, points }) => [check, points]));
const pointsOf = (rules) => rules.reduce((sum, rule) => sum + POINTS.get(rule), 0);

async function lostBy(faults, plays = PLAYS) {
  const { outcomes } = await mark(faults, plays);
  return [...outcomes].flatMap(([rule, { status }]) => (status === 'passed' ? [] : [rule])).sort();
}

/** Each with its score out of 40, and the rules that it loses. */
const WRONG_WORDS = [
  ['prompt without a space', 38, 'prompt'],
  ['prompt with two spaces', 38, 'prompt'],
  ['prompt of three arrows', 38, 'prompt'],
  ['prompt in words', 38, 'prompt'],
  ['prompt in words and an arrow', 38, 'prompt'],
  ['prompt with the room', 38, 'prompt'],
  ['prompt on a line of its own', 38, 'prompt'],
  ['no prompt', 38, 'prompt'],
  ['prints a banner', 38, 'nothing-else'],
  ['asks a name', 38, 'nothing-else'],
  ['asks an age', 38, 'nothing-else'],
  ['says farewell', 38, 'nothing-else'],
  ['lists the exits', 38, 'nothing-else'],
  ['lists the exits with arrows', 38, 'nothing-else'],
  ['heads each room', 38, 'nothing-else'],
  ['prints an empty line', 38, 'nothing-else'],
  ['describes twice', 38, 'nothing-else'],
  ['wraps', 37, 'description'],
  ['prints only the first line', 37, 'description'],
  ['reads Latin-1', 37, 'description'],
  ['labels the description', 37, 'description'],
  ['prints the name for the description', 37, 'description'],
  ['prints no newline', 37, 'description'],
  ['does not repeat the room', 37, 'description'],
  ['describes a room once', 37, 'description'],
  ['ends before describing', 37, 'description'],
  ['describes the room before an ending', 37, 'description'],
  ['rewords the refusal', 39, 'unknown-command-words'],
  ['skips an empty line', 36, 'description', 'unknown-command-words'],
  ['has one refusal', 39, 'not-ready-words'],
  ['leaves out the empty line', 38, 'not-ready-words', 'unknown-command-words'],
];

const WRONG_PLAY = [
  ['starts in the first room', 37, 'start-room'],
  ['opens map.json', 37, 'start-room'],
  ['knows six directions', 38, 'any-exit'],
  ['refuses a loop', 38, 'any-exit'],
  ['folds case', 38, 'exact-command'],
  ['trims', 38, 'exact-command'],
  ['takes "go"', 38, 'exact-command'],
  ['takes initials', 38, 'exact-command'],
  ['has a quit command', 38, 'exact-command'],
  ['reads one word', 36, 'any-exit', 'exact-command'],
  ['takes a room for an exit', 37, 'unknown-command'],
  ['makes every exit two-way', 37, 'unknown-command'],
  ['crashes at an unknown command', 34, 'exact-command', 'unknown-command', 'unknown-command-words'],
  ['hangs at an unknown command', 34, 'exact-command', 'unknown-command', 'unknown-command-words'],
  ['floods at an unknown command', 34, 'exact-command', 'unknown-command', 'unknown-command-words'],
  ['ignores mustvisit', 34, 'count-once', 'not-ready', 'not-ready-words'],
  ['needs any required room', 35, 'count-once', 'not-ready'],
  ['needs only the first required room', 37, 'not-ready'],
  ['needs only the last required room', 37, 'not-ready'],
  ['needs two required rooms', 37, 'not-ready'],
  ['bars only the first win room', 37, 'not-ready'],
  ['bars only once', 35, 'count-once', 'not-ready'],
  ['ends after barring', 34, 'count-once', 'not-ready', 'not-ready-words'],
  ['goes back to the start when barred', 34, 'count-once', 'not-ready', 'not-ready-words'],
  ['counts entries', 38, 'count-once'],
  ['needs an exact count of entries', 38, 'count-once'],
  ['crashes on a second visit', 38, 'count-once'],
  ['crashes on describing a required room again', 38, 'count-once'],
  ['needs the required rooms in order', 37, 'ready'],
  ['does not count the start', 37, 'ready'],
  ['cannot win with no required room', 37, 'ready'],
  ['bars lose rooms', 37, 'ready'],
  ['never opens a win room', 35, 'ready', 'win-ends'],
  ['survives a lose room', 38, 'lose-ends'],
  ['knows endings by name', 35, 'exit-status', 'lose-ends', 'win-ends'],
  ['ends where there is no exit', 37, 'keep-playing', 'win-ends'],
  ['hangs after an ending', 35, 'exit-status', 'lose-ends', 'win-ends'],
  ['exits with 1 on losing', 39, 'exit-status'],
  ['stops in a dead end', 39, 'keep-playing'],
  ['recurses', 39, 'keep-playing'],
];

test('the template gives 40 of its 60 points to play', () => {
  expect([pointsOf(Object.keys(MARKED_RULES)), pointsOf([...POINTS.keys()])]).toEqual([40, 60]);
});

test('the built-in maps are sound', async () => {
  for (const { bytes } of new Set(PLAYS.map(({ file }) => file))) {
    const { verdict, diagnostics } = await reportOf(bytes);
    const faults = diagnostics.filter(({ rule, severity }) => severity === 'error' || rule === 'not-portable');
    expect([verdict, faults]).toEqual(['winnable', []]);
  }
});

test.each(['is right', 'ends lines as Windows does', 'says goodbye at the end of input', 'hangs at the end of input'])(
  'an engine that %s gets full marks, and is not waited for',
  async (habit) => {
    expect([await lostBy([habit]), (await mark([habit])).hangs]).toEqual([[], 0]);
  },
);

test.each([...WRONG_WORDS, ...WRONG_PLAY])('%s: %i points', async (fault, score, ...rules) => {
  const lost = await lostBy([fault]);
  expect([lost, 40 - pointsOf(lost)]).toEqual([rules, score]);
});

test.each([
  ['prints nothing', []],
  ['crashes at once', []],
  ['hangs at once', []],
  ['has its own map', []],
  ['stops after the first room', ['start-room']],
  ['hangs at any command', ['start-room']],
  ['never moves', ['start-room', 'prompt']],
])('an engine that %s earns only %j', async (fault, earned) => {
  const lost = await lostBy([fault]);
  expect(Object.keys(MARKED_RULES).filter((rule) => !lost.includes(rule))).toEqual(earned);
});

test.each([
  ['hangs at once', 1],
  ['hangs at any command', 1],
  ['hangs at an unknown command', 2],
  ['hangs after an ending', 2],
])('an engine that %s is waited for %i times', async (fault, times) => {
  const { outcomes, hangs } = await mark([fault]);
  expect([hangs, [...outcomes.values()].some(({ isTimedOut }) => isTimedOut)]).toEqual([times, true]);
});

test.each([
  ['prompt without a space', 'leaves out the empty line', 36],
  ['prompt without a space', 'starts in the first room', 35],
  ['prompt in words', 'does not repeat the room', 35],
  ['prompt in words', 'prints no newline', 35],
  ['prompt with the room', 'lists the exits', 36],
  ['no prompt', 'does not repeat the room', 35],
  ['no prompt', 'counts entries', 36],
  ['prints a banner', 'rewords the refusal', 37],
  ['says farewell', 'ignores mustvisit', 32],
  ['wraps', 'folds case', 35],
  ['asks a name', 'asks an age', 38],
  ['asks a name', 'starts in the first room', 35],
  ['opens map.json', 'prompt in words', 35],
  ['lists the exits', 'hangs after an ending', 33],
  ['does not repeat the room', 'ends before describing', 37],
  ['has one refusal', 'bars lose rooms', 36],
  ['knows six directions', 'starts in the first room', 35],
  ['crashes at an unknown command', 'needs only the last required room', 31],
  ['trims', 'recurses', 37],
])('%s and %s: %i points, for the rules of both', async (one, other, score) => {
  const rules = [...WRONG_WORDS, ...WRONG_PLAY].flatMap(([fault, , ...lost]) =>
    [one, other].includes(fault) ? lost : [],
  );
  const lost = await lostBy([one, other]);
  expect([lost, 40 - pointsOf(lost)]).toEqual([[...new Set(rules)].sort(), score]);
});

test('an engine that floods without moving is not put through every play', async () => {
  expect((await mark(['floods at once'])).runs).toBeLessThan(3);
});

test('an engine that never moves is not said to bar an ending', async () => {
  expect((await mark(['never moves'])).outcomes.get('ready').message).toMatch(/^No play got far enough/);
});

test('a map is put only inside the copy', () => {
  const paths = concessionsFor('"/a.json" "../b.json" "c/../../d.json" "maps/e.json"').map(({ mapPath }) => mapPath);
  expect(paths.filter(Boolean)).toEqual(['maps/e.json']);
});

test('a failure shows the map, the commands and both texts', async () => {
  const { outcomes } = await mark(['ignores mustvisit']);
  expect(outcomes.get('not-ready')).toMatchObject({
    message: 'It let the player into "harbour" without "farm".',
    lines: expect.arrayContaining([
      'map: river.json',
      'commands: east, east, south',
      "- > You aren't ready to go there yet.",
      '+ > In the harbour the baker pays you for the whole load.',
    ]),
  });
  expect(outcomes.get('not-ready-words').message).toMatch(/^No play got far enough.*let the player into "harbour"/);
});

test('a crash shows the end of standard error', async () => {
  const { message, lines } = (await mark(['crashes at an unknown command'])).outcomes.get('unknown-command');
  expect([message, lines.at(-1)]).toEqual([
    'It stopped at "xyzzy" in "start", with exit status 1.',
    'stderr: KeyError',
  ]);
});

async function withOwn(map) {
  return [...PLAYS, ...(await playsOnOwnMap(folderWith({ 'own.json': map }), 'own.json'))];
}

test("odd text in an instructor's map costs nobody a rule", async () => {
  const map = mapOf('a! = start = B!', 'start > win', 'B > lose', 'a = twin = empty', 'twin = sign');
  map.start.description = '> Café  \r\n\n> ';
  map.a.description = map.twin.description = 'A maze.';
  map.B.description = "  A maze. You can't go that way.";
  map.empty.description = '';
  map.sign.description = 'A sign:\n> this way\n';
  const plays = await withOwn(map);
  expect(await lostBy([], plays)).toEqual([]);
  for (const fault of [
    'prompt without a space',
    'prompt in words',
    'lists the exits',
    'rewords the refusal',
    'folds case',
  ])
    expect([fault, await lostBy([fault], plays)]).toEqual([fault, await lostBy([fault])]);
});

test('a right engine gets full marks on a map of any text', async () => {
  const piece = fc.constantFrom(
    '>',
    '> ',
    ' ',
    '\n',
    '\r\n',
    'a',
    'B',
    '.',
    'start',
    "You can't go that way.",
    "You aren't ready to go there yet.",
  );
  const texts = fc.array(fc.string({ unit: piece, maxLength: 4 }), { minLength: 5, maxLength: 5 });
  const property = fc.asyncProperty(texts, async (descriptions) => {
    const map = mapOf('a! = start = b', 'start > win', 'b > lose', 'b > b');
    for (const [at, room] of Object.values(map).entries()) room.description = descriptions[at];
    const plays = (await withOwn(map)).toSpliced(1, PLAYS.length - 1);
    const { outcomes } = await mark([], plays);
    expect([...outcomes.values()].filter(({ lines }) => lines)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a fault that only an instructor's map shows is marked", async () => {
  const map = mapOf('start = a! = b! = c!', 'b > win');
  const plays = (await withOwn(map)).toSpliced(1, PLAYS.length - 1);
  expect((await mark(['needs two required rooms'], plays)).outcomes.get('not-ready').lines).toContain('map: own.json');
});

test.each([
  [{}, /own\.json/],
  [{ 'own.json': '{' }, /"own.json" cannot be played/],
  [{ 'own.json': { mapkit: 1, rooms: mapOf('start > win') } }, /"own.json" is not classic/],
])('a map that cannot be used is a slip of the instructor: %j', async (files, message) => {
  await expect(playsOnOwnMap(folderWith(files), 'own.json')).rejects.toThrow(message);
});
