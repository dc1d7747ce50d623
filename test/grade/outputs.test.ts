import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { marksOf } from '../../src/grade/marking/marks.js';
import { createTidier } from '../../src/grade/marking/tidy.js';
import { pageNamesFor } from '../../src/grade/output/feedback-files.js';
import { feedbackPage } from '../../src/grade/output/feedback-page.js';
import { gradebookCsv } from '../../src/grade/output/gradebook.js';
import { gradescopeResults } from '../../src/grade/output/gradescope.js';
import { classTable, studentTable } from '../../src/grade/output/table.js';
import { createPalette } from '../../src/report/palette.js';

const checks = ['a', 'b', 'c'].map((check) => ({ check, title: check.toUpperCase(), points: 10 }));
const outcomes = new Map([
  ['a', { status: 'passed' }],
  ['b', { status: 'failed', message: 'It said <b>.', lines: ['</pre><script>'] }],
  ['c', { status: 'inconclusive', message: 'Who knows?' }],
]);
const marked = (name) => marksOf({ checks }, name, {}, outcomes);
const plain = createPalette(false);

test('the table of a class', () => {
  expect(classTable([marked('李'), marked('a\x1b')], plain)).toBe(`name       score  set aside
李       10 / 30         10  Failed b. Set aside c.
a\\u001b  10 / 30         10  Failed b. Set aside c.

Marked 2 submissions. 2 scores are not final: points that are set aside are for a person to mark.
`);
});

test('remarks are wrapped beside their row', () => {
  const row = { ...marked('ann'), notes: ['There is no "game.py", but there is "notes.txt".'] };
  expect(classTable([row], plain, 57).split('\n').slice(1, 4)).toEqual([
    'ann   10 / 30         10  Failed b. Set aside c. There is',
    '                          no "game.py", but there is',
    '                          "notes.txt".',
  ]);
});

test('the table of one student', () => {
  expect(studentTable(marked('ann'), plain)).toBe(`passed     10 / 10  A
failed      0 / 10  B
    It said <b>.
    | </pre><script>
set aside   ? / 10  C
    Who knows?

ann: 10 / 30
This score is not final: 10 points are set aside for a person to mark, on top of the 10 earned.
`);
});

test('a gradebook keeps names as text, and has no 0 for what is set aside', () => {
  expect(gradebookCsv([marked('=1+1'), marked('007')]).split('\r\n')).toEqual([
    '\ufeff"name","score","maxScore","setAside","a","b","c","notes"',
    `"'=1+1",10,30,10,10,0,"set aside",`,
    `"'007",10,30,10,10,0,"set aside",`,
    '',
  ]);
});

test('Gradescope gets plain text, and no failure for what is set aside', () => {
  expect(gradescopeResults(marked('ann'))).toEqual({
    score: 10,
    output: expect.stringContaining('not final'),
    output_format: 'text',
    tests: [
      { name: 'A', status: 'passed', score: 10, max_score: 10, output: '' },
      { name: 'B', status: 'failed', score: 0, max_score: 10, output: 'It said <b>.\n\n</pre><script>' },
      { name: 'C (set aside for a person to mark)', max_score: 10, output: 'Who knows?' },
    ],
  });
});

test('a page shows what a program printed as text', () => {
  const page = feedbackPage(marked('<i>'), '<u>');
  expect(page).toContain('&lt;/pre&gt;&lt;script&gt;');
  expect(page).toContain('This score is not final');
  expect(page).not.toMatch(/<(script|i|u|b)>/);
});

test('the names of pages neither clash nor leave their folder', () => {
  const names = ['ann', 'Ann', 'a:b', 'a?b', '..\\x', 'nul', 'Zoë', 'Zoe\u0308', '李', 'same', 'same', 'x'.repeat(255)];
  const pages = pageNamesFor(names);
  expect(new Set(pages.map((page) => page.normalize().toLowerCase())).size).toBe(names.length);
  expect(pages.filter((page) => /[\\/:?]|^\.|^nul\./.test(page) || page.length > 70)).toEqual([]);
  expect(pages).toContain('李.html');
});

test("an outcome loses the instructor's paths, and what differs from run to run", () => {
  const lines = [
    `File "${join(tmpdir(), 'mapkit-a1B2c3', 'work', 'game.py')}", line 3`,
    '/courses/c (2)/ann/game.py',
    '\x1b[31m<Room object at 0x7f00>\x07',
  ];
  expect(createTidier(['/courses/c (2)/ann'])({ status: 'failed', lines }).lines).toEqual([
    'File "game.py", line 3',
    'game.py',
    '<Room object>\\u0007',
  ]);
});
