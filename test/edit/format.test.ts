import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMap } from '../../src/edit/format.js';
import { CLASSIC_STARTER, FULL_STARTER } from '../../src/edit/starter.js';
import { readMap } from '../../src/formats/read-map.js';
import { documents, notesIn } from '../support/json-texts.js';

const format = async (text) => formatMap(await readMap(text, { file: 'map.json' }));

test.each([CLASSIC_STARTER, FULL_STARTER])('a map on one line is laid out in full', async (tidy) => {
  expect(await format(JSON.stringify(JSON.parse(tidy)))).toBe(tidy);
});

test("comments, empty lines, repeated keys, spellings and the author's line breaks stay", async () => {
  const before = [
    '// Top',
    "{'start': {'roomtype': 'win', 'roomtype': \"w\\u0069n\", # which?",
    "\t'exits': {'2': 'a',",
    "'1': 'b',}, 'x': [1.50,None]},",
    '',
    '',
    '      /* Next */',
    '"b":{}}',
  ];
  const after = [
    '// Top',
    '{',
    '  "start": {',
    '    "roomtype": "win",',
    '    "roomtype": "w\\u0069n", # which?',
    '    "exits": {',
    '      "2": "a",',
    '      "1": "b"',
    '    },',
    '    "x": [1.50, null]',
    '  },',
    '',
    '  /* Next */',
    '  "b": {}',
    '}',
    '',
  ];
  expect(await format(before.join('\r\n'))).toBe(after.join('\r\n'));
});

test('formatting keeps the meaning and the comments, and a second time changes nothing', async () => {
  const property = fc.asyncProperty(documents, async ({ text }) => {
    const before = `{"start": {"roomtype": "win"}, "hall": ${text}}`;
    const after = await format(before);
    expect(JSON.stringify((await readMap(after)).document)).toBe(JSON.stringify((await readMap(before)).document));
    expect(notesIn(after)).toEqual(notesIn(before));
    expect(await format(after)).toBe(after);
  });
  await fc.assert(property, { seed: 7, numRuns: 400 });
});
