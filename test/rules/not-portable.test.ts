import { expect, test } from 'vitest';
import { readMap } from '../../src/formats/read-map.js';
import { encode } from '../../src/node/encode.js';
import { fixMap } from '../../src/validate/fix.js';
import { mapOf, reportOf } from '../support/maps.js';

const clean = JSON.stringify(mapOf('start > win'), undefined, 2).replace('This is start', "It's a café\\t");

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${clean}`), 'byte-order mark'],
  ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le'), 'saved as UTF-16'],
  [
    'comments',
    `// A\n${clean.replace('"normal",', '"normal", /* B */').replace('  "win": {', '  # C\n  "win": {')}`,
    '3 comments',
  ],
  ['trailing commas', clean.replaceAll('false', 'false,'), '2 trailing commas'],
  ['single quotes', clean.replace('"normal"', "'normal'"), '1 text in single quotes'],
  ["Python's words", clean.replaceAll('false', 'False'), 'True, False or None'],
  ["Python's escapes", clean.replace("'", "\\'").replace('é', '\\xe9'), '2 Python escapes'],
  ['a raw tab', clean.replace('\\t', '\t'), '1 tab'],
  ['no-break spaces', clean.replace('  ', '\u00a0\u00a0'), '2 no-break spaces'],
])('%s: one warning, and a fix that gives the clean file', async (_, content, words) => {
  const { verdict, diagnostics } = await reportOf(content);
  expect(verdict).toBe('winnable');
  expect(diagnostics).toMatchObject([
    { rule: 'not-portable', severity: 'warning', message: expect.stringContaining(words) },
  ]);
  const fixed = await fixMap(await readMap(content), { unsafe: words.includes('comments') });
  expect(Buffer.from(encode(fixed.content)).toString()).toBe(clean);
});

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['comment marks in a text', clean.replace('a café', '// /* # ,} True')],
  ['a full map, which only mapkit reads', "\ufeff{'mapkit': 1, 'rooms': {'start': {'roomtype': 'win',}}} // fine"],
])('%s: no finding', async (_, text) => {
  expect((await reportOf(text)).diagnostics).toEqual([]);
});
