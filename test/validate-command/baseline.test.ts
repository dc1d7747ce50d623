import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readMap } from '../../src/formats/read-map.js';
import { entriesOf } from '../../src/validate/baseline/sift.js';
import { validate } from '../../src/validate/validate.js';
import { folderWith, mapkit } from '../support/cli.js';
import { randomRealMap } from '../support/real-maps.js';

/** Each named pit is a soft-lock. */
function withPits(...pits) {
  const rooms = Object.fromEntries(pits.map((pit) => [pit, { description: 'No way out.' }]));
  const exits = { out: 'win', ...Object.fromEntries(pits.map((pit) => [`jump ${pit}`, pit])) };
  return { mapkit: 1, rooms: { start: { exits }, win: { roomtype: 'win' }, ...rooms } };
}

const textOf = (map) => (typeof map === 'string' ? map : JSON.stringify(map));

async function check(map, own, file = 'map.json') {
  return validate(await readMap(textOf(map), { file }), { baseline: { own } });
}

/** What is shown of `after` with the baseline of `before`. */
async function shown(before, after, file) {
  const { report, sifting } = await check(before, undefined, file);
  const own = { file: 'map.json', verdict: report.verdict, findings: entriesOf(sifting.findings) };
  return (await check(after, own, file)).report.diagnostics;
}

function reordered(value, key) {
  if (Array.isArray(value)) {
    const isSet = ['expect', 'items', 'flags', 'visited', 'any', 'all', 'inventory'].includes(key);
    return (isSet ? value.toReversed() : value).map((entry) => reordered(entry));
  }
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value).map(([name, entry]) => [name, reordered(entry, name)]);
  return Object.fromEntries(entries.reverse());
}

describe('a finding is known', () => {
  test('after its map is turned upside down', async () => {
    let known = 0;
    for (let seed = 0; seed < 30; seed++) {
      const map = randomRealMap(seed);
      const { report } = await check(map);
      if (report.verdict !== 'winnable') continue;
      known += report.diagnostics.length;
      expect(await shown(map, reordered(map)), `seed ${seed}`).toEqual([]);
    }
    expect(known).toBeGreaterThan(10);
  });

  test('in a chain of wrong ways back, whatever the order of its rooms', async () => {
    const chain = { a: { exits: { north: 'b' } }, b: { exits: { south: 'c' } }, c: { exits: { north: 'start' } } };
    const start = { exits: { in: 'a', south: 'win', out: 'win' } };
    const map = { mapkit: 1, rooms: { ...chain, start, win: { roomtype: 'win' } } };
    expect((await check(map)).report.diagnostics).not.toEqual([]);
    expect(await shown(map, reordered(map))).toEqual([]);
  });

  test('after a classic map becomes a full one', async () => {
    const room = (exits, roomtype = 'normal') => ({ description: '', exits, roomtype, mustvisit: false });
    const rooms = { start: room({ out: 'win', in: 'pit', up: 'roof' }), win: room({}, 'win'), pit: room({}) };
    const start = { exits: { out: 'win', in: { to: 'pit' }, up: { to: 'roof', message: 'You climb.' } } };
    expect(await shown(rooms, { mapkit: 1, rooms: { ...rooms, start } })).toEqual([]);
  });

  test('in a story whose passages have moved', async () => {
    const passages = [
      ':: Start\n[[Lost]] [[End]] [[A]] [[B]] <<if $seen>>Hello.<</if>>\n',
      ':: A\nx\n',
      ':: B\ny\n',
      ':: End [win]\nThe end.\n',
    ];
    expect((await check(passages.join(''), undefined, 'a.twee')).report.diagnostics).toHaveLength(3);
    expect(await shown(passages.join(''), passages.toReversed().join('\n\n'), 'a.twee')).toEqual([]);
  });
});

describe('a finding is new', () => {
  const rulesOf = (diagnostics) => diagnostics.map(({ rule }) => rule);
  const withRooms = (rooms, more) => ({ ...withPits(), rooms: { ...withPits().rooms, ...rooms }, ...more });

  test('though another of its rule was mended, and it keeps its route behind many known ones', async () => {
    const pits = Array.from({ length: 120 }, (_, at) => `pit${at}`);
    const found = await shown(withPits(...pits), withPits(...pits.slice(1), 'well'));
    expect(found).toMatchObject([{ rule: 'soft-lock', moves: ['jump well'] }]);
  });

  test('if it has grown, but not if it has shrunk', async () => {
    const [one, two] = [withRooms({ a: {} }), withRooms({ a: { exits: { in: 'b' } }, b: {} })];
    expect(rulesOf(await shown(one, two))).toEqual(['unreachable-room']);
    expect(await shown(two, one)).toEqual([]);
  });

  test('if it is merged with a known one', async () => {
    const shut = { to: 'win', when: { visited: ['win'] } };
    const [one, two] = [{ a: shut }, { a: shut, b: shut }].map((exits) =>
      withRooms({ start: { exits: { out: 'win', ...exits } } }),
    );
    expect(rulesOf(await shown(one, two))).toEqual(['never-applies']);
  });

  test('if another entry of a list has taken its position', async () => {
    const [one, other] = ['start', 'win'].map((room) => withRooms({}, { expect: [{ never: { in: room } }] }));
    expect(rulesOf(await shown(one, other))).toEqual(['expectation']);
  });

  test('if it is an error that now costs the verdict', async () => {
    const before = withRooms({ start: { exits: { out: 'win', in: 'Win' } } });
    const found = await shown(before, withRooms({ start: { exits: { in: 'Win' } } }));
    expect(found).toMatchObject([{ rule: 'dangling-exit', message: expect.stringContaining('cannot be won') }]);
  });
});

describe('validate --baseline', () => {
  function project(files) {
    const cwd = folderWith({ 'mapkit.config.json': { baseline: 'known.json', strict: true }, ...files });
    return {
      cwd,
      run: (...args) => mapkit(['validate', ...args], { cwd }),
      read: (name = 'known.json') => readFileSync(join(cwd, name), 'utf8'),
      write: (name, map) => writeFileSync(join(cwd, name), textOf(map)),
    };
  }

  test('is written sorted, hides what it has, and says what no longer applies', () => {
    const { run, read, write } = project({ 'cave.json': withPits('b', 'a') });
    expect(run('.')).toMatchObject({ status: 2, stderr: expect.stringContaining('Add --update-baseline') });
    expect(run('.', '--update-baseline').status).toBe(0);
    expect(read()).toBe(`{
  "version": 1,
  "maps": [
    {
      "file": "cave.json",
      "verdict": "winnable",
      "findings": [
        { "rule": "soft-lock", "about": ["rooms", "start", "exits", "jump a"] },
        { "rule": "soft-lock", "about": ["rooms", "start", "exits", "jump b"] }
      ]
    }
  ]
}
`);
    expect(run('cave.json', 'known.json')).toEqual({
      status: 0,
      stdout: 'cave.json: mapkit map, 4 rooms, 3 exits, winnable (2 findings in the baseline)\n',
      stderr: '',
    });
    expect(run('.', '--no-baseline').status).toBe(1);
    write('cave.json', withPits('a', 'c'));
    const { status, stdout, stderr } = run('.', '--format', 'json');
    expect(JSON.parse(stdout).files).toMatchObject([{ baselined: 1, diagnostics: [{ moves: ['jump c'] }] }]);
    expect(stderr).toMatch(/1 entry of "known.json" no longer applies.*\n.*jump b/);
    expect(status).toBe(1);
  });

  test('follows a map that has moved, from any folder, but does not excuse a copy', () => {
    const { cwd, run, write } = project({ 'cave.json': withPits('a') });
    run('.', '--update-baseline');
    const link = join(folderWith(), 'link');
    symlinkSync(cwd, link);
    expect(run(join(link, 'cave.json')).status).toBe(0);
    write('copy.json', withPits('a'));
    expect(run('copy.json').status).toBe(1);
    rmSync(join(cwd, 'copy.json'));
    mkdirSync(join(cwd, 'maps'));
    renameSync(join(cwd, 'cave.json'), join(cwd, 'maps/grotto.json'));
    expect(mapkit(['validate', 'grotto.json'], { cwd: join(cwd, 'maps') }).status).toBe(0);
  });

  test('follows a story that another in its folder has renamed', () => {
    const data = (start) => `:: StoryData\n{"format": "SugarCube", "start": "${start}"}\n`;
    const { run, read, write } = project({
      'tale/a.twee': `${data('A')}\n:: A\n[[B]] [[Lost]]\n`,
      'tale/b.twee': ':: B [win]\nYou win.\n',
    });
    run('.', '--update-baseline');
    write('tale/z.twee', `${data('Z')}\n:: Z [win]\nYou win.\n`);
    expect(run('.', '--update-baseline').stderr).toContain('0 findings added, 0 removed');
    expect(JSON.parse(read()).maps).toMatchObject([{ file: 'tale/a.twee' }]);
  });

  test('keeps the soft-locks of a map in which they were not sought', () => {
    const { run, read, write } = project({ 'a.json': withPits('x') });
    run('.', '--update-baseline');
    const shut = withPits('x');
    shut.rooms.start.exits = { ...shut.rooms.start.exits, out: { to: 'win', when: { visited: ['win'] } } } as never;
    write('a.json', shut);
    expect(run('.', '--update-baseline').stderr).toContain('1 finding added, 0 removed');
    expect(read()).toContain('jump x');
  });

  test('keeps the entries of maps that an update did not check, or could not', () => {
    const { run, read, write } = project({ 'a.json': withPits('x'), 'b.json': withPits('y') });
    run('.', '--update-baseline');
    const before = read();
    expect(run('a.json', '--update-baseline').status).toBe(0);
    write('b.json', '{ "mapkit": 1, "rooms": {');
    expect(run('.', '--update-baseline').status).toBe(1);
    expect(read()).toBe(before);
  });

  test.each([
    [['--baseline', 'cave.json', '--update-baseline'], /cave.json:1:1 The baseline must have "version"/],
    [['--baseline', 'newer.json'], /reads only version 1 of the baseline/],
    [['--update-baseline', '-o', 'known.json'], /is the baseline/],
  ])('%j is refused, and changes nothing', (flags, message) => {
    const { run, read } = project({ 'cave.json': withPits('a'), 'b.json': withPits(), 'newer.json': { version: 2 } });
    const before = read('cave.json');
    expect(run('b.json', ...flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(read('cave.json')).toBe(before);
  });
});
