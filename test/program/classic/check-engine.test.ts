import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkEngine } from '../../../src/program/classic/check-engine.js';
import { CLI, folderWith, mapkit, ROOT } from '../../support/cli.js';
import { mapOf, worldOf } from '../../support/maps.js';
import { PATIENTLY } from '../../support/tester.js';

// Loading extra certificates would triple the cost of each of the many starts.
vi.stubEnv('NODE_EXTRA_CA_CERTS', undefined);

const ENGINE = join(ROOT, 'test/program/classic/fixtures/engine.mjs');
const SMALL = mapOf('start = a', 'start > win');
const GATED = mapOf('a! = start = b!', 'start > win');
const DEADLY = mapOf('start = a!', 'start > win', 'start > lose');

const engine = (...rest) => [process.execPath, ENGINE, '{map}', ...rest].map((word) => `'${word}'`).join(' ');

async function grade(map, fault, { seconds = 60, more = [] } = {}) {
  const file = { name: 'map.json', bytes: Buffer.from(JSON.stringify(map)) };
  return checkEngine(worldOf(map), { words: [process.execPath, ENGINE, '{map}', fault, ...more], file, seconds });
}

const pidsIn = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim().split(' ').map(Number) : []);

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan stays listed until it is reaped, which in a container may be never.
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Node would keep its compile cache in the same folder, and make the folder for it. */
const usingTemporary = (folder) => ({ TMPDIR: folder, NODE_DISABLE_COMPILE_CACHE: '1' });

test('a correct engine passes, whatever the text, though it throws when its input runs out', async () => {
  const map = mapOf('__proto__! = start = B!', 'start > win', 'B > lose', 'B > pit');
  map.start.description = '> Café  \r\n\n> ';
  map.start.exits['climb rope'] = '__proto__';
  map.B.description = '';
  const results = await grade(map, 'none');
  expect(results.length).toBeGreaterThan(8);
  expect(results.filter(({ status }) => status !== 'passed')).toEqual([]);
});

test.each(['windows', 'opens-for-update', 'saves-beside', 'loops-at-end', 'hangs-at-end'])(
  '%s is no fault',
  async (habit) => {
    expect((await grade(SMALL, habit)).filter(({ status }) => status !== 'passed')).toEqual([]);
  },
);

test.each([
  ['no-gate', GATED, 'not-ready', /let the player into "win" without/],
  ['any-required', GATED, 'not-ready', /without "a"/],
  ['first-required', GATED, 'not-ready', /without "b"/],
  ['counts-entries', GATED, 'count-once', /after returns/],
  ['same-refusal', DEADLY, 'not-ready-words', /not in the right words/],
  ['start-not-visited', mapOf('start! > win'), 'ready', /start room counts as visited/],
  ['bars-lose', DEADLY, 'ready', /"lose", which is not a win room/],
  ['survives', DEADLY, 'ending', /went on playing after the lose room/],
  ['farewell', SMALL, 'ending', /printed more after the win room/],
  ['status', DEADLY, 'exit-status', /exit status 1/],
  ['folds-case', SMALL, 'exact-command', /took "A" for "a"/],
  ['trims', SMALL, 'exact-command', /took " a" for "a"/],
  ['other-words', SMALL, 'unknown-command', /answered in other words/],
  ['no-empty-line', SMALL, 'unknown-command', /left out the empty line/],
  ['no-repeat', SMALL, 'description', /again after refusing/],
  ['wraps', SMALL, 'description', /line breaks/],
  ['lists-exits', SMALL, 'description', /printed "Exits: a,win" after/],
  ['prompt', SMALL, 'prompt', /prompt was ">> "/],
  ['prompt-line', SMALL, 'prompt', /newline after the prompt/],
  ['wrong-room', mapOf('start = a > win'), 'follow-exit', /leads to "win", but it described "start"/],
  ['crashes', SMALL, 'keep-playing', /stopped at "xyzzy" in "start", with exit status 1/],
  ['dead-end', mapOf('start > win', 'start > pit'), 'keep-playing', /in "pit", with exit status 0/],
  ['floods', SMALL, 'output-limit', /kept printing/],
])('the fault %s is caught, and no other rule is blamed', async (fault, map, rule, message) => {
  const failures = (await grade(map, fault)).flatMap(({ failure }) => failure ?? []);
  expect([...new Set(failures.map((failure) => failure.rule))]).toEqual([rule]);
  expect(failures.map((failure) => failure.message)).toContainEqual(expect.stringMatching(message));
});

test('a failure shows one turn, even if later turns have the reply that was expected', async () => {
  const [failure] = (await grade(mapOf('start = hall > win'), 'folds-case')).flatMap(({ failure }) => failure ?? []);
  expect([failure.commands, failure.actual]).toEqual([['HALL'], ['> This is hall.']]);
});

test('a program that hangs is ended with its children, and is not tried for ever', async () => {
  const pids = join(folderWith(), 'pids');
  const results = await grade(SMALL, 'hangs', { seconds: 2, more: [pids] });
  expect(results.flatMap(({ failure }) => failure?.rule ?? [])).toEqual(['time-limit', 'time-limit']);
  expect(results.at(-1).status).toBe('not-run');
  expect(pidsIn(pids).length).toBeGreaterThan(0);
  await expect.poll(() => pidsIn(pids).filter(isRunning), PATIENTLY).toEqual([]);
});

test('Ctrl-C ends the program and its children, and removes the copy of the map', async () => {
  const cwd = folderWith({ 'map.json': SMALL });
  const [pids, temporary] = [join(cwd, 'pids'), folderWith()];
  const args = [CLI, 'test', 'map.json', '--timeout', '100', '--engine', engine('hangs', pids)];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...usingTemporary(temporary) } });
  await expect.poll(() => pidsIn(pids).length, PATIENTLY).toBe(2);
  expect(readdirSync(temporary)).toHaveLength(1);
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  await expect.poll(() => pidsIn(pids).filter(isRunning), PATIENTLY).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
});

test.each([
  ['erases', /erased the map file/],
  ['appends', /wrote to the map file/],
  ['saves-unchanged', /wrote to the map file/],
  ['deletes', /deleted or moved the map file/],
  ['replaces', /replaced the map file/],
])('a program that %s its map fails every play, and harms only copies', (fault, message) => {
  const text = JSON.stringify(SMALL);
  const [cwd, temporary] = [folderWith({ 'map.json': text }), folderWith()];
  const args = ['test', 'map.json', '--engine', engine(fault), '--format', 'json'];
  const { status, stdout } = mapkit(args, { cwd, env: usingTemporary(temporary) });
  const { plays } = JSON.parse(stdout);
  expect([status, plays.length > 1]).toEqual([1, true]);
  for (const { failure } of plays)
    expect(failure).toMatchObject({ rule: 'read-only', message: expect.stringMatching(message) });
  expect([readFileSync(join(cwd, 'map.json'), 'utf8'), readdirSync(temporary)]).toEqual([text, []]);
});

test('damage in one play does not reach the next', async () => {
  const failed = (await grade(SMALL, 'erases-on-nonsense')).filter(({ status }) => status !== 'passed');
  expect(failed).toMatchObject([{ name: 'an unknown command', failure: { rule: 'read-only' } }]);
});

test('a temporary folder that cannot be used is named', () => {
  const cwd = folderWith({ 'map.json': SMALL });
  const { status, stderr } = mapkit(['test', 'map.json', '--engine', engine()], { cwd, env: usingTemporary('gone') });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot copy the map into "gone"')]);
});

test("the map's path is one argument, whatever is in it", () => {
  const name = "-it's $& a; $(touch x) {map}.json";
  const cwd = folderWith({ [name]: SMALL });
  const { status, stdout } = mapkit(['test', '--engine', engine(), '--', name], { cwd });
  expect([status, stdout, readdirSync(cwd)]).toEqual([0, expect.stringContaining('all passed'), [name]]);
});

test('a map that other engines could not read is given as a plain copy', () => {
  const cwd = folderWith({ 'map.json': `\ufeff${JSON.stringify({ $schema: 'x', ...SMALL })} // Mine.` });
  const { status, stderr } = mapkit(['test', 'map.json', '--engine', engine()], { cwd });
  expect([status, stderr]).toEqual([0, expect.stringContaining('a plain copy')]);
});

test('a failure is told with its commands, both texts and the rule', () => {
  const cwd = folderWith({ 'map.json': mapOf('start = a!', 'start > win') });
  const run = (...flags) => mapkit(['test', 'map.json', '--engine', engine('no-gate'), ...flags], { cwd });
  expect(run()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`
  It let the player into "win" without "a".
  rule not-ready: A win room cannot be entered while a required room is unvisited.
  commands: win
  (- expected, + what came)
  - > You aren't ready to go there yet.
  -
  - This is start.
  + > This is win.
`),
  });
  const { plays } = JSON.parse(run('--format', 'json').stdout);
  expect(plays.find(({ failure }) => failure)).toMatchObject({
    status: 'failed',
    failure: { rule: 'not-ready', commands: ['win'] },
  });
  expect(run('--format', 'junit').stdout).toContain('<failure message="It let the player into &quot;win&quot;');
});

test('it says which faults the map cannot show, and what to run instead', () => {
  const cwd = folderWith({ 'map.json': SMALL });
  const run = (...flags) => mapkit(['test', 'map.json', '--engine', engine(), ...flags], { cwd }).stdout;
  expect(run()).toMatch(
    /starts in the first room of the file.*\n.*mapkit grade --init classic-engine.*\n\n.*all passed\.\n$/,
  );
  expect(JSON.parse(run('--format', 'json')).cannotShow).toContainEqual({
    fault: 'ignores-required',
    description: 'ignores required rooms',
  });
});

test.each([
  ['map.json', ['--engine', 'no-such-program {map}'], /Cannot start "no-such-program": there is no such program/],
  ['map.json', ['--engine', `'${process.execPath}' gone.mjs {map}`], /Cannot start "gone.mjs"/],
  ['map.json', ['--engine', 'python3', 'adventure.py'], /put the whole command in quotes/],
])('%s %j is a wrong call', (map, flags, message) => {
  const cwd = folderWith({ 'map.json': SMALL });
  const { status, stderr } = mapkit(['test', map, ...flags], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('a fault that shows late in a long play is shown by the shortest way to it', async () => {
  const map = mapOf('start = 1', 'start = 2', 'start = 3', 'start = 4', 'start = 5', 'start = Z');
  const tour = (await grade(map, 'folds-case')).find(({ name }) => name === 'every exit');
  expect(tour).toMatchObject({ length: 12, failure: { rule: 'exact-command', commands: ['Z'] } });
});
