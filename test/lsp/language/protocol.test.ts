import { expect, test } from 'vitest';
import { startLsp } from '../../support/lsp.js';

const MAP = `{
  "mapkit": 1,
  "start": "🏠 hall",
  "rooms": {
    "🏠 hall": { "title": "*Hall* <b>", "description": "[x](y)\\n\`\`\`", "exits": { "down": "cellar" } },
    "cellar": { "roomtype": "win", "" }
  }
}`;
const SOUND = MAP.replace(', "" }', ' }');

test('a map that does not parse is completed and navigated, and renamed once it does', async () => {
  const lsp = await startLsp({ 'cave.json': `\ufeff${MAP}` });
  await lsp.open('cave.json');
  const ask = (method, needle, more = {}) =>
    lsp.request(`textDocument/${method}`, { ...lsp.at('cave.json', needle), ...more });

  const exits = (await ask('completion', '"|" }')).find(({ label }) => label === 'exits');
  expect(exits).toMatchObject({ insertTextFormat: 2, textEdit: { newText: 'exits": {$0\\}' } });
  expect(await ask('definition', '"cel|lar" }')).toMatchObject([{ range: { start: { line: 5, character: 5 } } }]);
  expect(await ask('references', 'ha|ll', { context: { includeDeclaration: true } })).toHaveLength(2);
  expect(await ask('references', 'ha|ll', { context: { includeDeclaration: false } })).toHaveLength(1);
  expect((await ask('documentHighlight', 'ha|ll')).map(({ range }) => lsp.textAt('cave.json', range))).toEqual([
    '🏠 hall',
    '🏠 hall',
  ]);
  expect((await ask('hover', 'ha|ll')).contents.value).toBe(
    '**Room "🏠 hall" (\\*Hall\\* \\<b\\>; the start)**\n\n````text\n[x](y)\n```\n````\n\nExits:\n- down → cellar\n\nNamed by:\n- the map\'s "start"',
  );
  expect(await ask('documentSymbol', '{')).toMatchObject([
    {
      name: 'rooms',
      children: [{ name: '🏠 hall', children: [{ name: 'down', detail: '→ cellar' }] }, { name: 'cellar' }],
    },
  ]);
  await expect(ask('prepareRename', 'ha|ll')).rejects.toThrow('cave.json:6:');

  await lsp.change('cave.json', `\ufeff${SOUND}`);
  expect(await ask('prepareRename', 'ha|ll')).toMatchObject({ placeholder: '🏠 hall' });
  const edit = await ask('rename', 'ha|ll', { newName: '🏰 keep' });
  expect(lsp.edited('cave.json', edit)).toBe(`\ufeff${SOUND.replaceAll('🏠 hall', '🏰 keep')}`);
  await expect(ask('rename', 'ha|ll', { newName: 'cellar' })).rejects.toThrow('already has a room');
});

test('a plain client gets plain answers, and other files get none', async () => {
  const files = { 'cave.json': MAP, 'new.json': '', 'package.json': '', 'other.json': '{ "name": "tool", "" }' };
  const lsp = await startLsp(files, { capabilities: {} });
  for (const name of Object.keys(files)) await lsp.open(name);
  const ask = (method, name, needle) => lsp.request(`textDocument/${method}`, lsp.at(name, needle));

  const exits = (await ask('completion', 'cave.json', '"|" }')).find(({ label }) => label === 'exits');
  expect(lsp.edited('cave.json', [exits.textEdit])).toBe(MAP.replace('"" }', '"exits": {} }'));
  expect((await ask('hover', 'cave.json', 'ha|ll')).contents).toMatchObject({ kind: 'plaintext' });
  expect(await ask('documentSymbol', 'cave.json', '{')).toContainEqual(
    expect.objectContaining({ name: 'cellar', containerName: 'rooms' }),
  );
  expect(await ask('completion', 'new.json', '')).toHaveLength(2);
  expect(await ask('completion', 'package.json', '')).toBeNull();
  expect((await ask('completion', 'other.json', '"|" }')) ?? []).toEqual([]);
  for (const method of ['hover', 'definition', 'documentSymbol'])
    expect(await ask(method, 'other.json', 'na|me')).toBeNull();
});

test('a story is one across its files, open or not', async () => {
  const lsp = await startLsp({
    'story/main.twee': ':: StoryData\n{ "format": "Harlowe", "start": "Gate" }\n\n:: Gate\n[[In->Hall]]\n',
    'story/rest.twee': ':: Hall\r\n[[Gate]]\r\n(display: "Hall")\r\n',
  });
  await lsp.open('story/main.twee');
  const ask = (method, needle, more = {}) =>
    lsp.request(`textDocument/${method}`, { ...lsp.at('story/main.twee', needle), ...more });

  expect(await ask('definition', 'Ha|ll')).toMatchObject([{ uri: lsp.uriOf('story/rest.twee') }]);
  expect((await ask('completion', '->|')).map(({ label }) => label)).toEqual(['Gate', 'Hall']);
  expect((await ask('documentSymbol', ':')).map(({ name }) => name)).toEqual(['StoryData', 'Gate']);
  const edit = await ask('rename', 'Ha|ll', { newName: 'Keep' });
  for (const name of ['story/main.twee', 'story/rest.twee'])
    expect(lsp.edited(name, edit)).toBe(lsp.textOf(name).replaceAll('Hall', 'Keep'));
});
