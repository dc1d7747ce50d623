import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatCommand } from '../../../src/engine/format-command.js';
import { legalCommands } from '../../../src/engine/reducer.js';
import { describeOutlook } from '../../../src/service/outlook.js';
import { bruteForce } from '../../support/brute-force.js';
import { mapOf } from '../../support/maps.js';
import { classicMaps } from '../../support/random-classic.js';
import { randomFullMap } from '../../support/random-maps.js';
import { PATIENTLY, testing } from '../../support/tester.js';

const CHUTE = mapOf('start = attic!', 'start > cellar = drain > win');
const FLAG = 'can no longer be won';

const door = (to, when) => ({ to, when });
const full = (rooms, items = {}) => ({ mapkit: 1, rooms: { ...rooms, win: { roomtype: 'win' } }, items });

describe('a fatal move', () => {
  test.each([
    ['skips a required room', CHUTE, ['cellar'], 'No way leads from here to the required room "attic".'],
    [
      'leaves the win room behind',
      mapOf('start > win', 'start > pit'),
      ['pit'],
      'No way leads from here to a win room.',
    ],
    [
      'leaves two items behind',
      full({
        start: { items: ['key', 'hat', 'oil'], exits: { down: 'pit' } },
        pit: { exits: { out: door('win', { items: ['key', 'oil'] }) } },
      }),
      ['down'],
      'It could be if you had "key" from "start" and you had "oil" from "start".',
    ],
    [
      'uses an item up',
      full(
        { start: { items: ['cake'], exits: { out: door('win', { items: ['cake'] }) } } },
        { cake: { uses: [{ consume: true }] } },
      ),
      ['take cake', 'use cake'],
      'It could be if you still had "cake".',
    ],
    [
      'sets a flag',
      full({ start: { exits: { shout: { set: ['alarm'] }, out: door('win', { not: { flags: ['alarm'] } }) } } }),
      ['shout'],
      'It could be if the flag "alarm" were not set.',
    ],
    [
      'takes what cannot be put down',
      full({ start: { items: ['idol'], exits: { out: door('win', { not: { items: ['idol'] } }) } } }),
      ['take idol'],
      'It could be if you were not carrying "idol".',
    ],
    [
      'enters a room that must stay unvisited',
      full({
        start: { exits: { in: 'tomb', out: door('win', { not: { visited: ['tomb'] } }) } },
        tomb: { exits: { back: 'start' } },
      }),
      ['in'],
      'It could be if "tomb" did not count as visited.',
    ],
  ])('that %s is flagged with the reason', async (_, map, lines, reason) => {
    const reply = await (await testing(map)).type(...lines);
    expect(reply).toContain(`After "${lines.at(-1)}", the game ${FLAG}.`);
    expect(reply).toContain(reason);
  });

  test('is flagged where the way back has a puzzle that cannot be passed', async () => {
    const map = full({
      start: { exits: { in: 'cell', out: 'win' } },
      cell: { exits: { out: { to: 'start', puzzle: 'lock' } } },
    });
    const { type } = await testing({ ...map, puzzles: { lock: { kind: 'quiz', bank: 'missing.txt' } } });
    expect(await type('in')).toContain(FLAG);
  });

  test('is flagged once, and again after it is undone and repeated', async () => {
    const { type } = await testing(CHUTE);
    expect(await type('cellar', 'drain')).not.toContain(FLAG);
    expect(await type('undo', 'undo', 'cellar')).toContain(FLAG);
    expect(await type('undo', 'attic', 'start', 'cellar')).not.toContain(FLAG);
  });

  test('is kept quiet without spoilers', async () => {
    const { type } = await testing(CHUTE, { spoilers: false });
    expect(await type('cellar')).not.toContain(FLAG);
    expect(await type('undo', '/spoilers', 'cellar')).toContain(FLAG);
  });

  test.each([
    ['classic', classicMaps()],
    ['full', fc.nat().map((seed) => randomFullMap(seed))],
  ])('in a %s map is exactly a move that an exhaustive search calls so', async (_, maps) => {
    let flagged = 0;
    const check = async (map, choices) => {
      fc.pre(bruteForce(map).verdict === 'winnable');
      const { session, type } = await testing(map);
      const after = [];
      let wasWinnable = true;
      for (const choice of choices) {
        const { world, game } = session;
        const legal = legalCommands(world, game.state);
        if (legal.length === 0) break;
        // A hint leaves a plan behind, and with it another way of judging the next move.
        if (choice % 5 === 0) expect((await type('hint')).startsWith('Try')).toBe(wasWinnable);
        after.push(formatCommand(world, game.state.room, legal[choice % legal.length]));
        const isFlagged = (await type(after.at(-1))).includes(FLAG);
        const isWinnable = bruteForce(map, { after }).verdict === 'winnable';
        expect(isFlagged).toBe(wasWinnable && !isWinnable && session.game.state.status === 'playing');
        wasWinnable = isWinnable;
        flagged += Number(isFlagged);
      }
    };
    await fc.assert(fc.asyncProperty(maps, fc.array(fc.nat(), { minLength: 8 }), check), { seed: 2, numRuns: 100 });
    expect(flagged).toBeGreaterThan(3);
  });
});

describe('the live line', () => {
  const lineOf = (tester) => () => {
    const { outlook, isStale } = tester.liveLine.current;
    return outlook && !isStale && describeOutlook(outlook);
  };

  test('follows play in the background, and names the fatal one of many quick moves', async () => {
    const { tester, type, notices } = await testing(CHUTE, { live: true });
    await expect.poll(lineOf(tester), PATIENTLY).toBe('Can be won in 5 moves');
    await type('cellar', 'drain', 'cellar', 'drain');
    await expect.poll(notices, PATIENTLY).toMatch(/^After "cellar", the game can no longer be won\.[^\n]*$/);
    expect(lineOf(tester)()).toBe('Cannot be won from here');
    await type('restart', 'attic');
    await expect.poll(lineOf(tester), PATIENTLY).toBe('Can be won in 4 moves');
  });

  test('follows an edit', async () => {
    const { tester, type } = await testing(CHUTE, { live: true });
    await type('/goto attic', '/mark optional', 'restart');
    await expect.poll(lineOf(tester), PATIENTLY).toBe('Can be won in 3 moves');
  });

  test('claims no more than is proved', () => {
    expect(describeOutlook({ kind: 'winnable', moves: 1200, optimal: false })).toBe(
      'Can be won in at most 1,200 moves',
    );
    expect(describeOutlook({ kind: 'unknown' })).toBe('Not known whether it can be won');
  });
});
