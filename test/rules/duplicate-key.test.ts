import { expect, test } from 'vitest';
import { findingsOf } from '../support/maps.js';

const room = '{"roomtype": "win"}';

test.each([
  [
    'a room',
    `{"start": ${room},\n"start": ${room}}`,
    ['2:1 Room "start" is written twice, so the one on line 1 is ignored.'],
  ],
  [
    'an exit',
    '{"start": {"roomtype": "win", "exits": {"n": "a", "n": "b"}}}',
    ['1:51 Exit "n" of room "start" is written twice, so the one at column 41 is ignored.'],
  ],
  [
    'a field, in a full map',
    '{"mapkit": 1, "rooms": {"start": {"title": "A",\n"title": "B"}}}',
    ['2:1 The field "title" of room "start" is written twice, so the one on line 1 is ignored.'],
  ],
  [
    'an item, spelt with an escape',
    '{"mapkit": 1, "rooms": {}, "items": {"a": {},\n"\\u0061": {}}}',
    ['2:1 Item "a" is written twice, so the one on line 1 is ignored.'],
  ],
  [
    '__proto__',
    `{"__proto__": ${room},\n"__proto__": ${room}}`,
    ['2:1 Room "__proto__" is written twice, so the one on line 1 is ignored.'],
  ],
  ['one key in two objects', `{"start": ${room}, "end": ${room}}`, []],
  ['colons in a text', '{"start": {"roomtype": "win", "description": ": \\"a\\": 1, \\"a\\": 2"}}', []],
])('%s', async (_, text, expected) => {
  const found = await findingsOf('duplicate-key', text);
  expect(found.map(({ line, column, message }) => `${line}:${column} ${message}`)).toEqual(expected);
});
