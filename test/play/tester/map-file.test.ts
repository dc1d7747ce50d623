import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mapOf, reportOf } from '../../support/maps.js';
import { PATIENTLY, testing } from '../../support/tester.js';

const HOUSE = mapOf('start = hall > win');
const LARGER = JSON.stringify(mapOf('shed = start = hall > win'));

describe('a change on disk', () => {
  test.each([
    ['in place', (path, text) => writeFileSync(path, text)],
    [
      'by renaming',
      (path, text) => {
        writeFileSync(`${path}.new`, text);
        renameSync(`${path}.new`, path);
      },
    ],
  ])('made %s is reloaded each time, and the player stays', async (_, save) => {
    const { path, type, room, notices } = await testing(HOUSE);
    await type('hall');
    save(path, LARGER);
    await expect.poll(notices, PATIENTLY).toMatch(/Reloaded .* 4 rooms, 5 exits, winnable/);
    save(path, JSON.stringify(mapOf('start = hall', 'win')));
    await expect.poll(notices, PATIENTLY).toMatch(/unwinnable/);
    expect(room()).toBe('hall');
  });

  test.each([
    ['is not JSON', (path) => writeFileSync(path, '{"start": {,'), /map\.json:1:\d+: /],
    ['has no start', (path) => writeFileSync(path, JSON.stringify(mapOf('hall > win'))), /start/],
    ['is gone', (path) => rmSync(path), /no such file/],
  ])('keeps the last good map while the file %s', async (_, spoil, problem) => {
    const { path, type, room, notices, tester } = await testing(HOUSE);
    spoil(path);
    await expect.poll(notices, PATIENTLY).toContain('last good version');
    expect(notices()).toMatch(problem);
    await type('hall');
    expect(await type('/dig north attic')).toContain('Mend the file first.');
    writeFileSync(path, LARGER);
    await expect.poll(notices, PATIENTLY).toContain('Reloaded');
    expect([room(), tester.file.problem]).toEqual(['hall', undefined]);
  });

  test('is followed through links, wherever they come to lead', async () => {
    const { path, session } = await testing(HOUSE);
    const at = (name) => join(dirname(path), name);
    const relink = (target, link) => {
      symlinkSync(target, `${link}.new`);
      renameSync(`${link}.new`, link);
    };
    const save = (folder, room) => {
      mkdirSync(at(folder), { recursive: true });
      writeFileSync(at(`${folder}/new`), JSON.stringify(mapOf(`${room} = start > win`)));
      renameSync(at(`${folder}/new`), at(`${folder}/real.json`));
    };
    const shows = (room) => expect.poll(() => session.world.roomIds, PATIENTLY).toContain(room);
    save('a', 'attic');
    relink('a', at('current'));
    relink('current/real.json', path);
    await shows('attic');
    save('a', 'barn');
    await shows('barn');
    save('b', 'cave');
    relink('b', at('current'));
    await shows('cave');
    rmSync(at('b'), { recursive: true });
    save('b', 'den');
    await shows('den');
    save('b', 'eyrie');
    await shows('eyrie');
  });

  test('to a bank is reloaded too', async () => {
    const map = {
      mapkit: 1,
      rooms: { start: { exits: { on: { to: 'win', puzzle: 'door' } } }, win: { roomtype: 'win' } },
      puzzles: { door: { kind: 'quiz', bank: 'bank.txt', count: 1 } },
    };
    const { path, type, notices } = await testing(map, { files: { 'bank.txt': 'Old? | yes\n' } });
    writeFileSync(join(dirname(path), 'bank.txt'), 'Newer? | yes\n');
    await expect.poll(notices, PATIENTLY).toContain('Reloaded');
    expect(await type('on')).toContain('Newer?');
  });
});

describe('editing', () => {
  test('builds a game, and undoes and redoes it to the byte', async () => {
    const { type, file, room } = await testing(`// Mine.\n${JSON.stringify({ mapkit: 1, rooms: { start: {} } })}`);
    const original = file();
    const lines = [
      '/dig n great hall',
      'n',
      '/describe It says "hi".',
      '/mark mustvisit',
      '/dig e gate --one-way',
      'e',
      '/mark win',
    ];
    await type(...lines);
    const built = file();
    expect(built).toMatch(/^\/\/ Mine\..*It says \\"hi\\"\./s);
    expect(await reportOf(built)).toMatchObject({ rooms: 3, verdict: 'winnable', diagnostics: [] });
    await type(...lines.map(() => 'undo'));
    expect([file(), room()]).toEqual([original, 'start']);
    await type(...lines.map(() => 'redo'));
    expect([file(), room()]).toEqual([built, 'gate']);
  });

  test('builds on a save that has not been noticed yet', async () => {
    const { path, type, file } = await testing(HOUSE);
    writeFileSync(path, LARGER);
    await type('/describe New.');
    expect(JSON.parse(file())).toMatchObject({ shed: {}, start: { description: 'New.' } });
  });

  test('undo does not throw away a later save', async () => {
    const { path, type, file } = await testing(HOUSE);
    await type('/describe New.');
    writeFileSync(path, LARGER);
    expect(await type('undo')).toContain('changed elsewhere');
    expect(file()).toBe(LARGER);
  });

  test.each([
    ['/dig north', 'Give a direction and a room'],
    ['/dig hall attic', 'already has an exit "hall"'],
    ['/dig north attic --oneway', 'only --one-way or --back'],
    ['/describe', 'Give the words'],
    ['/mark best', 'Say "win", "lose", "mustvisit", "normal" or "optional".'],
  ])('%s is refused, and changes nothing', async (line, refusal) => {
    const { type, file } = await testing(HOUSE);
    const original = file();
    expect(await type(line)).toContain(refusal);
    expect([file(), await type('undo')]).toEqual([original, 'There is nothing to undo.']);
  });

  test('a foreign format is refused with the advice to convert', async () => {
    const text = 'rooms = {"Hall": {"north": "Den"}, "Den": {"south": "Hall"}}\n';
    const { type, file } = await testing(text, { name: 'game.py' });
    expect(await type('/describe New.')).toContain('mapkit convert');
    expect(file()).toBe(text);
  });
});
