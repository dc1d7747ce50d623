// Packs the extension, and uses it from a folder that has no node_modules above it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ENDINGS } from '../../editors/vscode/src/documents.js';
import { pageHtml } from '../../editors/vscode/src/page-html.js';
import project from '../../package.json' with { type: 'json' };
import { READABLE_FORMATS } from '../../src/formats/formats.js';
import { launchBrowser } from '../support/browser.js';
import { ROOT } from '../support/cli.js';
import { startLsp } from '../support/lsp.js';

const folder = mkdtempSync(join(tmpdir(), 'mapkit vsix-'));
const inExtension = (path) => join(folder, 'extension', path);
const read = (path) => readFileSync(inExtension(path), 'utf8');
const startPackedServer = (files) => startLsp(files, { server: [inExtension('dist/server.js')] });
let paths: string[];

beforeAll(() => {
  const vsix = join(folder, 'mapkit.vsix');
  execFileSync(process.execPath, ['scripts/build-vscode.mjs', vsix], { cwd: ROOT });
  const files = unzipSync(readFileSync(vsix));
  paths = Object.keys(files);
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), files[path]);
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

test('it has every file and command that its manifests name, and the licences of what it bundles', () => {
  const { version, contributes } = JSON.parse(read('package.json'));
  const vsixManifest = read('../extension.vsixmanifest');
  const named = [
    ...Array.from(read('package.json').matchAll(/"\.\/([^"]+)"/g), ([, path]) => `extension/${path}`),
    ...['config', 'rubric'].map(
      (name) => `extension/${/"\.\.\/([^"]+)/.exec(read(`language/${name}.schema.json`))[1]}`,
    ),
    ...vsixManifest.match(/extension\/[\w.]+/g),
  ];
  expect(paths).toEqual(expect.arrayContaining(['extension/dist/extension.cjs', ...named]));
  expect(version).toBe(project.version);
  expect(vsixManifest).toContain(`Version="${version}"`);
  const types = read('../[Content_Types].xml');
  expect(paths.filter((path) => path !== '[Content_Types].xml' && !types.includes(`"${extname(path)}"`))).toEqual([]);
  for (const { command } of contributes.commands) expect(read('dist/extension.cjs')).toContain(command);
  for (const name of ['vscode-languageclient', 'vscode-languageserver', 'tree-sitter-python']) {
    expect(read('THIRD-PARTY-LICENSES.txt')).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
});

test('it sends the server the files of every format that is read', () => {
  expect(new Set(ENDINGS)).toEqual(new Set(READABLE_FORMATS.flatMap(({ endings }) => endings)));
});

const GAME = `rooms = {'Hall': {'north': 'Yard', 'down': 'Celar'}, 'Yard': {'south': 'Hall'}, 'Cellar': {'up': 'Hall'}}
room = 'Hall'
while True:
    way = input('> ')
    if way in rooms[room]:
        room = rooms[room][way]
`;

test("its server checks a Python game, and links to the rule's page within the extension", async () => {
  const lsp = await startPackedServer({ 'game.py': GAME });
  await lsp.open('game.py');
  const found = (await lsp.findings('game.py')).find(({ code }) => code === 'dangling-exit');
  expect(lsp.textAt('game.py', found.range)).toBe("'Celar'");
  expect(fileURLToPath(found.codeDescription.href)).toBe(realpathSync(inExtension('docs/rules/dangling-exit.md')));
});

const HOSTILE = '<img src=x onerror=alert(1)>';

function mapWith(rooms) {
  const described = Object.entries(rooms).map(([id, exits]) => [id, { description: '', exits }]);
  return JSON.stringify({ mapkit: 1, start: 'hall', rooms: Object.fromEntries(described) });
}

test('its page keeps its view across edits and its picture while the text is broken, and text stays text', async () => {
  const lsp = await startPackedServer({});
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.addInitScript('sent = []; acquireVsCodeApi = () => ({ postMessage: (message) => sent.push(message) })');
  writeFileSync(join(folder, 'page.html'), pageHtml('extension/dist/page/main.js'));
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);

  const post = (data) => page.evaluate((data) => dispatchEvent(new MessageEvent('message', { data })), data);
  const checks = () => lsp.heard.filter(({ method }) => method === '$/mapkit/checked').length;
  async function show(text, isAnother = false) {
    const before = checks();
    await (isAnother ? lsp.open : lsp.change)('cave.json', text);
    await lsp.until(() => checks() > before);
    await post({ kind: 'map', map: await lsp.request('mapkit/liveMap', { uri: lsp.uriOf('cave.json') }), isAnother });
  }
  const hall = page.locator('.room.start .wall');

  await show(mapWith({ hall: { east: HOSTILE, down: `${HOSTILE}, or else` }, [HOSTILE]: { west: 'hall' } }), true);
  expect(await page.locator('.findings').innerText()).toContain(HOSTILE);
  expect(await page.locator('img').count()).toBe(0);
  await page.mouse.move(400, 100);
  await page.mouse.down();
  await page.mouse.move(470, 150);
  await page.mouse.up();
  const before = await hall.boundingBox();

  await show(mapWith({ shed: { south: 'yard' }, yard: { north: 'shed', east: 'hall' }, hall: { west: 'yard' } }));
  const after = await hall.boundingBox();
  for (const side of ['x', 'y', 'width']) expect(after[side]).toBeCloseTo(before[side], 0);

  await show('{ "mapkit": 1, "rooms": {');
  expect(await page.locator('.notice').innerText()).toContain('its last picture');
  await post({ kind: 'cursor', room: 1 });
  expect(await page.locator('.room.here title').textContent()).toBe('yard');
  await page.locator('.room.start').click();
  expect(await page.evaluate('sent')).toEqual([{ kind: 'ready' }, { kind: 'room', index: 2 }]);
  expect(errors).toEqual([]);
});
