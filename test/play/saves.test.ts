import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { view } from '../../src/engine/dialogue.js';
import { lockPathOf } from '../../src/node/scratch-files.js';
import { readLines } from '../../src/play/lines/read-lines.js';
import { openSession } from '../../src/play/open-session.js';
import { fileNameFor, mapDataFor } from '../../src/play/store/data-folder.js';
import { progressFile, slotFile } from '../../src/play/store/saves.js';
import { readWinners, winnersFile } from '../../src/play/store/winners.js';
import { CLI, folderWith, mapkit, ROOT } from '../support/cli.js';
import { playable, textOf } from '../support/play.js';

const questions = ['A?', 'B?', 'C?'].map((ask) => ({ ask, answers: ['right'] }));
const quiz = { kind: 'quiz', questions, auto: true };
const ROOMS = {
  start: { items: ['cup'], exits: { on: { to: 'second', puzzle: 'one', set: ['began'] } } },
  second: { title: 'Stage 2', exits: { on: { to: 'end', puzzle: 'two' } } },
  end: { roomtype: 'win' },
};
const CAMPAIGN = { campaign: true, rooms: ROOMS, puzzles: { one: quiz, two: quiz } };
const PASS = ['right', 'right', 'right'];
const FIXTURES = join(ROOT, 'test/play/fixtures');

function setUp() {
  const cwd = folderWith({ 'map.json': { mapkit: 1, ...CAMPAIGN } });
  const root = join(cwd, 'data');
  const data = mapDataFor(join(cwd, 'map.json'), root);
  async function open(options = {}, map = CAMPAIGN) {
    const session = await openSession(await playable(map), { data, playedBy: 'script', ...options });
    const type = async (...lines) => textOf((await Promise.all(lines.map((line) => session.submit(line)))).at(-1));
    return { session, type, opening: textOf(session.opening), seen: () => view(session.world, session.game) };
  }
  return { cwd, root, data, open, env: { MAPKIT_DATA_DIR: root } };
}

function put(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

describe("a campaign, with the tester's commands", () => {
  function play(...visits) {
    const { cwd, env, data } = setUp();
    const run = (lines) => mapkit(['play', 'map.json', '--player', 'Ann'], { cwd, env, input: lines.join('\n') });
    const said = visits.map((lines) => run(lines).stdout).join('');
    return { said, winners: readWinners(data).map(({ name }) => name) };
  }

  test.each([
    [['/goto second', ...PASS]],
    [['/give cup', 'on', ...PASS, ...PASS]],
    [['/walk end']],
    [['/dig out end', 'out']],
    [['/goto second', 'undo', 'redo', ...PASS]],
    [['/goto second', 'restart', 'undo', ...PASS]],
    [['/goto second', 'give up', 'undo', ...PASS]],
  ])('lists no win after %j', (lines) => {
    const { said, winners } = play(lines, []);
    expect(said).toContain('does not enter the list of winners');
    expect(winners).toEqual([]);
  });

  test.each([
    [['/goto second', 'undo']],
    [['/goto second', 'restart']],
    [['/goto second', 'give up', 'yes']],
    [['save', '/goto second', 'load']],
  ])('lists a fair win after %j', (lines) => {
    expect(play([...lines, ...PASS, ...PASS]).winners).toEqual(['Ann']);
  });

  test('does not let a trial run come back as a fair one', () => {
    const { said, winners } = play(['/goto second', 'save', 'quit'], ['load', ...PASS]);
    expect(said).toContain('This is now a trial run');
    expect(said).toContain('cannot be saved');
    expect(winners).toEqual([]);
  });
});

describe('a campaign', () => {
  test('can be failed, left, resumed and won', async () => {
    const { open, data } = setUp();
    const first = await open();
    expect(await first.type('  ')).toContain('What is your name?');
    expect(await first.type(' Ann  Lee', 'hard')).toContain('Choose a difficulty');
    expect(await first.type('2', ...PASS, 'x', 'right', 'x')).toContain('Score: 1 of 3.');
    expect(await first.type('no')).toContain('Your progress is saved.');
    expect(first.session.isOver).toBe(true);
    const { puzzles } = progressFile(data, 'Ann Lee').read().content.game;
    expect(puzzles[1].score.map(({ right }) => right)).toEqual([false, true, false]);

    const second = await open();
    expect(await second.type('Ann Lee')).toContain('as far as Stage 2, at intermediate level');
    expect(await second.type('yes')).toContain('Question 1 of 3');
    expect(await second.type('right', 'x', 'right')).toContain('list of winners');
    expect(readWinners(data)).toMatchObject([{ name: 'Ann Lee', difficulty: 'intermediate' }]);
  });

  test('can be started over, and a win outlasts that', async () => {
    const { open, data } = setUp();
    await (await open({ player: 'Ann' })).type(...PASS, ...PASS);
    const again = await open({ player: 'Ann' });
    expect(again.opening).toContain('You won your last game');
    await again.type(...PASS);
    const over = await open();
    await over.type('Ann', 'no', 'expert');
    expect([over.seen().room, over.session.game.difficulty]).toEqual(['start', 'expert']);
    expect(readWinners(data)).toMatchObject([{ name: 'Ann', difficulty: 'beginner' }]);
  });

  test('resumes in the middle of a round, with its own seed and difficulty', async () => {
    const { open } = setUp();
    const first = await open({ player: 'Ann', seed: 4, difficulty: 'expert' });
    await first.type('right');
    const second = await open({ player: 'Ann', seed: 5, difficulty: 'beginner' });
    expect(second.session.game).toEqual(first.session.game);
    expect(second.opening).toContain('stays at expert level');
  });

  test('asks a program nothing, and saves nothing for it without a name', async () => {
    const { open, cwd } = setUp();
    const { type, seen } = await open({ playedBy: 'program' });
    await type(...PASS, ...PASS);
    expect([seen().status, readdirSync(cwd)]).toEqual(['won', ['map.json']]);
  });

  test('keeps every name inside the data folder, and apart', async () => {
    const { open, data } = setUp();
    const names = ['ann', 'Ann', '../../ann', '..\\ann', '/ann', 'CON', '.', '名前', 'a\0b', 'x'.repeat(999)];
    for (const player of names) await open({ player });
    const files = readdirSync(join(data.folder, 'players'));
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(names.length);
  });

  test('does not overwrite a second game under the same name', async () => {
    const { open, data } = setUp();
    const first = await open({ player: 'Ann' });
    await (await open({ player: 'Ann' })).type(...PASS);
    expect(await first.type('x')).toContain('Another game under this name');
    expect(await first.type('x')).not.toContain('Another game');
    expect(progressFile(data, 'Ann').read().content.game.room).toBe('second');
  });

  test('goes on with a warning if nothing can be saved', async () => {
    const { open, root } = setUp();
    writeFileSync(root, 'a file');
    const { opening, type } = await open({ player: 'Ann' });
    expect(opening).toContain('Your progress is not being saved. Cannot write');
    expect(await type(...PASS, ...PASS)).toMatch(/You win!.*Your win is not listed/s);
  });

  test('leaves a damaged list of winners alone, and lists the win once it is gone', async () => {
    const { open, data, cwd, env } = setUp();
    const { path } = winnersFile(data);
    put(path, '{');
    expect(await (await open({ player: 'Ann' })).type(...PASS, ...PASS)).toContain('Your win is not listed.');
    expect(mapkit(['winners', 'map.json'], { cwd, env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('damaged'),
    });
    expect(readFileSync(path, 'utf8')).toBe('{');
    put(path, '{"version": 1, "map": "", "winners": []}');
    await open({ player: 'Ann' });
    expect(readWinners(data)).toMatchObject([{ name: 'Ann' }]);
  });
});

const SAVE = readFileSync(join(FIXTURES, 'save-v1.json'), 'utf8');

describe.each([
  ['empty', '', 'it is empty'],
  ['cut short', SAVE.slice(0, 90), 'not valid JSON'],
  ['of the wrong shape', SAVE.replace('"expert"', '7'), '/game/difficulty'],
  ['from a later release', '{"version": 2}', 'newer mapkit'],
  [
    'in a room that has gone',
    SAVE.replace('"room": "second"', '"room": "old"'),
    'room "old", which the map no longer has',
  ],
])('a save that is %s', (_, text, reason) => {
  test('is explained, and replaced only with consent and a copy', async () => {
    const { open, data } = setUp();
    const { path } = progressFile(data, 'Ann');
    put(path, text);
    await expect(open({ player: 'Ann' })).rejects.toThrow(reason);
    const cautious = await open();
    expect(await cautious.type('Ann')).toContain(reason);
    await cautious.type('no');
    expect([cautious.session.isOver, readFileSync(path, 'utf8')]).toEqual([true, text]);
    await (await open()).type('Ann', 'yes', '1');
    expect([progressFile(data, 'Ann').read().state, readFileSync(`${path}.kept-1`, 'utf8')]).toEqual(['sound', text]);
  });

  test('is not loaded, and is kept by "save"', async () => {
    const { open, data } = setUp();
    const { path } = slotFile(data, undefined, 'default');
    put(path, text);
    const { type } = await open({}, { ...CAMPAIGN, campaign: false });
    expect(await type('load')).toContain(reason);
    expect(await type('save')).toContain(reason);
    expect(readFileSync(`${path}.kept-1`, 'utf8')).toBe(text);
  });
});

test('save and load go by name, outlast edits to the map, and can be undone', async () => {
  const { open } = setUp();
  const plain = { ...CAMPAIGN, campaign: false };
  const first = await open({}, plain);
  expect(await first.type('load')).toContain('no save of this map yet');
  await first.type('back', 'take cup', 'on', ...PASS, 'save half way');
  const { type, seen } = await open({}, { ...plain, rooms: { end: ROOMS.end, second: ROOMS.second, start: {} } });
  expect(await type('load other')).toContain('You can load "half way".');
  expect(await type('load half  way')).toContain('it no longer has "cup"');
  expect(seen().room).toBe('second');
  await type('undo');
  expect(seen().room).toBe('start');
});

test('a save keeps counters and where things lie, and says how the map has changed them', async () => {
  const { open } = setUp();
  const map = {
    drop: true,
    counters: { turns: { max: 9 } },
    eachTurn: [{ add: { turns: 1 } }],
    rooms: { start: { items: ['cup', 'box'], exits: { on: 'second' } }, second: {} },
    items: { box: { holds: 'in' } },
  };
  const first = await open({}, map);
  await first.type('take cup', 'put cup in box', 'on', 'save');
  const same = await open({}, map);
  await same.type('load');
  expect(same.session.game).toEqual(first.session.game);
  const { type, seen } = await open({}, { ...map, items: {}, counters: { turns: { max: 2 } } });
  expect(await type('load')).toContain(
    'it no longer has "box"; "cup" now lies where you are; "turns" is now 2, not 3.',
  );
  expect(seen()).toMatchObject({ room: 'second', items: ['cup'], counters: { turns: 2 } });
});

test('files of version 1 still open, from where version 1 put them', async () => {
  const { open, data, cwd, env } = setUp();
  expect(fileNameFor('Ann Lee')).toBe('ann-lee-a36e143c5359c53e');
  cpSync(join(FIXTURES, 'save-v1.json'), join(data.folder, 'players/ann-lee-a36e143c5359c53e.json'));
  cpSync(join(FIXTURES, 'winners-v1.json'), join(data.folder, 'winners.json'));
  const { opening, seen } = await open({ player: 'Ann Lee' });
  expect(opening).toContain('Question 2 of 3');
  expect(seen()).toMatchObject({ room: 'second', inventory: ['cup'] });
  expect(mapkit(['winners', 'map.json'], { cwd, env }).stdout).toMatch(/^\d{4}-\d\d-\d\d {2}beginner +Bo\n$/);
});

describe('in separate processes', () => {
  const start = ({ cwd, env }, player) =>
    spawn(process.execPath, [CLI, 'play', 'map.json', '--jsonl', '--player', player], {
      cwd,
      env: { ...process.env, ...env },
    });

  test('players who finish at once are all listed', async () => {
    const place = setUp();
    const names = ['a', 'b', 'c', 'd'];
    const children = names.map((name) => start(place, name));
    await Promise.all(children.map(({ stdout }) => once(stdout, 'data')));
    for (const { stdin } of children) stdin.end('right\n'.repeat(6));
    await Promise.all(children.map((child) => once(child, 'close')));
    const { winners } = JSON.parse(mapkit(['winners', 'map.json', '--format', 'json'], place).stdout);
    expect(winners.map(({ name }) => name).sort()).toEqual(names);
  });

  test('a kill loses no move that was answered, and its lock does not last', async () => {
    const place = setUp();
    const child = start(place, 'Ann');
    const closed = once(child, 'close');
    child.stdin.write('right\n'.repeat(3));
    for await (const line of readLines(child.stdout)) if (JSON.parse(line).room === 'second') child.kill('SIGKILL');
    await closed;
    const lock = lockPathOf(progressFile(place.data, 'Ann').path);
    mkdirSync(lock, { recursive: true });
    utimesSync(lock, 0, 0);
    const { opening, seen } = await place.open({ player: 'Ann' });
    expect(seen().room).toBe('second');
    expect(opening).not.toContain('not being saved');
  });
});
