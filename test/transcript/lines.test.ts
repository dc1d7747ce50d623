import { expect, test } from 'vitest';
import { splitLines } from '../../src/transcript/lines.js';

test.each(['\n', '\r\n', '\r\r\n', '\r'])('%j ends one line', (ending) => {
  expect(splitLines(`a ${ending}b`)).toEqual(['a', 'b']);
});

test('all the returns that a flooding program may print are split', () => {
  expect(splitLines('\r'.repeat(1_000_000))).toHaveLength(1_000_001);
});
