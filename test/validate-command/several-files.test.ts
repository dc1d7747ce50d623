import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readMapFile } from '../../src/node/read-map.js';
import { folderWith, mapkit } from '../support/cli.js';

const DATA = ':: StoryData\n{"ifid": "0A1B2C3D-0000-4000-8000-000000000001", "format": "SugarCube"}\n\n';
const tale = (folder) => ({
  [`${folder}/a.twee`]: `${DATA}:: Start\n[[Pier]]\n`,
  [`${folder}/b.twee`]: ':: Pier\n[[Ship]]\n[[Shp]]\n\n:: Ship [win]\nAway.\n',
});
const reportsOf = (args, cwd) => JSON.parse(mapkit(['validate', '--format', 'json', ...args], { cwd }).stdout).files;

test.each([[['tale']], [['tale/a.twee', 'tale/b.twee']], [['tale/*.twee']]])(
  '%j is one story, with each finding in its own file',
  (args) => {
    expect(reportsOf(args, folderWith(tale('tale')))).toMatchObject([
      { file: 'tale', rooms: 3, diagnostics: [{ rule: 'dangling-exit', file: join('tale', 'b.twee'), line: 3 }] },
    ]);
  },
);

test('two stories are told apart, and other commands ask for one', () => {
  const cwd = folderWith({ ...tale('one'), ...tale('two') });
  expect(reportsOf(['.'], cwd).map(({ file }) => file)).toEqual(['one', 'two']);
  expect(mapkit(['solve', '.'], { cwd }).stderr).toContain('several stories: "one" and "two"');
  expect(mapkit(['solve', 'one'], { cwd }).stdout).toBe('Pier\nShip\n');
});

test('one file of a story is checked alone, with a word on the rest', () => {
  expect(mapkit(['validate', 'tale/a.twee'], { cwd: folderWith(tale('tale')) }).stderr).toContain('Give their folder');
});

test('no output replaces a file of the story', () => {
  const cwd = folderWith(tale('tale'));
  expect(mapkit(['convert', 'tale', '-o', 'tale/b.twee', '--force'], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, 'tale/b.twee'), 'utf8')).toBe(tale('tale')['tale/b.twee']);
});

test("a reader may bring in files from the map's folder, and from nowhere else", async () => {
  const cwd = folderWith({ 'game/map.json': '{}', 'game/lib/a.py': 'x = 1\ny = 2', 'secret.py': 'z = 3' });
  symlinkSync(join(cwd, 'secret.py'), join(cwd, 'game/link.py'));
  const { files } = await readMapFile(join(cwd, 'game/map.json'));
  for (const path of ['../secret.py', 'link.py', join(cwd, 'secret.py'), 'lib', 'none.py'])
    expect(await files.include(path)).toBeUndefined();
  const { start } = await files.include('lib/a.py');
  expect(files.lineOf(start + 6)).toBe('line 2 of a.py');
  expect((await files.include('./lib/a.py')).start).toBe(start);
});
