import { expect, test, vi } from 'vitest';
import { mapOf, reportOf } from '../support/maps.js';

// The real cap needs a map of some hundred megabytes.
vi.mock('../../src/model/finding.js', () => ({ MAX_FINDINGS: 10 }));

const pits = Array.from({ length: 30 }, (_, at) => `start > pit${at}`);
const withEachRoom = (map, fields) =>
  Object.fromEntries(Object.entries(map).map(([id, room]) => [id, { ...room, ...fields }]));

test.each([
  ['soft-lock', mapOf('start > win', ...pits)],
  ['unreachable-room', mapOf('start > win', ...pits.map((chain) => chain.slice('start > '.length)))],
  ['unknown-field', withEachRoom(mapOf(['start', ...pits.keys(), 'win'].join(' > ')), { x: 1 })],
  ['dangling-exit', { ...mapOf('win'), start: mapOf('start > win', ...pits).start }],
])('%s stops at the cap with a note, and the verdict stands', async (rule, map) => {
  const { verdict, notes, diagnostics } = await reportOf(map);
  expect([verdict, diagnostics.map((found) => found.rule)]).toEqual(['winnable', Array(10).fill(rule)]);
  expect(notes).toEqual([expect.stringContaining('some may be left out')]);
});

test('a schema error after the last listed warning is still found', async () => {
  const map = withEachRoom(mapOf(['start', ...pits.keys(), 'win'].join(' > ')), { x: 1 });
  map.win.roomtype = 'Win';
  const { diagnostics } = await reportOf(map);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([{ pointer: '/win/roomtype' }]);
});

test('too many schema errors are one limit finding, with an example', async () => {
  expect(await reportOf(withEachRoom(mapOf('start > win', ...pits), { mustvisit: undefined }))).toMatchObject({
    verdict: 'invalid',
    diagnostics: [{ rule: 'limit', message: expect.stringContaining('has no "mustvisit"') }],
  });
});
