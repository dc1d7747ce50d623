import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { startLsp } from '../support/lsp.js';
import { caveTo, endless, has, isEmpty, json, PIT, rulesOf } from '../support/lsp-maps.js';

test('an exit to nowhere is underlined, with its help and its page, until it is mended', async () => {
  const flags = ['--stdio', `--clientProcessId=${process.pid}`];
  const lsp = await startLsp({ 'cave.json': caveTo('celar') }, { flags });
  await lsp.open('cave.json');
  const [found, ...others] = await lsp.findings('cave.json');
  expect(others).toEqual([]);
  expect(found).toMatchObject({ code: 'dangling-exit', severity: 1, source: 'mapkit' });
  expect(found.message).toMatch(/no room has that name.*\nhelp: Change it to "cellar"/);
  expect(lsp.textAt('cave.json', found.range)).toBe('"celar"');
  expect(readFileSync(new URL(found.codeDescription.href), 'utf8')).toMatch(/^# dangling-exit/);
  await lsp.change('cave.json', caveTo('cellar'));
  expect(await lsp.findings('cave.json')).toEqual([]);
  await lsp.request('shutdown');
  await lsp.notify('exit');
  expect(await once(lsp.child, 'exit')).toEqual([0, null]);
});

test('each format has the findings that validate gives', async () => {
  const rooms =
    '{"hall": {"north": "attic", "east": "kitchn"}, "attic": {"south": "hall"}, "kitchen": {"west": "hall"}}';
  const files = {
    'full.json': PIT,
    'marked.json': `\ufeff${json({ start: { description: '', exits: { n: 'x' }, roomtype: 'normal', mustvisit: false } })}`,
    'foreign.json': rooms,
    'cave.yaml': 'mapkit: 1\nrooms:\n  start:\n    exits: { north: nowhere }\n  end: { roomtype: win }\n',
    'game.py': `rooms = ${rooms}\nhere = "hall"\nwhile True:\n    way = input()\n    if way in rooms[here]:\n        here = rooms[here][way]\n`,
    'story.twee': ':: Start\n[[Ende]]\n\n:: End\nThe end.\n',
    'page.html':
      '<tw-storydata name="A" startnode="1" format="Harlowe"><tw-passagedata pid="1" name="Start">[[Gone]]</tw-passagedata></tw-storydata>',
    'house.ifm': 'room "Hall";\nroom "Attic" dir n from Nowhere;\n',
    'house.trizbort':
      '<trizbort><map><room id="1" name="A" x="0" y="0"/><room id="2" name="B" x="200" y="0"/></mop></trizbort>',
  };
  const lsp = await startLsp(files);
  const reports = JSON.parse(mapkit(['validate', '.', '--format', 'json'], { cwd: lsp.folder }).stdout).files;
  expect(reports).toHaveLength(Object.keys(files).length);
  for (const { file, diagnostics } of reports) {
    // As an editor does, which hides the mark.
    await lsp.open(file, files[file].replace('\ufeff', ''));
    const found = await lsp.findings(file, ({ length }) => length >= diagnostics.length);
    expect(diagnostics, file).not.toEqual([]);
    expect(
      found.map(({ code, message, range: { start, end } }) => [
        code,
        message.split('\n')[0],
        start.line + 1,
        start.character + 1,
        end.line + 1,
        end.character + 1,
      ]),
    ).toEqual(
      diagnostics.map((each) => [each.rule, each.message, each.line, each.column, each.endLine, each.endColumn]),
    );
  }
});

test('ranges are right however the text is saved, and in a document that never was', async () => {
  const lsp = await startLsp();
  const oneLine = JSON.stringify(JSON.parse(caveTo('celar', { title: '𝔸 🏰' })));
  const texts = [
    caveTo('celar').replaceAll('\n', '\r\n'),
    caveTo('celar').replaceAll('\n', '\r'),
    caveTo('celar').replace('\n', '\r'),
    caveTo('celar').replaceAll('  ', '\t'),
    oneLine,
    `\ufeff${oneLine}`,
  ];
  for (const [at, text] of texts.entries()) {
    const name = `untitled:Untitled-${at}`;
    await lsp.open(name, text);
    const [found] = await lsp.findings(name);
    expect(lsp.textAt(name, found.range)).toBe('"celar"');
  }
});

test("a soft-lock's route is a list of places, or a line for an editor without them", async () => {
  const lsp = await startLsp({ 'pit.json': PIT });
  await lsp.open('pit.json');
  const found = (await lsp.findings('pit.json', has('soft-lock'))).find(({ code }) => code === 'soft-lock');
  expect(
    found.relatedInformation.map(({ location, message }) => [message, lsp.textAt(location.uri, location.range)]),
  ).toEqual([
    ['step 1 of 3, in "hall": east', '"east"'],
    ['step 2 of 3, in "forge": take key', '"key"'],
    ['step 3 of 3, in "forge": down', '"down"'],
  ]);

  const plain = await startLsp({ 'pit.json': PIT }, { capabilities: {} });
  await plain.open('pit.json');
  const told = (await plain.findings('pit.json', has('soft-lock'))).find(({ code }) => code === 'soft-lock');
  expect(told.message).toContain('\nroute: east, take key, down\n');
});

test('a long route loses its middle', async () => {
  const corridor = Array.from({ length: 50 }, (_, at) => [`r${at}`, { exits: { on: `r${at + 1}` } }]);
  const rooms = {
    ...Object.fromEntries(corridor),
    r50: { exits: { on: 'end', fall: 'pit' } },
    pit: {},
    end: { roomtype: 'win' },
  };
  const lsp = await startLsp({ 'long.json': { mapkit: 1, start: 'r0', rooms } });
  await lsp.open('long.json');
  const { relatedInformation } = (await lsp.findings('long.json')).find(({ code }) => code === 'soft-lock');
  expect(relatedInformation).toHaveLength(20);
  expect(relatedInformation.at(-1).message).toBe('step 51 of 51, in "r50": fall');
});

test('findings are cleared when a file stops being a map, is deleted or closes', async () => {
  const lsp = await startLsp({ 'cave.json': caveTo('celar') });
  await lsp.open('cave.json');
  const endings = [
    () => lsp.change('cave.json', json({ name: 'cave', dependencies: {} })),
    () => lsp.change('cave.json', ''),
    () => rmSync(join(lsp.folder, 'cave.json')),
    () => lsp.close('cave.json'),
  ];
  for (const end of endings) {
    await lsp.change('cave.json', caveTo('celar'));
    await lsp.findings('cave.json', has('dangling-exit'));
    await end();
    await lsp.findings('cave.json', isEmpty);
  }
});

test('other files get no word, parsed or not, but a map gets its syntax error', async () => {
  const others = {
    'package.json': json({ name: 'a', version: '1.0.0', scripts: { start: 'node .' } }),
    'tsconfig.json': '{ // strict\n"compilerOptions": { "strict": true, } }',
    'empty.json': '{}',
    'run.json': json({ start: 'node .', exit: 0 }),
    'hotel.json': json({ rooms: 12, location: { north: 'sea' } }),
    'trade.json': json({ strategy: { entries: { dip: 1 }, exits: { stop: 0.02 } } }),
    'regions.yaml': 'regions:\n  north: Scotland\n  south: [Kent, Essex\n',
    'zones.yaml': 'zones:\n  us-east: primary\n primary: 100000\n',
    'ci.yml': 'on: push\njobs:\n  test:\n    steps:\n      - run: exit 1\n',
    'tool.py': 'import sys\n\ndef main():\n    name = input("Name? ")\n    print(name)\n',
    'index.html': '<!doctype html>\n<html><body><p>Hello</p></body></html>',
    'pom.xml': '<project><name>a</name></project>',
    'main.js': '// A game\nconst rooms = { hall: { "exits": { north: "attic" } } };\n',
    'run.bat': ':: Start it\necho hello\n',
    'notes.txt': 'rooms: many\n',
  };
  const lsp = await startLsp(others);
  for (const [name, text] of Object.entries(others)) {
    const broken = `${text.slice(0, -6)}\n ( "[ <`;
    await lsp.open(name);
    expect(await lsp.verdicts(name), name).toEqual([]);
    await lsp.change(name, broken);
    expect(await lsp.verdicts(name), name).toEqual([]);
    await lsp.close(name);
    if (name === 'hotel.json') continue;
    await lsp.open(name, broken);
    expect(await lsp.verdicts(name), name).toEqual([]);
  }
  expect(lsp.heard).toEqual([]);

  await lsp.open('new.json', '{ "mapkit": 1, "rooms": { "hall": ');
  expect(rulesOf(await lsp.findings('new.json'))).toEqual(['syntax']);
  // Its words show nothing, so only its past does.
  const foreign = '{"Saal": {"Norden": "Hof"}, "Hof": {"Süden": "Saal", "Osten": "Turm"}, "Turm": {"Westen": "Hof"}}';
  await lsp.open('burg.json', foreign);
  await lsp.findings('burg.json');
  await lsp.change('burg.json', foreign.slice(0, -1));
  expect(rulesOf(await lsp.findings('burg.json'))).toEqual(['syntax']);
});

test('an unsaved bank counts, and so does one that changes on the disk', async () => {
  const rooms = { start: { exits: { north: { to: 'end', puzzle: 'door' } } }, end: { roomtype: 'win' } };
  const lsp = await startLsp({
    'quiz.json': { mapkit: 1, rooms, puzzles: { door: { kind: 'hangman', bank: 'words.txt' } } },
  });
  await lsp.open('quiz.json');
  await lsp.findings('quiz.json', has('unknown-reference'));
  await lsp.open('words.txt', 'open sesame\n');
  await lsp.findings('quiz.json', isEmpty);
  await lsp.close('words.txt');
  await lsp.findings('quiz.json', has('unknown-reference'));
  writeFileSync(join(lsp.folder, 'words.txt'), 'open sesame\n');
  await lsp.findings('quiz.json', isEmpty);
});

test("a module's findings are those of the game that imports it", async () => {
  const module = (to) =>
    `# coding: latin-1\nrooms = {"hall": {"north": "${to}"}, "attic": {"south": "hall", "east": "roof"}, "roof": {"west": "attic"}}\n`;
  const lsp = await startLsp({
    'main.py':
      'from world.places import rooms\nhere = "hall"\nwhile True:\n    way = input()\n    if way in rooms[here]:\n        here = rooms[here][way]\n    if here == "roof":\n        print("You win!")\n        break\n',
    'world/places.py': module('attic'),
  });
  await lsp.open('world/places.py');
  expect(await lsp.findings('world/places.py')).toEqual([]);
  expect(await lsp.verdicts('world/places.py')).toEqual([expect.stringMatching(/^Winnable/)]);
  await lsp.change('world/places.py', module('ättic'));
  const found = (await lsp.findings('world/places.py')).find(({ code }) => code === 'dangling-exit');
  expect(lsp.textAt('world/places.py', found.range)).toBe('"ättic"');
});

test('an endless proof holds up no other findings, and gives way to the next keystroke', async () => {
  const lsp = await startLsp({
    'mapkit.config.json': { budget: 100_000 },
    'slow.json': endless({ up: 'nowhere' }),
    'pit.json': PIT,
  });
  await lsp.open('slow.json');
  expect(rulesOf(await lsp.findings('slow.json'))).toEqual(['dangling-exit']);
  expect(await lsp.verdicts('slow.json')).toEqual(['Proving… · 2 rooms · 1 error']);
  await lsp.open('pit.json');
  await lsp.findings('pit.json', has('soft-lock'));
  await lsp.change('slow.json', PIT);
  await lsp.findings('slow.json', has('soft-lock'));
});

test("the last proof's findings stay, in their new places, while a slow one runs", async () => {
  const withPit = (bits) => {
    const { rooms } = JSON.parse(endless({}, bits));
    const win = { ...rooms.win, description: 'The end.' };
    const start = { exits: { ...rooms.start.exits, down: { to: 'pit', when: { not: { flags: ['bit 0'] } } } } };
    return JSON.stringify({ mapkit: 1, rooms: { start, win, pit: {} } }, undefined, 1);
  };
  const lsp = await startLsp({ 'mapkit.config.json': { budget: 100_000 }, 'slow.json': withPit(2) });
  await lsp.open('slow.json');
  await lsp.findings('slow.json', has('soft-lock'));
  await lsp.change('slow.json', withPit(60));
  const kept = (await lsp.findings('slow.json')).filter(({ code }) => code === 'soft-lock');
  expect(kept.map(({ range }) => lsp.textAt('slow.json', range))).toEqual(['"down"']);
  expect(await lsp.verdicts('slow.json')).toEqual([expect.stringContaining('Proving…')]);
});

test('a long story has its links checked first, and keeps its other findings meanwhile', async () => {
  const passages = Array.from({ length: 300 }, (_, at) => `:: P${at}\n[[P${at + 1}]]\n`).join('\n');
  const story = (link) =>
    `:: Start\n<<if $unset>>Hello.<</if>> [[P0]] ${link}\n\n${passages}\n:: P300 [win]\nThe end.\n`;
  const lsp = await startLsp({ 'story.twee': story('') });
  await lsp.open('story.twee');
  await lsp.findings('story.twee', has('unset-variable'));
  // Whichever check ends first, every answer has both.
  await lsp.change('story.twee', story('[[Nowhere]]'));
  expect(rulesOf(await lsp.findings('story.twee')).sort()).toEqual(['dangling-exit', 'unset-variable']);
});

test('findings are only ever published for the text that they were found in', async () => {
  const lsp = await startLsp();
  await lsp.open('cave.json', caveTo('v1'));
  for (let version = 2; version <= 60; version++) {
    await lsp.change('cave.json', caveTo(`v${version}`));
    if (version % 10 === 0) await lsp.findings('cave.json');
  }
  const published = lsp.published('cave.json');
  for (const { version, diagnostics } of published) expect(JSON.stringify(diagnostics)).toContain(`v${version}\\"`);
  expect(published.at(-1).version).toBe(60);
});
