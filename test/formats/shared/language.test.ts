import { expect, test } from 'vitest';
import { isEnglish } from '../../../src/formats/shared/language.js';

test.each([
  ['You stand in the hall of an old house. ', true],
  ['Estás no átrio de uma casa velha, e a porta fecha. ', false],
  ['Du stehst in der Halle, was nun? ', false],
  ['Вы стоите в зале старого дома. ', false],
  ['你站在大厅里。', false],
])('tells the language of "%s"', (sentence, english) => {
  expect(isEnglish(sentence.repeat(5))).toBe(english);
});

test('a text too short to tell counts as English', () => {
  expect(isEnglish('Hall. Cellar.')).toBe(true);
});
