import fc from 'fast-check';
import { expect, test } from 'vitest';
import { swapBetween, swapEntries } from '../../src/edit/swap-entries.js';
import { parseJsonText } from '../../src/formats/json/forgiving.js';

const swapped = (text, positions = [0, 1]) => swapEntries(text, { list: ['it'], positions });

test.each([
  ['above', '[\n  // A\n  1,\n  # B\n  # C\n  2\n]', '[\n  # B\n  # C\n  2,\n  // A\n  1\n]'],
  ['above one', '[ // All\r\n  1,\r\n\r\n  // B\r\n  2,\r\n]', '[ // All\r\n  // B\r\n  2,\r\n\r\n  1,\r\n]'],
  ['beside', '[\n  1, // A\n  2\n  // End\n]', '[\n  2,\n  1 // A\n  // End\n]'],
  ['within', '[{ "a": 1 // A\n}, {"b": 2}]', '[{"b": 2}, { "a": 1 // A\n}]'],
  ['on one line with', '[/* A */ 1, 2 /* B */]', '[2 /* B */, /* A */ 1]'],
  ['beside the first of', '[1, // A\n 2]', '[2,\n 1 // A\n ]'],
  ['before the commas of', '[ 1 // A\n, 2 // B\n]', '[ 2 // B\n, 1 // A\n]'],
])('comments %s the entries go with them', (_, before, after) => {
  expect(swapped(`{"it": ${before}}`)).toBe(`{"it": ${after}}`);
});

test('however a list is laid out, a swap keeps every comment and changes nothing else', () => {
  const gap = fc.array(fc.constantFrom(' ', '\n', '\r\n', '// note\n', '/* note */', '/* note\n*/'), { maxLength: 3 });
  const gaps = fc.array(gap, { minLength: 7, maxLength: 7 });
  const property = fc.property(gaps, fc.boolean(), fc.nat(1), (spaces, hasLastComma, at) => {
    const tokens = ['[', '0', ',', '[1]', ',', '"2"', hasLastComma ? ',' : ''];
    const text = `{"it": ${tokens.map((token, index) => token + spaces[index].join('')).join('')}]}`;
    const before = parseJsonText(text).value;
    const after = { it: before.it.toSpliced(at, 2, before.it[at + 1], before.it[at]) };
    const changed = swapEntries(text, swapBetween(before, after));
    expect(parseJsonText(changed).value).toEqual(after);
    expect(changed.split('note').length).toBe(text.split('note').length);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('only a swap is taken for one', () => {
  const before = { a: [{ b: [1, 2, 3] }], c: 1 };
  expect(swapBetween(before, { a: [{ b: [1, 3, 2] }], c: 1 })).toEqual({ list: ['a', 0, 'b'], positions: [1, 2] });
  for (const b of [
    [1, 2, 3],
    [2, 3, 1],
    [2, 1],
    [1, 3],
    [4, 1, 3],
  ])
    expect(swapBetween(before, { a: [{ b }], c: 1 })).toBeUndefined();
  expect(swapBetween(before, { a: [{ b: [2, 1, 3] }], c: 2 })).toBeUndefined();
});
