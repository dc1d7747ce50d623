import { expect, test } from 'vitest';
import { createPalette } from '../../src/report/palette.js';
import { formatDiff } from '../../src/transcript/diff.js';

const diff = (expected, actual) => formatDiff(expected, actual, ['old', 'new'], createPalette(false));

test('lines are marked, and control characters shown', () => {
  expect(diff(['a', 'b'], ['a', '\u001b[2J'])).toEqual(['(- old, + new)', '| a', '- b', '+ \\u001b[2J']);
});

test('a change deep in a long line is pointed out, even past where the line is cut', () => {
  const line = (colour) => `${'On and on. '.repeat(200)}The door is ${colour}.`;
  expect(diff([line('red')], [line('blue')]).at(-1)).toBe(
    'first change: "…n. The door is red." became "…n. The door is blue."',
  );
});
