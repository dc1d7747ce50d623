import { expect, test } from 'vitest';
import { allowingForLoad, measureSlowdown } from '../../src/grade/marking/busy-machine.js';

/** Marks a program that needs so many seconds, while the machine is as slow as each of `slowdowns` in turn. */
async function mark(needs, ...slowdowns) {
  const limits = [];
  const examine = async (seconds) => {
    limits.push(seconds);
    const late = { status: 'failed', isTimedOut: true, message: `${seconds} seconds` };
    return new Map([['play', seconds < needs ? late : { status: 'passed' }]]);
  };
  const outcomes = await allowingForLoad(examine, 5, async () => slowdowns.shift());
  return { ...outcomes.get('play'), limits };
}

test('a program that answers in time is run once', async () => {
  expect(await mark(1)).toMatchObject({ status: 'passed', limits: [5] });
});

test('a hang on a quiet machine fails', async () => {
  expect(await mark(Infinity, 1.4)).toMatchObject({ status: 'failed', limits: [5] });
});

test('a program that the machine held up is given the time that it lost', async () => {
  expect(await mark(12, 3.2)).toMatchObject({ status: 'passed', limits: [5, 20] });
});

test('a hang on a busy machine fails in the same words as on a quiet one', async () => {
  expect(await mark(Infinity, 3, 3)).toMatchObject({ status: 'failed', message: '5 seconds' });
});

test('it is set aside if the machine grew busier still', async () => {
  expect(await mark(Infinity, 3, 9)).toMatchObject({ status: 'inconclusive' });
});

test('the probe runs', async () => {
  const slowdown = await measureSlowdown();
  expect(slowdown).toBeGreaterThan(0.3);
  expect(slowdown).toBeLessThan(Infinity);
});
