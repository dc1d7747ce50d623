import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { BLANK_GAME, CLASSIC_STARTER } from '../../src/edit/starter.js';
import { BrowserHome } from '../../src/editor/page/keeping/browser-home.js';
import { Unreachable } from '../../src/editor/page/keeping/home.js';
import { Keeper } from '../../src/editor/page/keeping/keeper.js';
import { UnsavedWork } from '../../src/editor/page/keeping/unsaved-work.js';
import { UserError } from '../../src/util/user-error.js';
import { memoryStorage, unprovedEditor } from './support.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const LAG_MS = 40;
const wait = (ms = 5000) => vi.advanceTimersByTimeAsync(ms);
const lag = () => new Promise((resolve) => setTimeout(resolve, LAG_MS));
const context = { file: 'map.json', isForeign: false };

/** A server with one file. A request takes time to get there, and its answer takes time to come back. */
function fileWith(text) {
  const versionOf = () => (file.text === undefined ? 'none' : `of ${file.text}`);
  const snapshot = () => ({ id: 'id', version: versionOf(), stamp: versionOf(), text: file.text, context });
  const request = async (work) => {
    await lag();
    if (file.isDown) throw new Unreachable('Down.');
    const reply = work();
    await lag();
    if (file.isDown) throw new Unreachable('Down.');
    return reply;
  };
  const file = {
    text,
    overwritten: [],
    read: (unless) => request(() => (unless === versionOf() ? undefined : snapshot())),
    save: ({ text, base }) =>
      request(() => {
        if (file.isReadOnly) throw new UserError('Read-only.');
        if (text !== file.text && base !== versionOf()) return { changed: snapshot() };
        file.overwritten.push(file.text);
        file.text = text;
        return { saved: versionOf(), notes: [] };
      }),
    saveCopy() {},
  };
  return file;
}

async function tabOn(home, storage = memoryStorage()) {
  const editor = unprovedEditor();
  const keeper = new Keeper(editor, home, home.saveCopy && new UnsavedWork(storage));
  const shown = new Set();
  editor.subscribe(() => shown.add(editor.state.text));
  keeper.start();
  await wait(1000);
  return { editor, keeper, shown, type: (text) => editor.setText(text, { label: 'typing' }) };
}

/** As when every tab is closed. */
const closeAll = () => vi.clearAllTimers();

test('edits made during a save are saved after it, even one that goes back to the old text', async () => {
  const file = fileWith('a');
  const { editor, keeper, type } = await tabOn(file);
  await keeperIsIdle(keeper);
  type('b');
  await wait(LAG_MS + 1);
  editor.undo();
  expect([file.text, keeper.state.isDirty]).toEqual(['b', true]);
  await wait();
  expect([file.text, keeper.state.isDirty]).toEqual(['a', false]);
});

async function keeperIsIdle(keeper) {
  const synced = keeper.sync();
  await wait(5 * LAG_MS);
  await synced;
}

test('a save whose answer was lost is not taken for a change made outside', async () => {
  const file = fileWith('a');
  const { keeper, type } = await tabOn(file);
  await keeperIsIdle(keeper);
  type('b');
  await wait(LAG_MS + 1);
  file.isDown = true;
  type('c');
  await wait();
  expect([file.text, keeper.state.trouble.kind]).toEqual(['b', 'unreachable']);
  file.isDown = false;
  await wait();
  expect([file.text, keeper.state.trouble]).toEqual(['c', undefined]);
});

test('a change made outside is loaded, and can be undone', async () => {
  const file = fileWith('a');
  const { editor } = await tabOn(file);
  file.text = 'outside';
  await wait();
  expect([editor.state.text, file.overwritten]).toEqual(['outside', []]);
  editor.undo();
  await wait();
  expect(file.text).toBe('a');
});

describe('when both have changed', () => {
  async function inConflict() {
    const file = fileWith('a');
    const tab = await tabOn(file);
    file.text = 'theirs';
    tab.type('mine');
    await wait();
    expect([file.text, tab.editor.state.text]).toEqual(['theirs', 'mine']);
    return { ...tab, file, theirs: tab.keeper.state.trouble.theirs };
  }

  test.each([
    ['keepMine', 'mine', 'theirs'],
    ['takeTheirs', 'theirs', 'mine'],
  ])('%s settles it, and undo brings the other back', async (choice, chosen, other) => {
    const { file, editor, keeper, theirs } = await inConflict();
    keeper[choice](theirs);
    await wait();
    expect([file.text, editor.state.text, keeper.state.trouble]).toEqual([chosen, chosen, undefined]);
    editor.undo();
    await wait();
    expect(file.text).toBe(other);
  });

  test('a version that the author was not shown is not overwritten', async () => {
    const { file, keeper, theirs } = await inConflict();
    file.text = 'later';
    keeper.keepMine(theirs);
    await wait();
    expect([file.text, keeper.state.trouble.theirs.text]).toEqual(['later', 'later']);
  });

  test('it ends if the two come to agree', async () => {
    const { keeper, type } = await inConflict();
    type('theirs');
    expect(keeper.state).toMatchObject({ isDirty: false, trouble: undefined });
  });
});

test('a deleted file is made again only when asked', async () => {
  const file = fileWith('a');
  const { keeper, type } = await tabOn(file);
  file.text = undefined;
  await wait();
  type('b');
  await wait();
  expect(file.text).toBeUndefined();
  keeper.keepMine(keeper.state.trouble.theirs);
  await wait();
  expect(file.text).toBe('b');
});

describe('unsaved work', () => {
  async function leave(...texts) {
    const [file, storage] = [fileWith('a'), memoryStorage()];
    const tabs = [];
    for (const _ of texts) tabs.push(await tabOn(file, storage));
    file.isReadOnly = true;
    for (const [at, text] of texts.entries()) tabs[at].type(text);
    await wait();
    expect(tabs[0].keeper.state).toMatchObject({ isWorkKept: true, trouble: { message: 'Read-only.' } });
    closeAll();
    file.isReadOnly = false;
    return { file, storage };
  }

  test('is saved by the next page, and then forgotten', async () => {
    const { file, storage } = await leave('mine');
    await tabOn(file, storage);
    expect([file.text, storage().length]).toEqual(['mine', 0]);
  });

  test('does not overwrite a file that has changed since, and outlasts another reload', async () => {
    const { file, storage } = await leave('mine');
    file.text = 'theirs';
    await tabOn(file, storage);
    closeAll();
    const { editor, keeper } = await tabOn(file, storage);
    expect([file.text, editor.state.text, keeper.state.trouble.kind]).toEqual(['theirs', 'mine', 'conflict']);
  });

  test('of two tabs is all recovered', async () => {
    const { file, storage } = await leave('one', 'two');
    const { editor, keeper } = await tabOn(file, storage);
    await wait();
    expect([[file.text, editor.state.text].sort(), keeper.state.trouble.kind]).toEqual([['one', 'two'], 'conflict']);
  });

  test('is not said to be kept if the browser has no room for it', async () => {
    const file = fileWith('a');
    const { keeper, type } = await tabOn(file, memoryStorage(10));
    type('mine');
    expect(keeper.state).toMatchObject({ isDirty: true, isWorkKept: false });
  });
});

test('in any order of events, nothing is overwritten unseen, and no tab drops its work', async () => {
  const action = fc.record({
    what: fc.constantFrom('type', 'type', 'undo', 'outside', 'delete', 'outage', 'lock', 'keepMine', 'takeTheirs'),
    tab: fc.constantFrom(0, 1),
    pause: fc.constantFrom(0, 20, 50, 90, 800),
  });
  const property = fc.asyncProperty(fc.array(action, { minLength: 10, maxLength: 30 }), async (actions) => {
    const file = fileWith('first');
    const tabs = [await tabOn(file), await tabOn(file)];
    /** By tab, the text last typed, while that has been neither undone nor given up. */
    const owed = [];
    const held = new Set();
    for (const [at, { what, tab, pause }] of actions.entries()) {
      const { editor, keeper, type } = tabs[tab];
      const { theirs } = keeper.state.trouble ?? {};
      if (what === 'type') type(`typed ${at}`);
      if (what === 'type') owed[tab] = `typed ${at}`;
      if (what === 'undo') owed[tab] = editor.undo();
      if (what === 'outside' || what === 'delete') held.add(file.text);
      if (what === 'outside' || what === 'delete') file.text = what === 'outside' ? `outside ${at}` : undefined;
      if (what === 'outage') file.isDown = !file.isDown;
      if (what === 'lock') file.isReadOnly = !file.isReadOnly;
      if (what === 'keepMine' && theirs) keeper.keepMine(theirs);
      if (what === 'takeTheirs' && theirs?.text) keeper.takeTheirs(theirs);
      if (what === 'takeTheirs' && theirs?.text) owed[tab] = undefined;
      await wait(pause);
    }
    file.isDown = file.isReadOnly = false;
    await wait();
    closeAll();
    for (const text of file.overwritten) expect(!text || tabs.some(({ shown }) => shown.has(text))).toBe(true);
    for (const [at, { editor, keeper }] of tabs.entries()) {
      if (keeper.state.trouble) expect(keeper.state.trouble.theirs.text).toBe(file.text);
      else expect(editor.state.text).toBe(file.text);
      if (owed[at]) expect([editor.state.text, ...held, ...file.overwritten]).toContain(owed[at]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.MAPKIT_RUNS ?? 150) });
});

test('a classic map is not saved as a full one until that is accepted, even after the tab is reopened', async () => {
  const [file, storage] = [fileWith(CLASSIC_STARTER), memoryStorage()];
  const first = await tabOn(file, storage);
  await first.editor.apply([{ op: 'set', path: ['title'], value: 'Keep' }], { label: 'typing' });
  await wait();
  expect([file.text, first.keeper.state.isDirty]).toEqual([CLASSIC_STARTER, true]);
  closeAll();
  const { editor } = await tabOn(file, storage);
  await wait();
  expect(file.text).toBe(CLASSIC_STARTER);
  editor.acceptConversion();
  await wait();
  expect(JSON.parse(file.text)).toMatchObject({ mapkit: 1, title: 'Keep' });
});

describe("the offline page's draft", () => {
  test('opens as version 1 stored it', async () => {
    const storage = memoryStorage();
    const stored = '{"version":1,"file":"quiz.json","text":"{}","banks":[{"file":"words.txt","text":"rope"}]}';
    storage().setItem('mapkit-draft', stored);
    const { editor } = await tabOn(new BrowserHome(storage));
    expect(editor.state).toMatchObject({
      text: '{}',
      context: { file: 'quiz.json', banks: [['words.txt', { text: 'rope' }]] },
    });
  });

  test('is left alone if a later version wrote it', async () => {
    const storage = memoryStorage();
    storage().setItem('mapkit-draft', '{"version":2}');
    const { keeper, type } = await tabOn(new BrowserHome(storage));
    type('mine');
    await wait();
    expect(storage().getItem('mapkit-draft')).toBe('{"version":2}');
    expect(keeper.state.trouble.message).toMatch(/later mapkit/);
  });

  test('is shared by two tabs, which follow one another to another map', async () => {
    const storage = memoryStorage();
    const [one, two] = [await tabOn(new BrowserHome(storage)), await tabOn(new BrowserHome(storage))];
    one.type('one');
    await wait();
    expect(two.editor.state.text).toBe('one');
    await two.keeper.replace({ file: 'other.json', isForeign: false }, 'other');
    await wait();
    expect(one.editor.state).toMatchObject({ text: 'other', context: { file: 'other.json' }, undoable: undefined });
  });

  test('is said not to be kept where storage is forbidden', async () => {
    const forbidden = () => {
      throw new Error('SecurityError');
    };
    const { editor, keeper, type } = await tabOn(new BrowserHome(forbidden));
    expect(editor.state.text).toBe(BLANK_GAME);
    type('mine');
    await wait();
    expect(keeper.state).toMatchObject({ isDirty: true, isWorkKept: false, trouble: { kind: 'refused' } });
  });
});
