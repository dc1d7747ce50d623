import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readMapFile } from '../../../src/node/read-map.js';
import { scratchCopy } from '../../../src/node/scratch-copy.js';
import { checkProgram } from '../../../src/program/guided/check-program.js';
import { planPlays } from '../../../src/program/guided/plan.js';
import { validate } from '../../../src/validate/validate.js';
import { folderWith, ROOT } from '../../support/cli.js';

const FIXTURES = join(ROOT, 'test/program/guided/fixtures');
const plan = structuredClone(await planPlays(validate(await readMapFile(join(FIXTURES, 'mill.json'), {}))));
const TOLD = { move: 'go North', take: 'take {item}' };

async function check(quirks, options = {}, limits = { seconds: 5 }) {
  const launch = { words: [process.execPath, 'mill.cjs', ...quirks], copy: () => scratchCopy(FIXTURES, ['mill.cjs']) };
  return Object.fromEntries((await checkProgram(plan, launch, limits, options)).map((one) => [one.id, one]));
}

const only = async (id, quirks, options, limits) => (await check(quirks, { checks: [id], ...options }, limits))[id];
const statusesOf = (checks) => Object.fromEntries(Object.values(checks).map(({ id, status }) => [id, status]));
const all = (status, ids) => Object.fromEntries(ids.map((id) => [id, status]));

describe('a sound game', () => {
  test('passes, though it asks a name, has a dark room, saves, and asks before it quits or plays again', async () => {
    const checks = await check(['name', 'dark', 'saves', 'again']);
    expect(statusesOf(checks)).toEqual(all('passed', ['starts', 'exits', 'refusal', 'quit', 'win', 'lose']));
    expect(checks.exits.message).toBe('5 exits lead where the map says, on moves such as "go North".');
    expect(checks.win.message).toContain('You win!');
  });

  test('is waited for while a timer runs', async () => {
    expect(await only('win', ['pauses'], TOLD)).toMatchObject({ status: 'passed' });
  });

  test('knows the usual commands', async () => {
    const checks = ['shows-room', 'go', 'take', 'use', 'look', 'inventory', 'help'];
    expect(statusesOf(await check([], { checks, ...TOLD }))).toEqual(all('passed', checks));
  });

  test('can be checked twice at once', async () => {
    const both = await Promise.all([only('quit', ['saves'], TOLD), only('quit', ['saves', 'no-quit'], TOLD)]);
    expect(both.map(({ status }) => status)).toEqual(['passed', 'failed']);
  });
});

test.each([
  ['swapped', 'exits', '"go South" in "Mill" should lead to "Yard", but leads to "Barn".', 'You are in the Barn.'],
  ['crashes', 'refusal', 'It crashes on "go South": "TypeError', 'TypeError'],
  ['no-quit', 'quit', 'It offers "quit". The game goes on after "quit".', 'Eh?'],
  ['loses-items', 'win', 'loses: "The owl eats you. You lose."', 'You lose.'],
  ['always-wins', 'lose', 'Going straight to "Loft" should lose', 'You win!'],
  ['floods', 'exits', 'It prints without end on "go North".', 'round and round'],
  ['bare', 'help', '"help" gets the same reply as nonsense.', 'Eh?'],
  ['bare', 'use', '"use Lamp" gets the same reply as nonsense.', 'Eh?'],
  ['loses-items', 'inventory', 'does not list', 'You carry:'],
])('a game with the fault %s fails %s, and shows why', async (fault, id, message, line) => {
  const found = await only(id, [fault], TOLD);
  expect(found).toMatchObject({ status: 'failed', message: expect.stringContaining(message) });
  expect(found.lines.join('\n')).toContain(line);
});

test('a game that no form of move will move fails that check and no other', async () => {
  const checks = await check(['stuck'], { checks: ['exits', 'quit', 'win'] });
  expect(statusesOf(checks)).toEqual({ exits: 'failed', quit: 'passed', win: 'inconclusive' });
  expect(checks.exits.help).toContain('--move');
});

test('a form that is given and does not work fails', async () => {
  expect(await only('exits', [], { move: 'n' })).toMatchObject({ status: 'failed', typed: ['n'] });
});

test.runIf(process.platform === 'linux')('a hang fails', async () => {
  const found = await only('exits', ['hangs'], TOLD, { seconds: 1 });
  expect(found).toMatchObject({ status: 'failed', message: 'It hangs on "go North".', isTimedOut: true });
});

test.runIf(process.platform === 'linux')('a program that prints and never reads has not started', async () => {
  const launch = { words: ['sh', '-c', 'echo You are in the Yard; sleep 600'], copy: () => scratchCopy(FIXTURES, []) };
  const checks = await checkProgram(plan, launch, { seconds: 0.1 }, { checks: ['starts', 'refusal'] });
  expect(checks).toMatchObject([{ status: 'inconclusive', isTimedOut: true }, { status: 'inconclusive' }]);
});

test('checks for which no time is left are inconclusive', async () => {
  const found = await only('win', [], TOLD, { seconds: 5, totalSeconds: 0 });
  expect(found).toMatchObject({ status: 'inconclusive', isTimedOut: true });
});

describe('there is no false alarm at', () => {
  test.each([
    ['words of its own for an ending', ['odd-ending'], 'win', TOLD, '--win-text', { winText: 'the sails TURN' }],
    ['a verb of its own for a pickup', ['private'], 'win', { move: 'trudge North' }, '--take', { take: 'pinch' }],
  ])('%s, which a flag settles', async (_, quirks, id, told, flag, more) => {
    expect(await only(id, quirks, told)).toMatchObject({ status: 'inconclusive', help: expect.stringContaining(flag) });
    expect(await only(id, quirks, { ...told, ...more })).toMatchObject({ status: 'passed' });
  });

  test('an opening question that it cannot answer', async () => {
    expect(await only('exits', ['password'])).toMatchObject({
      status: 'inconclusive',
      help: expect.stringContaining('--before'),
    });
    expect(await only('exits', ['password'], { before: ['barley'] })).toMatchObject({ status: 'passed' });
  });

  test('a game that offers no word to quit', async () => {
    expect(await only('quit', ['no-quit', 'no-offer'], TOLD)).toMatchObject({ status: 'inconclusive' });
  });

  test('a question inside a turn', async () => {
    expect(await only('exits', ['asks'], TOLD)).toMatchObject({
      status: 'inconclusive',
      message: expect.stringContaining('Force the door?'),
    });
  });

  test('a run of bad luck', async () => {
    expect(await only('exits', ['dice', join(folderWith(), 'count')], TOLD)).toMatchObject({
      status: 'inconclusive',
      message: expect.stringContaining('chance'),
    });
  });
});
