import { expect, test } from 'vitest';
import { readMap } from '../../src/node/read-map.js';
import { createPalette } from '../../src/report/palette.js';
import { summariseReport } from '../../src/report/wording.js';
import { convert } from '../../src/service/convert.js';
import { createBudget } from '../../src/util/budget.js';
import { solveSource } from '../../src/validate/opaque/walkthrough.js';
import { validate } from '../../src/validate/validate.js';

/** A map in which each condition "?NAME" is an opaque test, as a reader would give it. */
async function sourceOf(map, doubts = []) {
  const text = JSON.stringify({ mapkit: 1, ...map }, undefined, 1);
  const names = [...new Set(Array.from(text.matchAll(/"\?(\w+)"/g), ([, name]) => name))];
  const parts = names.map((name) => {
    const start = text.indexOf(`"?${name}"`);
    return { what: `the ${name}`, hope: 'can be passed', span: { start, end: start + 1 } };
  });
  const documentAgainst = (against) =>
    JSON.parse(
      text.replace(/"\?(\w+)"/g, (_, name) => (against.has(parts[names.indexOf(name)]) ? '{"not":{}}' : '{}')),
    );
  const unsettling = doubts.map((unsettles) => ({
    what: 'the ending',
    hope: 'works',
    span: { start: 0, end: 1 },
    unsettles,
  }));
  const source = await readMap(text, { file: 'game.json' });
  return {
    ...source,
    document: documentAgainst(new Set()),
    opaque: { parts: [...parts, ...unsettling], documentAgainst },
  };
}

const reportOn = async (map, doubts) => validate(await sourceOf(map, doubts)).report;
const rulesOf = ({ diagnostics }) => diagnostics.map(({ rule }) => rule);
const namedIn = ({ diagnostics }) => diagnostics.map(({ message }) => /^The (\w+)/.exec(message)[1]);
const past = (name, to) => ({ to, when: `?${name}` });
const win = { roomtype: 'win' };

test('the verdict is unknown if it hangs on a part, and only that part is named', async () => {
  const report = await reportOn({
    rooms: {
      start: { exits: { a: past('fight', 'win'), b: past('riddle', 'shed') } },
      shed: { exits: { c: 'start' } },
      win,
    },
  });
  expect(report).toMatchObject({ verdict: 'unknown', diagnostics: [{ rule: 'not-modelled', line: 8 }] });
  expect(summariseReport(report, createPalette(false))).toContain('winnable if the fight in line 8 can be passed');
});

test('every part of one way is named, and so are those of another way', async () => {
  const rooms = {
    start: { exits: { a: past('troll', 'mid'), b: past('dice', 'win'), c: past('cat', 'start') } },
    mid: { exits: { d: past('ogre', 'win'), e: 'start' } },
    win,
  };
  expect(namedIn(await reportOn({ rooms })).sort()).toEqual(['dice', 'ogre', 'troll']);
});

test('two parts that matter are found among hundreds', async () => {
  const exits = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`x${at}`, past(`idle${at}`, 'start')]));
  const rooms = {
    start: { exits: { a: past('troll', 'mid'), ...exits } },
    mid: { exits: { d: past('ogre', 'win') } },
    win,
  };
  expect(namedIn(await reportOn({ rooms }))).toEqual(['troll', 'ogre']);
});

test('a verdict that both readings share is given, with a note', async () => {
  const won = await reportOn({ rooms: { start: { exits: { a: past('fight', 'win'), b: 'win' } }, win } });
  expect(won).toMatchObject({ verdict: 'winnable', diagnostics: [], notes: [expect.stringContaining('the fight')] });
  const locked = { to: 'win', when: { all: ['?fight', { items: ['key'] }] } };
  const lost = await reportOn({ rooms: { start: { exits: { a: locked } }, win: { ...win, items: ['key'] } } });
  expect([lost.verdict, rulesOf(lost)]).toEqual(['unwinnable', ['unwinnable']]);
});

test('a part may forbid a verdict outright, and the findings that would go with it', async () => {
  const doubts = [['unwinnable', 'sandbox']];
  const cutOff = await reportOn({ rooms: { start: { exits: { a: 'nowhere at all' } }, win } }, doubts);
  expect([cutOff.verdict, rulesOf(cutOff)]).toEqual(['unknown', ['not-modelled', 'dangling-exit']]);
  expect(await reportOn({ sandbox: true, rooms: { start: {} } }, doubts)).toMatchObject({
    verdict: 'unknown',
    proviso: 'it hangs on the ending in line 1',
  });
  expect((await reportOn({ rooms: { start: { exits: { a: 'win' } }, win } }, doubts)).verdict).toBe('winnable');
});

test('a soft-lock is reported only if the player can surely get there, and is surely stuck', async () => {
  const softLocks = async (down, up) => {
    const pit = { exits: { up, on: 'cave' } };
    const rooms = { start: { exits: { a: 'win', down } }, pit, cave: { exits: { back: 'pit' } }, win };
    return (await reportOn({ rooms })).diagnostics.filter(({ rule }) => rule === 'soft-lock').map(({ moves }) => moves);
  };
  expect(await softLocks('pit', past('climb', 'cave'))).toEqual([['down']]);
  expect(await softLocks('pit', past('climb', 'start'))).toEqual([]);
  expect(await softLocks(past('jump', 'pit'), 'cave')).toEqual([]);
});

test('solve prefers a sure win, and otherwise says what its own hangs on', async () => {
  const solved = async (exits) => {
    const source = await sourceOf({ rooms: { start: { exits }, mid: { exits: { on: 'win' } }, win } });
    return solveSource(source, validate(source).world, { budget: createBudget() }).walkthrough;
  };
  expect(await solved({ a: past('fight', 'win'), b: 'mid' })).toEqual({
    verdict: 'winnable',
    moves: ['b', 'on'],
    optimal: false,
    lowerBound: 1,
  });
  expect(await solved({ a: past('fight', 'win') })).toMatchObject({
    verdict: 'unknown',
    moves: ['a'],
    proviso: 'winnable if the fight in line 8 can be passed',
  });
});

test('convert lists what it assumed', async () => {
  const map = validate(await sourceOf({ rooms: { start: { exits: { a: past('fight', 'win') } }, win } }));
  expect((await convert(map, 'mapkit')).notes).toEqual([
    expect.stringContaining('- the fight in line 8 can be passed'),
  ]);
});
