import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { listenToKeys } from '../../../src/play/screen/ink-workarounds.js';
import { afterEnter, EMPTY_PROMPT, lineOf, pressKey } from '../../../src/play/screen/prompt.js';

const [UP, DOWN, RIGHT, LEFT] = ['A', 'B', 'C', 'D'].map((letter) => `\x1b[${letter}`);

/** The lines entered by these chunks of input, and then the prompt with a bar for its cursor. */
async function typed(...chunks) {
  const input = new PassThrough();
  const entered = [];
  let prompt = EMPTY_PROMPT;
  const choices = (start) => ['north', 'northeast', 'up'].filter((line) => line.startsWith(start));
  listenToKeys(input, (key) => {
    if (key.name === 'enter') entered.push(lineOf(prompt));
    prompt = key.name === 'enter' ? afterEnter(prompt) : pressKey(prompt, key, choices);
  });
  for (const chunk of chunks) input.write(chunk);
  await new Promise((done) => input.end().on('end', done));
  return [...entered, `${prompt.before}|${prompt.after}`];
}

test.each([
  ['many lines in one chunk', 'n\rtake key\re\rlo', ['n', 'take key', 'e', 'lo|']],
  ['any line ending', 'a\r\nb\nc\r\r', ['a', 'b', 'c', '', '|']],
  ['Backspace in a chunk', 'abc\x7f\x7fd', ['ad|']],
  ['Backspace over a whole emoji or accent', 'a👩‍👩‍👧e\u0301\x7f\x7f', ['a|']],
  ['the cursor keys', `abc${LEFT}${LEFT}x${RIGHT}`, ['axb|c']],
  ['Home, Delete and End', 'abc\x1b[H\x1b[3~\x1b[F!', ['bc!|']],
  ['deleting a word', 'take the key \x17', ['take the |']],
  ['moving by words', 'one two three\x1bb\x1bb\x1bf', ['one two| three']],
  ['deleting to each end', `abcd${LEFT}\x0b${LEFT}\x15`, ['|c']],
  ['history without blanks or repeats', `a\rb\rb\r\r${UP}${UP}${UP}`, ['a', 'b', 'b', '', 'a|']],
  ['the draft after history', `a\rdra${UP}${DOWN}`, ['a', 'dra|']],
  ['Tab with one choice', 'u\t', ['up|']],
  ['Tab through several', 'n\t\t', ['northeast|']],
  ['Shift-Tab', '\x1b[Z', ['up|']],
  ['Tab with no choice', 'x\t', ['x|']],
  ['a pasted tab as a space', '\x1b[200~u\tv\r\x1b[201~u\t', ['u v', 'up|']],
  ['keys that mean nothing', 'a\x1b[24~\x00\x1b[99zb', ['ab|']],
])('takes %s', async (_, input, expected) => expect(await typed(input)).toEqual(expected));

test('takes a character or a key that is split between chunks', async () => {
  const bytes = Buffer.from(`é${LEFT}`);
  expect(await typed(bytes.subarray(0, 1), bytes.subarray(1, 4), bytes.subarray(4))).toEqual(['|é']);
});
