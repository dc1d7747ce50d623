import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { startLsp } from '../support/lsp.js';
import { caveTo, has, isEmpty, json, PIT, rulesOf } from '../support/lsp-maps.js';

const levelIs = (severity) => (findings) =>
  findings.find(({ code }) => code === 'dangling-exit')?.severity === severity;

test('each file follows its nearest settings, as they change', async () => {
  const lsp = await startLsp({
    'mapkit.config.json': { rules: { 'dangling-exit': 'warning' }, ignore: ['drafts'] },
    'a.json': caveTo('celar'),
    'inner/b.json': caveTo('celar'),
    'drafts/c.json': caveTo('celar'),
  });
  for (const name of ['a.json', 'inner/b.json', 'drafts/c.json']) await lsp.open(name);
  await lsp.findings('a.json', levelIs(2));
  await lsp.findings('inner/b.json', levelIs(2));
  expect(await lsp.verdicts('drafts/c.json')).toEqual([]);
  expect(lsp.published('drafts/c.json')).toEqual([]);

  writeFileSync(join(lsp.folder, 'inner/mapkit.config.json'), '{}');
  await lsp.findings('inner/b.json', levelIs(1));
  await lsp.open('mapkit.config.json', json({ ignore: ['a.json'] }));
  await lsp.findings('a.json', isEmpty);
  await lsp.findings('drafts/c.json', levelIs(1));
});

test('"verbose" and "encoding" are followed', async () => {
  const lsp = await startLsp({
    'mapkit.config.json': { verbose: true, encoding: 'windows-1252' },
    'a.twee': ':: Start\n[[Café]]\n',
    'b.twee': Buffer.from(':: Café\nThe end.\n', 'latin1'),
    'cave.json': caveTo('cellar', { items: { lamp: {} }, inventory: ['lamp'], counters: { turns: {} } }),
  });
  await lsp.open('a.twee');
  expect(rulesOf(await lsp.findings('a.twee'))).not.toContain('dangling-exit');
  expect(await lsp.verdicts('a.twee')).toEqual([expect.stringContaining('2 passages')]);
  await lsp.open('cave.json');
  await lsp.findings('cave.json', (found) => found.some(({ severity }) => severity === 3));
});

test('broken settings are said once, on their own file, and the maps are still checked', async () => {
  const lsp = await startLsp({
    'mapkit.config.json': '{\n  "rules": { "soft-lok": "off" }\n}',
    'a.json': caveTo('celar'),
    'b.json': caveTo('celar'),
  });
  for (const name of ['a.json', 'b.json']) {
    await lsp.open(name);
    expect(rulesOf(await lsp.findings(name))).toEqual(['dangling-exit']);
  }
  const [fault, ...others] = await lsp.findings('mapkit.config.json');
  expect([fault.message, lsp.textAt('mapkit.config.json', fault.range), others]).toEqual([
    expect.stringContaining('"soft-lock"'),
    '"soft-lok"',
    [],
  ]);
  await lsp.change('a.json', caveTo('cellar'));
  await lsp.findings('a.json');
  expect(lsp.published('mapkit.config.json')).toHaveLength(1);
  writeFileSync(join(lsp.folder, 'mapkit.config.json'), '{}');
  await lsp.findings('mapkit.config.json', isEmpty);
});

test('findings in the baseline are only counted, and a broken baseline is marked', async () => {
  const lsp = await startLsp({ 'mapkit.config.json': { baseline: 'known.json' }, 'pit.json': PIT });
  await lsp.open('pit.json');
  await lsp.findings('pit.json', has('soft-lock'));
  expect((await lsp.findings('mapkit.config.json'))[0].message).toContain('Cannot open the baseline');

  expect(mapkit(['validate', '.', '--update-baseline'], { cwd: lsp.folder }).status).toBe(0);
  await lsp.findings('pit.json', isEmpty);
  await lsp.findings('mapkit.config.json', isEmpty);
  await expect
    .poll(() => lsp.verdicts('pit.json'), { timeout: 60_000 })
    .toEqual([expect.stringMatching(/^Winnable.* in the baseline$/)]);
  await lsp.change('pit.json', PIT.replace('"west": "hall"', '"west": "hall", "up": "roof"'));
  expect(rulesOf(await lsp.findings('pit.json'))).toEqual(['dangling-exit']);

  writeFileSync(join(lsp.folder, 'known.json'), '{ "version": 1, "maps": 3 }');
  expect(lsp.textAt('known.json', (await lsp.findings('known.json'))[0].range)).toBe('3');
});

test('a map that is moved keeps its part of the baseline', async () => {
  const lsp = await startLsp({ 'mapkit.config.json': { baseline: 'known.json' }, 'pit.json': PIT });
  mapkit(['validate', '.', '--update-baseline'], { cwd: lsp.folder });
  await lsp.open('well.json', PIT);
  await lsp.findings('well.json', has('soft-lock'));
  rmSync(join(lsp.folder, 'pit.json'));
  await lsp.findings('well.json', isEmpty);
});

const DATA = ':: StoryData\n{"format": "SugarCube", "start": "Start"}\n';

test('a folder of Twee files is one story, in the editor and on the disk', async () => {
  const lsp = await startLsp({
    'src/meta/data.twee': DATA,
    'src/one/start.twee': ':: Start\n[[Cave]]\n',
    'src/two/cave.twee': ':: Cave\nYou win. The end.\n',
    'other/story.twee': `${DATA}\n:: Start\n[[Missing]]\n`,
  });
  const [start, cave] = ['src/one/start.twee', 'src/two/cave.twee'];
  await lsp.open(cave);
  expect(await lsp.findings(cave)).toEqual([]);

  // The other file is not open.
  await lsp.change(cave, ':: Cavern\nYou win. The end.\n');
  const [dangling] = await lsp.findings(start, has('dangling-exit'));
  expect(lsp.textAt(start, dangling.range)).toContain('Cave');
  await lsp.close(cave);
  await lsp.findings(start, isEmpty);

  await lsp.open(start);
  await lsp.findings(start, isEmpty);
  rmSync(join(lsp.folder, cave));
  await lsp.findings(start, has('dangling-exit'));
  mkdirSync(join(lsp.folder, 'src/three'));
  writeFileSync(join(lsp.folder, 'src/three/new.twee'), ':: Cave\n[[Deep]]\n');
  await lsp.findings('src/three/new.twee', has('dangling-exit'));
  await lsp.open('src/three/unsaved.twee', ':: Deep\nThe end.\n');
  await lsp.findings('src/three/new.twee', isEmpty);
  expect(lsp.published('other/story.twee')).toEqual([]);
});

test("a story's route leads through its files", async () => {
  const lsp = await startLsp({
    'a.twee': `${DATA}\n:: Start\n[[Go down->Cellar]] [[End]]\n\n:: End\nYou win. The end.\n`,
    'b.twee': ':: Cellar\n[[Jump->Pit]] [[Start]]\n\n:: Pit\n[[Well]]\n\n:: Well\n[[Pit]]\n',
  });
  await lsp.open('b.twee');
  const found = (await lsp.findings('b.twee', has('soft-lock'))).find(({ code }) => code === 'soft-lock');
  const nameOf = (uri) => uri.split('/').at(-1);
  expect(
    found.relatedInformation.map(({ location: { uri, range } }) => [nameOf(uri), lsp.textAt(nameOf(uri), range)]),
  ).toEqual([
    ['a.twee', '[[Go down->Cellar]]'],
    ['b.twee', '[[Jump->Pit]]'],
  ]);
});
