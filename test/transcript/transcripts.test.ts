import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Coverage } from '../../src/analyze/play-coverage.js';
import { findTranscripts } from '../../src/transcript/files.js';
import { replayTranscript } from '../../src/transcript/replay.js';
import { folderWith, mapkit, ROOT } from '../support/cli.js';
import { mapOf, worldOf } from '../support/maps.js';

const MAP = mapOf('start = shed!', 'start > win', 'start > lose');
const CLASSIC = `This is start.
> win
You aren't ready to go there yet.

This is start.
> shed
This is shed.
> start
This is start.
> win
This is win.
`;
const OWN = `mapkit transcript 1
mode: classic

  This is start.

# The key is here.
> shed
  This is shed.
`;

const replay = (text, map = MAP) => replayTranscript(worldOf(map), text, new Coverage());
const edited = (room, change) => ({ ...MAP, [room]: { ...MAP[room], ...change } });

describe('a classic transcript', () => {
  test.each([
    ['as it is', CLASSIC, 'won'],
    ['with CRLF', CLASSIC.replaceAll('\n', '\r\n'), 'won'],
    ['with blank lines at its end', `${CLASSIC}\n\n`, 'won'],
    ['cut at a prompt', 'This is start.\n> shed\nThis is shed.\n> ', 'playing'],
    ['cut before a prompt', 'This is start.\n> shed\nThis is shed.', 'playing'],
    ['with an empty command', "This is start.\n>\nYou can't go that way.\n\nThis is start.\n>\n", 'playing'],
    ['with a space after a command', "This is start.\n> shed \nYou can't go that way.\n\nThis is start.\n", 'playing'],
  ])('passes %s', (_name, text, outcome) => {
    expect(replay(text)).toMatchObject({ form: 'classic', outcome, difference: undefined });
  });

  test('may hold map text that looks like a command', () => {
    const map = edited('shed', { description: '> start\nsays a sign.' });
    const { updated, difference } = replay(CLASSIC, map);
    expect(difference).toMatchObject({ turn: 2, line: 6 });
    const text = CLASSIC.replace('This is shed.', '> start\nsays a sign.');
    expect(updated).toBe(text);
    expect(replay(text, map)).toMatchObject({ commandCount: 4, difference: undefined });
  });

  test('fails where the game now ends early, or no longer ends', () => {
    const early = replay(CLASSIC, edited('shed', { roomtype: 'lose' }));
    expect(early.difference.message).toBe('The game is lost in "shed", but the transcript goes on.');
    expect(early.dropped).toEqual(['start', 'win']);
    const map = edited('lose', { roomtype: 'normal' });
    const { difference, updated } = replay('This is start.\n> lose\nThis is lose.\n', map);
    expect(difference.message).toBe('The transcript ends in "lose", but the game goes on.');
    expect(replay(updated, map).difference).toBeUndefined();
  });
});

test.each([
  ['mapkit transcript 2\n', 1, /Upgrade/],
  ['mapkit transcript 1\nseed: many\n', 2, /not a setting/],
  [`${OWN}This is not indented.\n`, 9, /two spaces/],
  [`${OWN}@ jump\n`, 9, /neither/],
  [`${OWN}@ set {"rooms":"shed"}\n`, 9, /no "rooms"/],
  [`${OWN}@ set {"flags":3}\n`, 9, /flags must be array/],
  ['', 1, /empty/],
  ['{ "start": {} }', 1, /not a transcript/],
])('%j is refused at line %i', (text, line, message) => {
  expect(() => replay(text)).toThrow(expect.objectContaining({ line, message: expect.stringMatching(message) }));
});

test('a transcript belongs to the map that it names, or else is named after', async () => {
  const naming = (map) => `mapkit transcript 1\nmap: ${map}\n`;
  const folder = folderWith({
    'cave.json': MAP,
    'cave-2.json': MAP,
    'cave.transcript': CLASSIC,
    'cave-win.transcript': CLASSIC,
    'cave-2-win.transcript': CLASSIC,
    'cavern.transcript': CLASSIC,
    'other.transcript': naming('cave.json'),
    'cave-misnamed.transcript': naming('cave-2.json'),
    'cave-renamed.transcript': naming('gone.json'),
  });
  const names = ['cave-renamed', 'cave-win', 'cave', 'other'];
  expect(await findTranscripts(join(folder, 'cave.json'), [])).toEqual(
    names.map((name) => join(folder, `${name}.transcript`)),
  );
});

describe('mapkit test', () => {
  const changed = edited('shed', { description: 'A <new> shed.' });

  test('shows the first turn that differs, and what is covered', () => {
    const cwd = folderWith({ 'map.json': changed, 'map-win.transcript': CLASSIC });
    const { status, stdout } = mapkit(['test', 'map.json'], { cwd });
    expect(status).toBe(1);
    expect(stdout).toContain('map-win.transcript:6: The reply to command 2, "shed", differs.');
    expect(stdout).toContain('  - This is shed.\n  + A <new> shed.\n');
    expect(stdout).toContain('Exits    3 of 4 (75%). Not yet: "lose" from "start".');
    expect(JSON.parse(mapkit(['test', 'map.json', '--format', 'json'], { cwd }).stdout)).toMatchObject({
      passed: 0,
      failed: 1,
      transcripts: [{ status: 'failed', difference: { turn: 2, commands: ['win', 'shed'], actual: 'A <new> shed.' } }],
      coverage: { rooms: { covered: 3, total: 4 } },
    });
    const xml = mapkit(['test', 'map.json', '--format', 'junit'], { cwd }).stdout;
    expect(xml).toMatch(/tests="1" failures="1"[\s\S]*A &lt;new&gt; shed/);
  });

  test('--update keeps the form, comments, line endings and encoding', () => {
    const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const wide = (text) => Buffer.from(windows(text), 'utf16le');
    const cwd = folderWith({
      'map.json': changed,
      'map-a.transcript': wide(CLASSIC),
      'map-b.transcript': windows(OWN),
    });
    expect(mapkit(['test', 'map.json', '--update'], { cwd })).toMatchObject({ status: 0 });
    expect(readFileSync(join(cwd, 'map-a.transcript'))).toEqual(
      wide(CLASSIC.replace('This is shed.', 'A <new> shed.')),
    );
    expect(readFileSync(join(cwd, 'map-b.transcript'), 'utf8')).toMatch(
      /^\ufeffmapkit[\s\S]*# The key is here.\r\n> shed\r\n {2}A <new> shed.\r\n$/,
    );
    expect(mapkit(['test', 'map.json'], { cwd }).stdout).toContain('2 transcripts, 2 passed.');
  });

  test.each([
    [[], /There is no transcript of "map.json"/],
    [['gone.transcript'], /no such file/],
    [['old.txt', 'map.json', '--update'], /map.json:1: It is not a transcript/],
    [['--timeout', '3'], /is for --engine/],
  ])('%j is a wrong call, and changes nothing', (args, message) => {
    const cwd = folderWith({ 'map.json': changed, 'old.txt': CLASSIC });
    expect(mapkit(['test', 'map.json', ...args], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(readFileSync(join(cwd, 'old.txt'), 'utf8')).toBe(CLASSIC);
  });

  test('opens a transcript of version 1', () => {
    const { status, stdout } = mapkit(['test', 'test/transcript/fixtures/version-1.json']);
    expect([status, stdout]).toEqual([0, expect.stringContaining('ends in a win')]);
  });

  test('passes the transcripts of the sample maps', () => {
    const names = readdirSync(join(ROOT, 'maps')).filter((name) => name.endsWith('.transcript'));
    const maps = new Set(names.map((name) => `maps/${name.split('-')[0]}.json`));
    expect(maps.size).toBeGreaterThan(0);
    for (const map of maps) expect(mapkit(['test', map]).status, map).toBe(0);
  });
});
