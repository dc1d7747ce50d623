import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { editsTo } from '../../src/lsp/text-edits.js';
import { mapkit } from '../support/cli.js';
import { startLsp } from '../support/lsp.js';
import { caveTo, json, PIT, rulesOf } from '../support/lsp-maps.js';

function actionsAt(lsp, name, needle, only?) {
  const { textDocument, position } = lsp.at(name, needle);
  const range = { start: position, end: position };
  return lsp.request('textDocument/codeAction', { textDocument, range, context: { diagnostics: [], only } });
}

const titlesOf = (actions) => actions.map(({ title }) => title);

test('a misspelt exit is mended by a small edit, which names its version', async () => {
  const text = `\ufeff${caveTo('celar').replaceAll('\n', '\r\n')}`;
  const lsp = await startLsp();
  await lsp.open('cave.json', caveTo('cellar'));
  await lsp.change('cave.json', text);
  const actions = await actionsAt(lsp, 'cave.json', '"ce|lar"');
  expect(titlesOf(actions)).toEqual([
    'Change exit "down" of "hall" from "celar" to "cellar"',
    'Create the room "celar"',
  ]);
  expect(actions[0].isPreferred).toBe(false);
  expect(actions[0].edit.documentChanges).toMatchObject([{ textDocument: { version: 2 }, edits: [{ newText: 'l' }] }]);
  expect(lsp.edited('cave.json', actions[0].edit)).toBe(text.replace('"celar"', '"cellar"'));
  expect(await actionsAt(lsp, 'cave.json', '"mapkit"')).toEqual([]);
});

test('a new room gets a way back, where its exit has one', async () => {
  const lsp = await startLsp();
  const room = (exits) => ({ description: 'A room.', exits, roomtype: 'normal', mustvisit: false });
  const full = (exits, more = {}) => ({ mapkit: 1, ...more, rooms: { start: { exits } } });
  const cases = [
    [{ start: room({ n: 'a/b' }) }, { 'a/b': { ...room({ s: 'start' }), description: '' } }],
    [full({ north: { to: 'a/b' } }), { rooms: { 'a/b': { exits: { south: 'start' } } } }],
    [full({ north: { to: 'a/b', oneWay: true } }), { rooms: { 'a/b': { exits: {} } } }],
    [full({ 'climb/rope': [{ to: 'a/b' }] }), { rooms: { 'a/b': { exits: {} } } }],
    [full({}, { actions: { xyzzy: { to: 'a/b' } } }), { rooms: { 'a/b': { exits: {} } } }],
  ];
  for (const [at, [map, added]] of cases.entries()) {
    const name = `${at}.json`;
    await lsp.open(name, json(map));
    const { edit } = (await actionsAt(lsp, name, '"|a/b"')).find(({ title }) => title === 'Create the room "a/b"');
    const made = JSON.parse(lsp.edited(name, edit));
    expect(made).toMatchObject(map);
    const [rooms, wanted] = [made.rooms ?? made, added.rooms ?? added];
    expect(rooms['a/b']).toEqual({ description: '', ...wanted['a/b'] });
  }
});

test('a new passage goes after the one that links to it', async () => {
  const lsp = await startLsp({ 'a.twee': ':: Start\r\n[[Go->Cave {1}]] [[End]]\r\n\r\n:: End\r\n[[Last]]' });
  await lsp.open('a.twee');
  const create = async (needle) => {
    const [{ edit }] = await actionsAt(lsp, 'a.twee', needle);
    await lsp.change('a.twee', lsp.edited('a.twee', edit));
  };
  await create('Ca|ve');
  await create('La|st');
  expect(lsp.textOf('a.twee').replaceAll('\r\n', '¶')).toBe(
    ':: Start¶[[Go->Cave {1}]] [[End]]¶¶:: Cave \\{1\\}¶¶¶:: End¶[[Last]]¶¶:: Last¶',
  );
  expect(rulesOf(await lsp.findings('a.twee'))).not.toContain('dangling-exit');
});

const UNTIDY = `{
  "start": { "description": "A hall.", "exits": { "down": "celar" }, "roomtype": "normal" },
  "cellar": { "description": 'A cellar.', "exits": {}, "roomtype": "win", },
}
`;

test('"fix all" does what --fix and --fix-unsafe do, and only the first on saving', async () => {
  const lsp = await startLsp();
  await lsp.open('cave.json', UNTIDY);
  const fixed = (flag) => mapkit(['validate', '-', flag], { input: UNTIDY }).stdout;
  const onSaving = await actionsAt(lsp, 'cave.json', '{', ['source.fixAll']);
  expect(onSaving.map(({ kind, edit }) => [kind, lsp.edited('cave.json', edit)])).toEqual([
    ['source.fixAll.mapkit', fixed('--fix')],
  ]);
  const all = (await actionsAt(lsp, 'cave.json', '"ce|lar"')).find(({ title }) => title.includes('guesses'));
  expect(lsp.edited('cave.json', all.edit)).toBe(fixed('--fix-unsafe'));
  expect(new Set([UNTIDY, fixed('--fix'), fixed('--fix-unsafe')]).size).toBe(3);
  const [quotes] = await actionsAt(lsp, 'cave.json', "'|A cellar");
  expect([quotes.isPreferred, lsp.edited('cave.json', quotes.edit)]).toEqual([
    true,
    expect.stringContaining('"A cellar."'),
  ]);
});

test('a "fix all" that is chosen after another keystroke is refused', async () => {
  const capabilities = { textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } } };
  const lsp = await startLsp({ 'cave.json': UNTIDY }, { capabilities });
  await lsp.open('cave.json');
  const [action] = await actionsAt(lsp, 'cave.json', '{', ['source']);
  expect(lsp.edited('cave.json', (await lsp.request('codeAction/resolve', action)).edit)).toContain('"mustvisit"');
  await lsp.change('cave.json', `\n${UNTIDY}`);
  await expect(lsp.request('codeAction/resolve', action)).rejects.toThrow('has changed');
});

test('formatting is that of fmt, and is offered only for maps that it can lay out', async () => {
  const files = { 'cave [1].json': UNTIDY, 'package.json': '{"name":"a"}', 'broken.json': '{"mapkit":1,' };
  const lsp = await startLsp(files, { capabilities: { textDocument: { formatting: { dynamicRegistration: true } } } });
  const format = async (name) => {
    await lsp.open(name);
    return lsp.request('textDocument/formatting', {
      textDocument: { uri: lsp.uriOf(name) },
      options: { tabSize: 8, insertSpaces: false },
    });
  };
  expect(lsp.edited('cave [1].json', await format('cave [1].json'))).toBe(
    mapkit(['fmt', '-'], { input: UNTIDY }).stdout,
  );
  expect([await format('package.json'), await format('broken.json')]).toEqual([null, null]);
  expect(lsp.capabilities.documentFormattingProvider).toBe(false);
  const patterns = lsp.heard.flatMap(({ params }) => params?.registrations?.[0].registerOptions.documentSelector ?? []);
  expect(patterns).toEqual([{ pattern: '**/cave ?1?.json' }, { pattern: '**/broken.json' }]);
});

test('the verdict stands above the map, and the editor is told when it changes', async () => {
  const lsp = await startLsp({ 'cave.json': PIT }, { initializationOptions: { verdictCommand: 'show' } });
  const refreshes = () => lsp.heard.filter(({ method }) => method === 'workspace/codeLens/refresh').length;
  await lsp.open('cave.json');
  await lsp.until(() => refreshes() === 1);
  const [{ command }] = await lsp.request('textDocument/codeLens', { textDocument: { uri: lsp.uriOf('cave.json') } });
  expect(command).toEqual({
    title: expect.stringMatching(/^Winnable in 2 moves · 4 rooms · \d warning/),
    command: 'show',
    arguments: [lsp.uriOf('cave.json')],
  });
  await lsp.change('cave.json', caveTo('celar'));
  await lsp.until(() => refreshes() === 2);
  expect(await lsp.verdicts('cave.json')).toEqual(['Cannot be won · 2 rooms · 1 error']);
});

test('edits give exactly the new text, and never part a line ending or a character', () => {
  const text = fc
    .array(fc.constantFrom('a', 'b', '\n', '\r\n', '\r', '😀', '😁', '🈀'), { size: 'medium' })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (old, wanted) => {
      const document = TextDocument.create('a', '', 1, old);
      const edits = editsTo(document, wanted);
      expect(TextDocument.applyEdits(document, edits)).toBe(wanted);
      for (const { newText } of edits) expect(newText).not.toMatch(/\p{Cs}/u);
    }),
    { seed: 1, numRuns: 500 },
  );
});
