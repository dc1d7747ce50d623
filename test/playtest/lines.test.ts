import { expect, test } from 'vitest';
import { linesOf } from '../../src/playtest/lines.js';

test.each(['\n', '\r\n', '\r\r\n', '\r'])('%j ends one line', (ending) => {
  expect(linesOf(`a ${ending}b`)).toEqual(['a', 'b']);
});

test('all the returns that a flooding program may print are split', () => {
  expect(linesOf('\r'.repeat(1_000_000))).toHaveLength(1_000_001);
});
