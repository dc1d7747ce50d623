import { expect, test } from 'vitest';
import { movedByEdit, roomAt } from '../../editors/vscode/src/room-places.js';

const at = (line, character) => ({ line, character });
const range = (...corners) => ({ start: at(corners[0], corners[1]), end: at(corners[2], corners[3]) });
const PLACES = [
  { uri: 'a', range: range(1, 2, 4, 3) },
  { uri: 'a', range: range(5, 2, 5, 20) },
  { uri: 'a', range: range(5, 22, 5, 40) },
  { uri: 'b', range: range(7, 0, 9, 0) },
];

test.each([
  ['within a room', at(3, 0), 0],
  ['in the indentation before its name', at(1, 0), 0],
  ['in the second room of a line', at(5, 30), 2],
  ['before every room', at(0, 0), undefined],
  ['on the lines of a room in another file', at(8, 0), undefined],
])("the cursor's room, %s", (_, cursor, room) => expect(roomAt(PLACES, 'a', cursor)).toBe(room));

test.each([
  ['new lines in a room', range(2, 0, 2, 0), 'x\r\ny\r\n', ['1-6', '7-7', '7-7', '7-9']],
  ['a new line before a room', range(1, 2, 1, 2), '\n', ['2-5', '6-6', '6-6', '7-9']],
  ['lines taken out', range(2, 0, 4, 0), '', ['1-2', '3-3', '3-3', '7-9']],
  ['a room taken out', range(1, 0, 5, 0), '', ['1-1', '1-1', '1-1', '7-9']],
])('rooms move with %s', (_, replaced, text, lines) => {
  const moved = movedByEdit(PLACES, 'a', replaced, text);
  expect(moved.map(({ range: { start, end } }) => `${start.line}-${end.line}`)).toEqual(lines);
});
