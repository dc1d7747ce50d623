import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextGuess, passesHangman } from '../../src/hangman/guesser/guesser.js';
import PAIRS from '../../src/hangman/guesser/kind-pairs.json';
import { KINDS } from '../../src/hangman/guesser/word-kinds.js';
import { ROOT } from '../support/cli.js';

const lettersOf = (board) => [...new Set(board.toLowerCase().match(/[a-z]/g))];

test.each([
  ['a word', 'Elephan_', 't'],
  ['a contraction', "shouldn'_", 't'],
  ['a curly apostrophe', 'I’_ going', 'm'],
  ['a word in quotes', "'elephan_'", 't'],
  ['an accent', '_iancée', 'f'],
  ['a word that no list has', 'blorfin_', 'g'],
])('completes %s', (_, board, letter) => expect(nextGuess(board, lettersOf(board))).toBe(letter));

test('the words around a word decide what it is', () => {
  const next = (board) => nextGuess(board, lettersOf(board));
  expect(['it is going to _e good', 'and _e goes out'].map(next)).toEqual(['b', 'h']);
  expect(PAIRS.map((row) => row.length)).toEqual(Array(KINDS + 1).fill(KINDS + 1));
});

test('passes plain English, and fails nonsense however often it meets it', () => {
  expect(passesHangman("I don't know what you're talking about", 3)).toBe(true);
  for (let game = 0; game < 3; game++) expect(passesHangman('zqxj', 3)).toBe(false);
});

test('finishes any phrase without repeating a letter', () => {
  const phrase = fc.string({ unit: fc.constantFrom(..."aeqZ _'’-é1\n日"), maxLength: 50 });
  fc.assert(
    fc.property(phrase, (text) => passesHangman(text, 27)),
    { seed: 1, numRuns: 30 },
  );
  expect(passesHangman(`${'x'.repeat(100)} ${'a '.repeat(500)}b`, 27)).toBe(true);
  expect(nextGuess('_', [...'abcdefghijklmnopqrstuvwxyz'])).toBeUndefined();
});

test('the word list is in no file that a command loads at its start', () => {
  const program = new Set([join(ROOT, 'dist/cli.js')]);
  const follow = (pattern) => {
    for (const file of program) {
      for (const [, path] of readFileSync(file, 'utf8').matchAll(pattern)) program.add(join(dirname(file), path));
    }
  };
  const hasList = () => [...program].some((file) => readFileSync(file, 'utf8').includes('chickenpox'));
  const eager = /(?:from|import)\s*["`](\.[^"`]+\.js)["`]/g;
  follow(eager);
  follow(/\b(?:serve|bot|simulate|test):\s*\(\)\s*=>\s*import\(["`](\.[^"`]+\.js)["`]/g);
  follow(eager);
  expect([...program].join()).toMatch(/bot-/);
  expect(hasList()).toBe(false);
  follow(/(?:from|import)[\s(]*["`](\.[^"`]+\.js)["`]/g);
  expect(hasList()).toBe(true);
});
