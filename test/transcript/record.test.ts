import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Coverage } from '../../src/analyze/play-coverage.js';
import { recordSession } from '../../src/play/record.js';
import { replayTranscript } from '../../src/transcript/replay.js';
import { CLI, folderWith, mapkit, ROOT } from '../support/cli.js';
import { mapOf } from '../support/maps.js';
import { PATIENTLY, testing } from '../support/tester.js';

const VAULT = JSON.parse(readFileSync(join(ROOT, 'test/transcript/fixtures/version-1.json'), 'utf8'));

async function recording(map = VAULT) {
  const tested = await testing(map, { spoilers: false });
  const transcript = join(dirname(tested.path), 'map.transcript');
  recordSession(tested.session, { map: tested.path, transcript });
  const text = () => readFileSync(transcript, 'utf8');
  const replay = (saved = text()) => replayTranscript(tested.session.world, saved, new Coverage());
  return { ...tested, transcript, text, replay };
}

function recordAndTest(cwd, flags, lines) {
  const env = { MAPKIT_DATA_DIR: join(cwd, 'data') };
  const input = lines.map((line) => `${line}\n`).join('');
  const played = mapkit(['play', 'map.json', '--record', 'map.transcript', '--force', ...flags], { cwd, input, env });
  expect(played.status).toBe(0);
  const { status, stdout } = mapkit(['test', 'map.json', '--format', 'json'], { cwd });
  expect(status).toBe(0);
  return { ...JSON.parse(stdout).transcripts[0], text: readFileSync(join(cwd, 'map.transcript'), 'utf8') };
}

test('whatever is typed, the recording replays to the same end, however an editor saves it', async () => {
  const moves = ['east', 'west', 'down', 'in', 'take lamp', '2', '4', '6', 'back', 'yes', 'restart', 'look', 'help'];
  const outside = ['undo', 'undo', 'redo', '/goto study', '/walk study', '/give lamp', '/coverage'];
  const odd = ['', ' east ', '"east"', '> east', '# east', '\u001b[2J', 'a\rb', '\u2028', '\ud800'];
  const lines = fc.array(fc.constantFrom(...moves, ...outside, ...odd), { minLength: 10, maxLength: 40 });
  const property = fc.asyncProperty(lines, async (typed) => {
    const { type, session, text, replay } = await recording();
    await type(...typed);
    const expected = { difference: undefined, outcome: session.game.state.status, updated: text() };
    expect(replay()).toMatchObject(expected);
    expect(replay(text().replace(/ *\n/g, ' \t\r\n'))).toMatchObject(expected);
    expect(text()).not.toMatch(/ $|[^\P{Cc}\n]/mu);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('so does one of drops, counters, questions and "again"', async () => {
  const map = {
    mapkit: 1,
    drop: true,
    counters: { turns: { max: 99, show: true } },
    eachTurn: [{ add: { turns: 1 } }],
    rooms: {
      start: { items: ['red-cup', 'blue-cup', 'box'], exits: { on: 'yard' } },
      yard: { exits: { on: 'start' } },
    },
    items: { box: { holds: 'in' } },
  };
  const moves = ['on', 'take all', 'drop all', 'take cup', 'red', 'x box', 'put it', 'put all in it', 'g', 'score'];
  const lines = fc.array(fc.constantFrom(...moves, 'undo', 'undo', 'redo'), { minLength: 20, maxLength: 40 });
  const property = fc.asyncProperty(lines, async (typed) => {
    const { type, text, replay } = await recording(map);
    const last = await type(...typed, 'score');
    expect(replay()).toMatchObject({ difference: undefined, updated: text() });
    expect(text().trimEnd().split('\n').at(-1).trim()).toBe(last.split('\n').find((line) => line.startsWith('Turns')));
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('undo and jumps are written as such', async () => {
  const { type, text } = await recording();
  await type('down', 'undo', '/give lamp');
  expect(text()).toMatch(/You lose.\n.*\n\n@ undo\n\n# \/give lamp\n@ set \{"carried":\["lamp"\]\}\n$/);
});

test('an edit to the map rewrites the turns before it', async () => {
  const { type, text, replay, path } = await recording();
  await type('east', 'west');
  writeFileSync(path, JSON.stringify(VAULT).replace('A door asks', 'A gate asks'));
  await expect.poll(text, PATIENTLY).toContain('A gate asks');
  await type('east');
  expect(replay()).toMatchObject({ commandCount: 3, difference: undefined });
});

test('a file that can no longer be written stops the recording and not the game', async () => {
  const { type, transcript, room } = await recording();
  rmSync(transcript);
  mkdirSync(transcript);
  expect(await type('east')).toContain('The recording has stopped.');
  expect(await type('west')).not.toContain('recording');
  expect(room()).toBe('hall');
});

test('a recording needs none of the saves that it loaded', () => {
  const cwd = folderWith({ 'map.json': VAULT });
  recordAndTest(cwd, ['--seed', '5', '--difficulty', 'expert'], ['take lamp', 'east', 'save']);
  const { text } = recordAndTest(cwd, ['--jsonl'], ['load', 'i']);
  expect(text).toMatch(/seed: 5\ndifficulty: expert.*# load\n@ set .*> i\n {2}You are carrying: lamp/s);
});

test("a campaign's difficulty is recorded, and a resumed game too, but not the player's name", () => {
  const cwd = folderWith({ 'map.json': { ...VAULT, campaign: true } });
  const { text } = recordAndTest(cwd, ['--seed', '9'], ['Ada', '3', 'east', 'in']);
  expect(text).toContain('seed: 9\ndifficulty: expert\n');
  expect(text).not.toMatch(/Ada|@ set/);
  expect(recordAndTest(cwd, ['--player', 'Ada'], ['back', 'west']).text).toMatch(
    /@ set \{"room":"study".*You step back/s,
  );
});

test('classic play is recorded with its exact commands', () => {
  const cwd = folderWith({ 'map.json': mapOf('start > win') });
  const result = recordAndTest(cwd, ['--classic'], ['win ', 'win', 'never read']);
  expect(result).toMatchObject({ length: 2, outcome: 'won' });
  expect(result.text).toContain('> "win "\n  You can\'t go that way.');
});

test('a kill keeps every finished turn', async () => {
  const cwd = folderWith({ 'map.json': VAULT });
  const child = spawn(process.execPath, [CLI, 'play', 'map.json', '--record', 'map.transcript'], { cwd });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stdin.write('east\n');
  await expect.poll(() => output, PATIENTLY).toContain('A door asks');
  child.kill('SIGKILL');
  await once(child, 'close');
  expect(mapkit(['test', 'map.json'], { cwd }).stdout).toContain('passed  map.transcript (1 command');
});

test.each([
  [['old.transcript'], /already exists. Add --force/],
  [['map.json', '--force'], /is the map itself/],
  [['gone/new.transcript'], /no folder "gone"/],
])('--record %j is refused', (args, message) => {
  const cwd = folderWith({ 'map.json': VAULT, 'old.transcript': 'old' });
  const { status, stderr } = mapkit(['play', 'map.json', '--record', ...args], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readFileSync(join(cwd, 'old.transcript'), 'utf8')).toBe('old');
  expect(JSON.parse(readFileSync(join(cwd, 'map.json'), 'utf8'))).toEqual(VAULT);
});
