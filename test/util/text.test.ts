import { expect, test } from 'vitest';
import { abridge } from '../../src/util/text.js';

test.each([
  ['abcd', 'abcd'],
  ['abcde', 'abcd…'],
  ['ab🗝e', 'ab🗝…'],
  ['abc🗝', 'abc…'],
])('%s is abridged to %s', (text, short) => {
  expect(abridge(text, 4)).toBe(short);
});
