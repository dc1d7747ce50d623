import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchCopy } from '../../../src/node/scratch-copy.js';
import { Runner } from '../../../src/program/guided/run/session.js';
import { ROOT } from '../../support/cli.js';

vi.mock('../../../src/program/guided/run/activity.js', () => ({ activityOf: () => ({ kind: 'unknown', ran: 0 }) }));

test('where the system does not tell, a pause in a reply does not end the turn', async () => {
  const copy = () => scratchCopy(join(ROOT, 'test/program/guided/fixtures'));
  const runner = new Runner({ words: [process.execPath, 'mill.cjs', 'pauses'], copy }, { seconds: 20 });
  const replies = await runner.play([], async (session) => [
    await session.type('go East'),
    await session.type('go West'),
    await session.type('quit'),
  ]);
  expect(replies).toMatchObject([
    { text: expect.stringMatching(/^You set off...\nYou are in the Barn.*> $/s), outcome: 'waiting' },
    { text: expect.stringMatching(/^You are in the Yard.*> $/s), outcome: 'waiting' },
    { text: '', outcome: 'ended' },
  ]);
});
