import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { findingsOf } from '../support/maps.js';

const ask = (...asks) => asks.map((text) => ({ ask: text, answers: ['yes'] }));
const THREE = 'a?|1\nb?|2\nc?|3\n';
const quiz = (fields) => ({ kind: 'quiz', ...fields });
const hangman = (fields) => ({ kind: 'hangman', ...fields });
const bank = 'bank.txt';

const mapWith = (puzzles) => ({
  mapkit: 1,
  rooms: { start: { exits: { on: { to: 'end', puzzle: 'p' } } }, end: { roomtype: 'win' } },
  puzzles,
});

test.each([
  ['a riddle', { kind: 'riddle', ask: '?', answers: ['!'] }, '', []],
  ['a sound bank', quiz({ bank }), THREE, []],
  ['questions and a bank add up', quiz({ bank, count: 4, questions: ask('d?') }), THREE, []],
  ['a missing bank is another rule', quiz({ bank: 'lost.txt' }), '', []],
  ['nothing to ask', quiz({}), '', [['', 'has no questions and no bank']]],
  ['nothing to guess', hangman({ phrases: [] }), '', [['/phrases', 'has no phrases and no bank']]],
  ['an empty bank', quiz({ bank }), ' \n\n', [['/bank', 'Bank "bank.txt" of puzzle "p" is empty']]],
  ['no answer', quiz({ bank }), 'a?|1\r\n\r\nb?\r\nc?|3', [['/bank', 'Line 3 of bank "bank.txt" has no answer']]],
  ['no question', quiz({ bank }), `${THREE}| 4`, [['/bank', 'Line 4 of bank "bank.txt" has no question']]],
  ['an empty answer', quiz({ bank }), `${THREE}d? | 4 |`, [['/bank', 'Line 4 of bank "bank.txt" has an empty answer']]],
  ['a repeated question', quiz({ questions: ask('a?', 'A? ', 'b?') }), '', [['/questions', 'only 2 different ones']]],
  ['too high a count', quiz({ bank, count: 5 }), THREE, [['/count', 'asks 5 questions']]],
  [
    'too high a mark',
    quiz({ bank, pass: { expert: 4 } }),
    THREE,
    [['/pass/expert', 'needs 4 right answers at expert']],
  ],
  [
    'no letter',
    hangman({ phrases: ['ok', '42 é'] }),
    '',
    [['/phrases/1', 'Phrase "42 é" of puzzle "p" has no letter']],
  ],
  ['no letter in a bank', hangman({ bank }), 'ok\n42', [['/bank', 'Line 2 of bank "bank.txt" has no letter']]],
])('%s', async (_, puzzle, text, expected) => {
  const found = await findingsOf('invalid-puzzle', mapWith({ p: puzzle }), { folder: folderWith({ [bank]: text }) });
  expect(found.map(({ pointer, message }) => [pointer, message])).toEqual(
    expected.map(([pointer, words]) => [`/puzzles/p${pointer}`, expect.stringContaining(words)]),
  );
});

test('a bad line in a shared bank is reported once', async () => {
  const folder = folderWith({ [bank]: `${THREE}d?` });
  expect(
    await findingsOf('invalid-puzzle', mapWith({ p: quiz({ bank }), q: quiz({ bank }) }), { folder }),
  ).toHaveLength(1);
});
