import { readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';
import { commitAll, git } from '../support/git.js';
import { mapOf } from '../support/maps.js';

const SOUND = mapOf('start = shed', 'start > win');
const WITH_PIT = mapOf('start = shed > pit', 'start > win');
const HANGMAN = {
  mapkit: 1,
  rooms: { start: { exits: { on: { to: 'win', puzzle: 'door' } } }, win: { roomtype: 'win' } },
  puzzles: { door: { kind: 'hangman', bank: 'words/bank.list' } },
};

function repository(files) {
  const cwd = folderWith(files);
  commitAll(cwd);
  const scratch = folderWith();
  const diff = (args, folder = '.') => {
    const run = mapkit(['diff', '--format=json', ...args], { cwd: join(cwd, folder), env: { TMPDIR: scratch } });
    expect(readdirSync(scratch)).toEqual([]);
    return { ...run, ...(run.stdout && JSON.parse(run.stdout)) };
  };
  const write = (name, content) =>
    writeFileSync(join(cwd, name), typeof content === 'string' ? content : JSON.stringify(content));
  return { cwd, diff, write };
}

test('a path in a revision is from the top, or else from here, and the repository is left alone', () => {
  const { cwd, diff, write } = repository({ 'my maps/café.json': SOUND });
  write('my maps/café.json', WITH_PIT);
  const status = git(cwd, 'status', '--porcelain');
  for (const path of ['my maps/café.json', './café.json', 'café.json']) {
    expect(diff([`HEAD:${path}`, 'café.json'], 'my maps')).toMatchObject({
      status: 1,
      old: { file: 'HEAD:my maps/café.json', verdict: 'winnable', walkthrough: 1 },
      newFindings: [{ rule: 'soft-lock' }],
    });
  }
  expect(diff(['my maps/café.json', 'HEAD:my maps/café.json']).status).toBe(0);
  expect(git(cwd, 'status', '--porcelain')).toBe(status);
});

test("a map's bank, and the file that a link stands for, come from the same revision", () => {
  const { cwd, diff, write } = repository({ 'game.json': HANGMAN, 'words/bank.list': 'open up\n' });
  symlinkSync('game.json', join(cwd, 'link.json'));
  commitAll(cwd);
  write('words/bank.list', 'let me in\n');
  expect(diff(['HEAD:link.json', 'game.json'])).toMatchObject({
    status: 0,
    old: { verdict: 'winnable' },
    changes: [{ message: 'Changed puzzle "door": its bank.' }],
  });
});

test("so do a program's modules, and the files of a story", () => {
  const rooms = (end) =>
    `rooms = {'Hall': {'north': '${end}'}, 'Yard': {'south': 'Hall'}, 'Shed': {'south': 'Hall'}}\n`;
  const { diff, write } = repository({
    'game.py':
      "from places import rooms\nroom = 'Hall'\nwhile True:\n    print(room)\n    way = input()\n    if way in rooms[room]:\n        room = rooms[room][way]\n",
    'places.py': rooms('Yard'),
    'story/a.twee': ':: Start\n[[End]]\n',
    'story/b.twee': ':: End [win]\nYou win.\n',
  });
  write('places.py', rooms('Shed'));
  write('story/a.twee', ':: Start\n[[Edn]]\n');
  expect(diff(['HEAD:game.py', 'game.py']).changes).toMatchObject([{ kind: 'exit', change: 'changed', room: 'Hall' }]);
  expect(diff(['HEAD:story', 'story'])).toMatchObject({ status: 1, old: { verdict: 'winnable' } });
});

test.each([[['HEAD:maps', 'maps']], [['--base', 'HEAD', 'maps']], [['--base', 'HEAD', 'maps/*.json']]])(
  '%j pairs the maps of a folder',
  (args) => {
    const { cwd, diff, write } = repository({
      'maps/same.json': SOUND,
      'maps/moved.json': WITH_PIT,
      'maps/gone.json': mapOf('start > a > b > c > win'),
      'maps/draft.json': SOUND,
      'mapkit.config.json': { ignore: ['maps/draft.json'] },
    });
    renameSync(join(cwd, 'maps/moved.json'), join(cwd, 'maps/there.json'));
    rmSync(join(cwd, 'maps/gone.json'));
    write('maps/draft.json', '{');
    expect(diff(args)).toMatchObject({
      status: 0,
      unchanged: 2,
      maps: [{ old: { file: 'HEAD:maps/gone.json' }, new: null }],
    });
    write('maps/new.json', mapOf('start > x > y > z > lose', 'win'));
    expect(diff(args)).toMatchObject({ status: 1, worse: true, maps: [{ old: null, worse: true }, {}] });
  },
);

test('a map that was moved into the paths keeps its findings, and one deleted elsewhere is left out', () => {
  const { cwd, diff } = repository({ 'old/pit.json': WITH_PIT, 'other.json': mapOf('start > a > b > c > win') });
  renameSync(join(cwd, 'old'), join(cwd, 'new'));
  rmSync(join(cwd, 'other.json'));
  expect(diff(['--base', 'HEAD', 'new'])).toMatchObject({ status: 0, maps: [], unchanged: 1 });
});

test('a path may lead into the repository through a link', () => {
  const { cwd, diff, write } = repository({ 'maps/a.json': SOUND, 'maps/b.json': SOUND });
  const link = join(folderWith(), 'link');
  symlinkSync(cwd, link);
  write('maps/a.json', WITH_PIT);
  expect(diff(['--base', 'HEAD', join(link, 'maps')])).toMatchObject({
    maps: [{ old: { file: 'HEAD:maps/a.json' }, worse: true }],
    unchanged: 1,
  });
});

test('a file that no longer looks like a map has got worse, and is not taken as removed', () => {
  const { diff, write } = repository({ 'maps/a.json': SOUND });
  write('maps/a.json', { name: 'a', version: '1.0.0' });
  expect(diff(['--base', 'HEAD', 'maps'])).toMatchObject({ status: 1, maps: [{ new: { verdict: 'invalid' } }] });
  write('mapkit.config.json', { ignore: ['maps/a.json'] });
  expect(diff(['--base', 'HEAD', '.']).stderr).toContain('No map was found');
});

test.each([
  [['nope:a.json', 'a.json'], /revision "nope": git has none/],
  [['--', '--output=x:a.json', 'a.json'], /git has none/],
  [['HEAD:b.json', 'a.json'], /has no file or folder "b.json"/],
  [['--base', 'HEAD', 'b.json'], /There is no "b.json", here or in/],
  [['HEAD', 'a.json'], /write "HEAD:a.json"/],
  [['a.json'], /Give the old map and the new one/],
  [['HEAD:a.json', 'a.json', '-o', 'a.json', '--force'], /is the map itself/],
])('%j is a wrong call', (args, message) => {
  expect(repository({ 'a.json': SOUND }).diff(args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
