import { expect, test } from 'vitest';
import { foreignToneOf, isForeignRestart, saysForeignEnd } from '../../../src/formats/shared/foreign-endings.js';

test.each([
  ['final door', 'Ты свободен!', true],
  ['fine 2', '', true],
  ['sala', 'Vuelves a casa. Fin.', true],
  ['sala', 'Ende: der Heimweg', true],
  ['房间', '游戏结束', true],
  ['son bureau', 'Vous voyez la fin du couloir.', false],
  ['门开了', '你终于到了', false],
])('the room %j with the words %j is an end: %s', (name, text, isEnd) => {
  expect(saysForeignEnd(name, text)).toBe(isEnd);
});

test.each([
  ['', '¡Has ganado!', 1],
  ['', 'Hai perso.', -1],
  ['', 'Meghaltál.', -1],
  ['final bueno', '', 1],
  ['mal camino', '', 0],
  ['', 'You enter Sector Bravo.', 0],
])('the room %j with the words %j leans to %d', (name, text, lean) => {
  expect(Math.sign(foreignToneOf(name, text))).toBe(lean);
});

test('a word that restarts by itself may be an everyday one in a phrase', () => {
  expect(['Nochmal', 'Nochmal spielen', 'Nochmal klopfen'].map(isForeignRestart)).toEqual([true, true, false]);
});
