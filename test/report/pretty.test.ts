import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { diagnosticOf, fileOf, printed } from './reports.js';

/** The rows of the frame for the word FAULT in one line of text. */
async function frameOf(text) {
  const column = text.indexOf('FAULT') + 1;
  const output = await printed('pretty', [fileOf([diagnosticOf({ column, endColumn: column + 5 })])], { text });
  return output.split('\n').slice(1, 3);
}

test('a clean map gets one line', async () => {
  expect(await printed('pretty', [fileOf()])).toBe('cave.json: classic map, 3 rooms, 1 exit, winnable\n');
});

test('a finding has its place, frame, route, help and fix', async () => {
  const place = { line: 2, column: 12, endLine: 2, endColumn: 18 };
  const diagnostic = diagnosticOf({ ...place, moves: ['east', 'say a, b'], fix: { safe: false } });
  const report = fileOf([diagnostic], { notes: ['A guess was made.'], verdict: 'unwinnable' });
  const text = '{\r\n  "north": "atic"\r\n}\r\n';
  const plain = await printed('pretty', [report], { text });
  expect(plain).toBe(`cave.json:2:12 error dangling-exit: Wrong.
 1 | {
 2 |   "north": "atic"
   |            ^^^^^^
 3 | }
   = route: east, "say a, b"
   = help: Mend it.
   = fix: --fix-unsafe makes the likely repair.

cave.json: note: A guess was made.
cave.json: classic map, 3 rooms, 1 exit, unwinnable (1 error)
`);
  const coloured = await printed('pretty', [report], { text, color: true });
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});

test('the underline stands below the fault in a frame that fits, whatever comes before it', async () => {
  const piece = fc.constantFrom('a', ' ', '\t', '洞', '😀', '👩‍👩‍👧', 'e\u0301', '\x1b[2J', '\u202e', '##[', '\x9b');
  const side = fc.array(piece, { maxLength: 150, size: 'max' }).map((pieces) => pieces.join(''));
  const property = fc.asyncProperty(side, side, async (before, after) => {
    const [source, marks] = await frameOf(`${before}FAULT${after}`);
    expect(marks).toBe(`${'   |'.padEnd(stringWidth(source.slice(0, source.indexOf('FAULT'))))}^^^^^`);
    expect(stringWidth(source)).toBeLessThanOrEqual(80);
    expect(source).not.toMatch(/[\p{Cc}\p{Cs}\u202e]|##\[/u);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a huge line is cut on both sides', async () => {
  const [source] = await frameOf(`${'a'.repeat(1e7)}FAULT${'b'.repeat(1e7)}`);
  expect(source).toMatch(/^ 1 \| …a{24}FAULTb{41}…$/);
});

test('a fault at the end of the text still gets a mark', async () => {
  const output = await printed('pretty', [fileOf([diagnosticOf({ column: 2, endColumn: 2 })])], { text: '{' });
  expect(output).toContain(' 1 | {\n   |  ^\n');
});

test('many findings become a count, and their routes are never built', async () => {
  const many = Array.from({ length: 10_000 }, () => diagnosticOf({ rule: 'soft-lock', severity: 'warning' }));
  for (const each of many.slice(5)) Object.defineProperty(each, 'moves', { get: () => expect.unreachable() });
  const output = await printed('pretty', [fileOf([...many, diagnosticOf()])]);
  expect(output.match(/^cave\.json:1:1 \w+/gm)).toEqual([
    ...Array(5).fill('cave.json:1:1 warning'),
    'cave.json:1:1 error',
  ]);
  expect(output).toContain('… and 9,995 more soft-lock findings.\n"mapkit validate --all"');
  expect(output).toContain('(1 error, 10,000 warnings)');
});

test('a long route loses its middle, and `all` shows everything', async () => {
  const moves = Array.from({ length: 30 }, (_, index) => `m${index}`);
  const report = fileOf(Array(7).fill(diagnosticOf({ moves })));
  expect(await printed('pretty', [report])).toContain('m4, m5, … 18 more …, m24, m25');
  expect((await printed('pretty', [report], { all: true })).split(moves.join(', '))).toHaveLength(8);
});

test('several files end with a total, unless all are clean', async () => {
  expect(await printed('pretty', [fileOf(), fileOf([diagnosticOf()])])).toMatch(/\nFound 1 error in 1 of 2 maps\.\n$/);
  expect((await printed('pretty', [fileOf(), fileOf()])).split('\n')).toHaveLength(3);
});

test('no fix is offered for a format that mapkit does not edit', async () => {
  const diagnostics = Array(6).fill(diagnosticOf({ fix: { safe: true } }));
  expect(await printed('pretty', [fileOf(diagnostics)])).toContain('--fix would mend 6 findings.');
  expect(await printed('pretty', [fileOf(diagnostics, { format: 'python' })])).not.toContain('--fix');
});

test.each([false, true])('a terminal gets whole words, and a pipe whole lines (colour: %s)', async (color) => {
  const words = 'one mistake gets one error, '.repeat(6).trim();
  const reports = [fileOf([diagnosticOf({ message: words, help: words })], { notes: [words] })];
  const [wrapped, whole] = await Promise.all(
    [60, undefined].map(async (columns) =>
      stripVTControlCharacters(await printed('pretty', reports, { columns, color })),
    ),
  );
  expect(wrapped.split('\n').filter((row) => row.length > 60)).toEqual([]);
  expect(wrapped.split(/\s+/)).toEqual(whole.split(/\s+/));
  expect(whole.split(words)).toHaveLength(4);
});

test('wrapping begins no line with a command for a CI runner', async () => {
  const reports = [fileOf([diagnosticOf({ message: '::error::x '.repeat(20) })])];
  expect(await printed('pretty', reports, { columns: 60 })).not.toMatch(/^\s*::/m);
});
