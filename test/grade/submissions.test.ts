import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { feedbackPage } from '../../src/grade/output/feedback-page.js';
import { findSubmissions } from '../../src/grade/submissions/find-submissions.js';
import { folderWith } from '../support/cli.js';

const GAME = 'input()\n';
const PAGE = feedbackPage({ name: 'ann', score: 0, maxScore: 0, setAside: 0, notes: [], checks: [] }, undefined);

/** The files lie in a folder called "pile". A list of names stands for programs. */
function find(files, { as, prepare, ...fields } = {}) {
  const entries = Array.isArray(files) ? files.map((name) => [name, GAME]) : Object.entries(files);
  const pile = join(folderWith(Object.fromEntries(entries.map(([name, text]) => [`pile/${name}`, text]))), 'pile');
  prepare?.(pile);
  const rubric = { file: 'adventure.py', folder: pile, ...fields };
  const found = findSubmissions(pile, { rubric, instructorFiles: [join(pile, 'rubric.json')] }, as);
  const rows = found.submissions.map(({ name, handed }) => [name, handed.kind, handed.file].filter(Boolean).join(' '));
  return { ...found, rows, notes: found.notes.join(' ') };
}

test.each([
  [['adventure.py'], 'pile program adventure.py'],
  [['adventure.py', 'rubric.json', 'backup/adventure.py', 'old/adventure.py'], 'pile program adventure.py'],
  [['adventure.py', 'first try/adventure.py'], 'pile program adventure.py'],
  [['hw3/adventure.py', '__MACOSX/hw3/._adventure.py'], 'pile program adventure.py'],
  [['src/adventure.py', 'tests/test_adventure.py', 'maps/a.json'], 'pile program adventure.py'],
  [['Adventure.py', 'maps/a.json'], 'pile misnamed Adventure.py'],
  [['adventure (1).py'], 'pile misnamed adventure (1).py'],
  [['adventure.py.txt'], 'pile misnamed adventure.py.txt'],
  [['adventrue.py'], 'pile misnamed adventrue.py'],
  [['lab2.py'], 'pile missing'],
  [['hw3/adventure.py', 'screenshots/a.png'], 'pile program adventure.py'],
  [
    { 'adventure.py': 'import ui.menu, world.cave', 'ui/menu.py': '', 'world/cave.py': '' },
    'pile program adventure.py',
  ],
  [['notes.txt'], 'pile missing'],
  [['work.zip'], 'pile unreadable'],
])('%j is one student', (files, row) => expect(find(files)).toMatchObject({ kind: 'student', rows: [row] }));

describe('a class', () => {
  test.each([
    [['ann/adventure.py'], ['ann program adventure.py']],
    [
      ['s10/a/b/adventure.py', 's2/notes.txt', 'Test/adventure.py', '__MACOSX/s2/._notes.txt'],
      ['s2 missing', 's10 program adventure.py', 'Test program adventure.py'],
    ],
    [
      ['adventure.py', 'ann/adventure.py', 'bob/Adventure.py'],
      ['ann program adventure.py', 'bob misnamed Adventure.py'],
    ],
    [
      ['export/ann/adventure.py', 'export/bob/adventure.py'],
      ['ann program adventure.py', 'bob program adventure.py'],
    ],
    [
      ['ann/adventure.py', 'ann.zip', 'bob.zip', 'submissions.zip'],
      ['ann program adventure.py', 'bob unreadable'],
    ],
  ])('%j', (files, rows) => expect(find(files)).toMatchObject({ kind: 'class', rows }));

  test('has no student in the feedback of an earlier run', () => {
    const { rows } = find({ 'ann/adventure.py': GAME, 'bob/a.html': '<p>', 'pages/ann.html': PAGE });
    expect(rows).toEqual(['ann program adventure.py', 'bob missing']);
  });

  test('names the files that it leaves out, but for the rubric', () => {
    const { notes } = find(['rubric.json', 'carol.py', 'ann/adventure.py']);
    expect(notes).toContain(`Left out what is in no student's folder: "carol.py".`);
  });

  test('says so if nobody has the file', () => {
    const { rows, notes } = find(['ann/a.txt', 'bob/main.py']);
    expect(rows).toEqual(['ann missing', 'bob missing']);
    expect(notes).toContain('Nobody has "adventure.py".');
  });

  test('keeps an empty folder and a broken link, and follows no link to the work of another', () => {
    const prepare = (pile) => {
      for (const name of ['bob', 'cy']) mkdirSync(join(pile, name));
      symlinkSync('../ann/adventure.py', join(pile, 'cy/adventure.py'));
      symlinkSync('nowhere', join(pile, 'dee'));
    };
    expect(find(['ann/adventure.py'], { prepare }).rows).toEqual([
      'ann program adventure.py',
      'bob missing',
      'cy missing',
      'dee unreadable',
    ]);
  });
});

test.each([
  [
    ['ann_adventure.py', 'bob_adventure.py'],
    ['ann_adventure program ann_adventure.py', 'bob_adventure program bob_adventure.py'],
  ],
  [
    ['adventure.py', 'ann/adventure.py', 'bob/notes.txt'],
    ['ann program adventure.py', 'bob missing'],
  ],
])('asks what %j is', (files, rows) => {
  expect(() => find(files)).toThrow('Add --as student or --as class.');
  expect(find(files, { as: 'class' }).rows).toEqual(rows);
  expect(find(files, { as: 'student' }).rows).toHaveLength(1);
});

describe('a pattern', () => {
  const rowFor = (files, fields = {}) => find(files, { file: '*.py', as: 'student', ...fields }).rows[0];

  test('finds the program among its modules, data and tests', () => {
    const files = { 'a.py': 'x = 1', 'ask.py': GAME, 'play.py': 'from ask import ask', 'test_play.py': 'import play' };
    expect(rowFor(files)).toBe('pile program play.py');
  });

  test('does not choose between two games', () => expect(rowFor(['draft.py', 'final.py'])).toBe('pile ambiguous'));

  test('keeps a program with the map that lies above it', () => {
    expect(rowFor(['hw/src/game.py', 'hw/map.json'], { mapFile: '*.json' })).toBe('pile program src/game.py');
  });

  test('lets mapkit play a map only if there is no program in any language', () => {
    const fields = { mapFile: '*.json', playMapAlone: true };
    expect(rowFor(['map.json'], fields)).toBe('pile map-alone map.json');
    expect(rowFor(['map.json', 'Game.cs'], fields)).toBe('pile map-without-program map.json');
    expect(rowFor(['map.json'], { mapFile: '*.json' })).toBe('pile map-without-program map.json');
  });
});
