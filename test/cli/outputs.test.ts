import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';

const MAP = {
  mapkit: 1,
  rooms: { start: { exits: { north: { to: 'end', puzzle: 'door' } } }, end: { roomtype: 'win' } },
  puzzles: { door: { kind: 'hangman', bank: 'banks/words.txt' } },
};
const FILES = { 'map.json': MAP, 'banks/words.txt': 'open sesame\n' };
const run = (cwd, line) => mapkit(line.split(' '), { cwd });

describe('a map written to another folder', () => {
  test.each([
    'rename map.json end finish -o out/new.json',
    'link map.json start south yard -o out/new.json',
    'convert map.json -o out/new.json',
    'convert map.json -o out/new.yaml',
  ])('finds its banks: %s', (line) => {
    const cwd = folderWith(FILES);
    mkdirSync(join(cwd, 'out'));
    expect(run(cwd, line).stderr).toContain('Copied the bank "banks/words.txt" to "out/banks/words.txt".');
    expect(run(cwd, 'validate out').status).toBe(0);
    const again = run(cwd, `${line} --force`);
    expect([again.status, again.stderr.includes('Copied')]).toEqual([0, false]);
  });

  test('takes no bank along in a format that has none', () => {
    const cwd = folderWith(FILES);
    mkdirSync(join(cwd, 'out'));
    run(cwd, 'convert map.json --to classic -o out/new.json');
    expect(readdirSync(join(cwd, 'out'))).toEqual(['new.json']);
  });

  test("is refused where another file has the bank's name", () => {
    const cwd = folderWith({ ...FILES, 'out/banks/words.txt': 'mine\n' });
    const { status, stderr } = run(cwd, 'rename map.json end finish -o out/new.json --force');
    expect([status, stderr]).toEqual([2, expect.stringContaining('holds something else')]);
    expect(readFileSync(join(cwd, 'out/banks/words.txt'), 'utf8')).toBe('mine\n');
    expect(existsSync(join(cwd, 'out/new.json'))).toBe(false);
  });

  test("is refused where the bank's path leads out of that folder", () => {
    const cwd = folderWith({ ...FILES, 'out/keep': '' });
    symlinkSync('../banks', join(cwd, 'out/banks'));
    expect(run(cwd, 'convert map.json -o out/new.json').stderr).toContain('leads out of it');
  });
});

describe('an output never replaces an input', () => {
  test.each([
    ['test map.json -o map-win.transcript', 'map-win.transcript', 'a transcript'],
    ['test map.json -o soft.txt', 'map-win.transcript', 'a transcript'],
    ['test map.json hard.txt -o ./hard.txt', 'hard.txt', 'a transcript'],
    ['test map.json --engine ./game.py -o game.py', 'game.py', 'named in the command'],
    ['solve map.json -o banks/words.txt', 'banks/words.txt', 'a bank'],
    ['validate map.json -o banks/words.txt', 'banks/words.txt', 'a bank'],
    ['rename map.json end finish -o banks/words.txt', 'banks/words.txt', 'a bank'],
    ['play map.json --record banks/words.txt', 'banks/words.txt', 'a bank'],
    ['validate map.json -o mapkit.config.json', 'mapkit.config.json', 'the settings file'],
    ['validate . -o map.json', 'map.json', 'one of the maps'],
    ['validate *.json -o broken.json', 'broken.json', 'one of the maps'],
  ])('%s', (line, file, what) => {
    const cwd = folderWith({ ...FILES, 'mapkit.config.json': {}, 'broken.json': '{"start": ', 'game.py': '# mine' });
    writeFileSync(join(cwd, 'map-win.transcript'), 'mapkit transcript 1\n');
    symlinkSync('map-win.transcript', join(cwd, 'soft.txt'));
    linkSync(join(cwd, 'map-win.transcript'), join(cwd, 'hard.txt'));
    const before = readFileSync(join(cwd, file));
    expect(run(cwd, `${line} --force`)).toMatchObject({ status: 2, stderr: expect.stringContaining(`is ${what}`) });
    expect(readFileSync(join(cwd, file))).toEqual(before);
  });

  test.each(['json', 'sarif', 'pretty'])("a %s report may replace the last run's, among the maps", (format) => {
    const cwd = folderWith(FILES);
    const line = `validate . --format ${format} -o report.json --force`;
    expect([run(cwd, line).status, run(cwd, line).status]).toEqual([0, 0]);
  });
});
