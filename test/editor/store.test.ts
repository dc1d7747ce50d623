import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { linkRooms } from '../../src/edit/operations.js';
import { applyPatches } from '../../src/edit/patch.js';
import { CLASSIC_STARTER, FULL_STARTER } from '../../src/edit/starter.js';
import { renameRoom } from '../../src/editor/page/canvas/edits.js';
import { Editor } from '../../src/editor/page/store/editor.js';
import { Prover } from '../../src/editor/page/store/prover.js';
import { spliceAsWritten, spliceBetween, withPlainEndings } from '../../src/editor/page/text/line-endings.js';
import { createLocalService } from '../../src/service/service.js';
import { unprovedEditor } from './support.js';

const label = 'a test';
const set = (value, ...path) => ({ op: 'set', path, value });

async function opened(text, editor = unprovedEditor(), context = {}) {
  await editor.open({ file: 'map.json', isForeign: false, ...context }, text);
  return editor;
}

afterEach(() => vi.useRealTimers());

test('a change is made at once, keeps comments, and is undone with its selection', async () => {
  const text = `// Mine.\n${FULL_STARTER}`;
  const editor = await opened(text);
  const select = { kind: 'rooms', ids: ['attic'] };
  editor.apply(({ source }) => linkRooms(source, 'hall', 'up', 'attic'), { label, select });
  editor.apply([set('Attic', 'rooms', 'attic', 'title')], { label });
  expect(editor.state.text).toMatch(/^\/\/ Mine.*"title": "Attic"/s);
  editor.undo();
  expect(editor.state.selection).toEqual(select);
  editor.undo();
  expect(editor.state).toMatchObject({ text, selection: { kind: 'game' }, undoable: undefined, redoable: label });
});

test('typing is one step until it pauses or moves', async () => {
  vi.useFakeTimers();
  const editor = await opened(FULL_STARTER);
  const type = (title, coalesce) => editor.apply([set(title, 'title')], { label, coalesce });
  type('a', 'here');
  type('ab', 'here');
  vi.advanceTimersByTime(5000);
  type('abc', 'here');
  type('abcd', 'there');
  const titles = [0, 1, 2].map(() => editor.undo() ?? editor.state.map.world.title);
  expect(titles).toEqual(['abc', 'ab', 'A New Adventure']);
});

test('while the text is broken, the last map stays and cannot be changed', async () => {
  const editor = await opened(FULL_STARTER);
  editor.setText('{ "mapkit": 1, "rooms": {', { label });
  expect(editor.state.map.world.roomIds).toHaveLength(3);
  expect(await editor.apply([set('T', 'title')], { label })).toBe(false);
  expect(editor.state).toMatchObject({ text: '{ "mapkit": 1, "rooms": {', isBroken: true });
  expect(editor.state.notices[0].message).toMatch(/text has a fault/);
});

test('a foreign file has a map, and cannot be changed', async () => {
  const text = 'hall:\n  north: attic\nattic:\n  south: hall\n';
  const editor = await opened(text, unprovedEditor(), { file: 'map.yaml', isForeign: true });
  expect(editor.state.map.world.roomIds).toEqual(['hall', 'attic']);
  expect(await editor.apply([set('T', 'title')], { label })).toBe(false);
  editor.setText('', { label });
  expect(editor.state.text).toBe(text);
});

describe('a classic map', () => {
  test('stays classic, with all four fields, through what it can hold', async () => {
    const editor = await opened(CLASSIC_STARTER);
    const patches = [
      set({ exits: { down: 'study' } }, 'rooms', 'items'),
      set('items', 'rooms', 'study', 'exits', 'up'),
      { op: 'remove', path: ['rooms', 'study', 'mustvisit'] },
      { op: 'remove', path: ['items', 'key'] },
    ];
    expect(await editor.apply(patches, { label })).toBe(true);
    expect(JSON.parse(editor.state.text)).toMatchObject({
      study: { exits: { up: 'items' }, mustvisit: false },
      items: { description: '', exits: { down: 'study' }, roomtype: 'normal', mustvisit: false },
    });
  });

  test.each([
    ['a title', [set('T', 'title')]],
    ['an item', [set({ description: 'A key.' }, 'items', 'key')]],
    ['a pin', [set([1, 2, 0], 'rooms', 'study', 'position')]],
    ['a lock', [set({ to: 'garden', when: { flags: ['f'] } }, 'rooms', 'start', 'exits', 'north')]],
    ['a new room with items', [set({ items: ['key'] }, 'rooms', 'attic')]],
    [
      'an edit of the text',
      ({ source, world }) => ({
        text: applyPatches(source.text, [set('T', ...(world.form === 'full' ? ['rooms'] : []), 'study', 'title')]),
        done: [],
      }),
    ],
  ])('asks before %s makes it a full one', async (_, change) => {
    const text = CLASSIC_STARTER.replace('{\n', '{\n  "$schema": "s.json",\n  // Mine.\n').replaceAll('\n', '\r\n');
    const editor = await opened(text);
    expect(await editor.apply(change, { label })).toBe(true);
    expect(editor.state.conversion).toEqual({ classicText: text, dormantFields: [] });
    expect(editor.state.text).toMatch(
      /^{\r\n {2}"\$schema": "s.json",\r\n {2}"mapkit": 1,\r\n.*\r\n {4}\/\/ Mine.\r\n {4}"start": {\r\n/s,
    );
    expect(editor.state.map.world.roomIds.slice(0, 3)).toEqual(['start', 'study', 'garden']);
    editor.undo();
    expect(editor.state).toMatchObject({ text, conversion: undefined });
  });

  test('takes every letter typed while it asks, and going back can be undone', async () => {
    const editor = await opened(CLASSIC_STARTER);
    for (const title of ['T', 'To', 'Top']) void editor.apply([set(title, 'title')], { label, coalesce: 'title' });
    expect(editor.state.map.document.title).toBe('Top');
    editor.undoConversion();
    expect(editor.state).toMatchObject({ text: CLASSIC_STARTER, conversion: undefined });
    editor.undo();
    expect(editor.state).toMatchObject({ map: { document: { title: 'Top' } }, conversion: expect.any(Object) });
    editor.acceptConversion();
    editor.undo();
    editor.redo();
    expect(editor.state).toMatchObject({ map: { document: { title: 'Top' } }, conversion: undefined });
  });

  test('does not ask when the author writes a full map as text', async () => {
    const editor = await opened(CLASSIC_STARTER);
    await editor.apply([set('T', 'title')], { label });
    editor.undoConversion();
    editor.setText('{ "mapkit": 1, "rooms": {} }', { label });
    expect(editor.state.conversion).toBeUndefined();
  });
});

test('a proof is stale from an edit until the next, and its fixes are refused meanwhile', async () => {
  const editor = await opened(CLASSIC_STARTER.replace(',\n    "mustvisit": false', ''), new Editor(createLocalService));
  await vi.waitUntil(() => editor.state.proof, 20_000);
  const { fix } = editor.state.proof.report.diagnostics.find((each) => each.fix);
  editor.setText(`\n${editor.state.text}`, { label });
  expect(editor.state.isStale).toBe(true);
  expect(await editor.applyFix(fix)).toBe(false);
  await vi.waitUntil(() => !editor.state.isStale, 20_000);
  expect(await editor.applyFix(fix)).toBe(true);
  expect(editor.state.text).toBe(`\n${CLASSIC_STARTER}`);
});

test('a slow proof is cancelled by an edit, and only the latest version is proved next', async () => {
  vi.useFakeTimers();
  const [asked, told] = [[], []];
  const open = ({ text }) => ({
    ask: (_name, _params, signal) =>
      new Promise((resolve, reject) => {
        asked.push(text);
        if (text === 'slow') signal.addEventListener('abort', () => reject(signal.reason));
        else resolve({ verdict: 'sandbox' });
      }),
  });
  const prover = new Prover(
    { open },
    ({ text }) => told.push(text),
    (message) => told.push(message),
  );
  for (const text of ['slow', 'passed over', 'latest']) prover.prove({ files: { text } });
  await vi.runAllTimersAsync();
  expect([asked, told]).toEqual([['slow', 'latest'], ['latest']]);
});

test('typing in a text with any line endings changes only what was typed over', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '\n', '\r\n', '\rc')).map((parts) => parts.join(''));
  const property = fc.property(
    lines,
    lines,
    lines,
    fc.stringMatching(/^x[y\n]{0,4}z$/),
    (before, old, after, typed) => {
      const text = `${before}${old}${after}`;
      const made = spliceAsWritten(text, [
        spliceBetween(withPlainEndings(text), withPlainEndings(before + typed + after)),
      ]);
      expect(withPlainEndings(made)).toBe(withPlainEndings(before + typed + after));
      expect(made.startsWith(before) && made.endsWith(after)).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("changing a classic room's title on the canvas asks for a full map, and adds no room", async () => {
  const hall = { title: 'Hall', roomtype: 'win' };
  const text = JSON.stringify({ start: { exits: { north: 'hall' } }, hall });
  const editor = await opened(text);
  const renaming = renameRoom({ apply: (...step) => editor.apply(...step) }, 'hall', 'lobby', 'Lobby');
  await renaming;
  expect(editor.state.conversion.classicText).toBe(text);
  expect(JSON.parse(editor.state.text)).toEqual({
    mapkit: 1,
    rooms: { start: { exits: { north: 'lobby' } }, lobby: { ...hall, title: 'Lobby' } },
  });
});
