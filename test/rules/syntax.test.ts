import { expect, test } from 'vitest';
import { mapOf, reportOf } from '../support/maps.js';

const rooms = mapOf('start = hall > win');
const tidy = JSON.stringify(rooms, undefined, 2);
const oneLine = JSON.stringify(rooms);
const full = JSON.stringify({ mapkit: 1, rooms }, undefined, '\t');
const slip = (old, written, text = tidy) => text.replace(old, written);

test.each([
  ['an empty file', ' \n', '1:1', 'The file is empty.'],
  ['only comments', '// soon', '1:1', 'only comments'],
  ['binary', new Uint8Array(100), '1:1', 'binary data'],
  ['a Word document', Buffer.from('PK\x03\x04...'), '1:1', 'Word document'],
  ['rich text', Buffer.from('{\\rtf1\\ansi'), '1:1', 'rich text'],
  ['two encodings', Buffer.concat([Buffer.from('{"é": "'), Buffer.from('é"}', 'latin1')]), '1:8', 'not UTF-8'],
  ['Python', `rooms = ${tidy}`, '1:1', 'looks like Python'],
  ['a code fence', `\`\`\`json\n${tidy}`, '1:1', 'Markdown code fence'],
  ['a heading', `My map\n${tidy}`, '1:1', 'starts with "My"'],
  ['a curly opening quote', slip('"normal"', '“normal”'), '7:17', 'curly quote “'],
  ['a curly closing quote', slip('"normal"', '"normal”'), '7:24', 'curly quote ”'],
  ['a missing comma', slip('"normal",', '"normal"'), '7:24', 'A comma is missing'],
  ['a missing comma between rooms', slip('  },\n  "hall"', '  }\n  "hall"'), '9:3', 'A comma is missing'],
  ['two commas', slip('"normal",', '"normal",,'), '7:26', 'a comma too many'],
  ['a line break in a text', slip('is start', 'is\nstart'), '3:20', 'line break'],
  ['a quote in a text', slip('is start', 'is "start"'), '3:29', 'Write \\" for a quote'],
  ['an apostrophe in single quotes', "{'start': 'It's'}", '1:14', "Write \\' for a quote"],
  ['a lone backslash', slip('is start', 'is C:\\Games'), '3:31', 'backslash in "\\G"'],
  ['a control character', slip('is start', '\x1b[2J'), '3:26', 'control character \\u001b'],
  ['a name without quotes', slip('"exits"', 'exits'), '4:5', 'The name "exits" is not in quotes.'],
  ['a text without quotes', slip('"normal"', 'normal'), '7:17', 'The text "normal" is not in quotes.'],
  ['an endless word', `{"a": ${'é出'.repeat(5_000_000)}`, '1:7', 'is not in quotes'],
  ['FALSE', slip('false', 'FALSE'), '8:18', 'Write false'],
  ['NaN', slip('false', 'NaN'), '8:18', 'not a number'],
  ['a missing colon', slip('"exits":', '"exits"'), '4:11', 'A colon is missing'],
  ['a missing value', slip('"normal"', ''), '7:15', 'A value is missing'],
  ['a semicolon', slip('"normal",', '"normal";'), '7:25', '";" stands where JSON needs a comma'],
  ['a merge conflict', slip('  "hall": {', '<<<<<<< HEAD\n  "hall": {'), '10:1', 'merge conflict'],
  ['an open comment', slip('"hall": {', '/* "hall": {'), '10:3', 'comment is never closed'],
  ['text after the end', `${tidy}\nThanks`, '26:1', 'more text after the map, which ends on line 25'],
  ['two maps', tidy + tidy, '25:2', 'Join the two'],
  [
    'an unclosed room',
    slip('  },\n  "win"', '  ,\n  "win"'),
    '10:11',
    'opens room "hall" is never closed. Add "}" before the "win" on line 19',
  ],
  [
    'an unclosed room on one line',
    slip('},"win"', ',"win"', oneLine),
    `1:${oneLine.indexOf('"hall":{') + 8}`,
    'opens room "hall"',
  ],
  ['an unclosed room in a full map', slip('\t\t},\n\t\t"win"', ',\n\t\t"win"', full), '12:11', 'opens room "hall"'],
  ['an unclosed last room', slip(/ {2}}\n}$/, '}'), '19:10', 'opens room "win"'],
  ['unclosed exits', slip('    },', ','), '4:14', 'opens "exits" of room "start"'],
  ['an unclosed list', '{"start": {"items": ["a", "exits": {}}}', '1:21', '"[" that opens "items" of room "start"'],
  ['an unclosed map', tidy.slice(0, -1), '1:1', 'Add "}" at the end of the file.'],
  ['a file cut short', tidy.slice(0, tidy.indexOf('"win": "win"')), '10:11', 'saved or copied whole'],
  ['a file cut in a text', tidy.slice(0, 40), '3:20', 'ends inside this text'],
  ['a brace too many at the end', `${tidy}\n}`, '26:1', 'has nothing to close'],
  ['a brace too many after exits', slip('    },', '    }},'), '6:6', 'closes room "start" too early'],
  [
    'a brace too many after a room',
    slip('  },\n  "win"', '  }},\n  "win"'),
    '18:4',
    'ends the map, but more of it follows',
  ],
  ['a brace too many in a full map', slip('\t\t\t},', '\t\t\t}},', full), '8:5', 'closes room "start" too early'],
  ['a list that is never opened', '{"start": {"items": "a"]}}', '1:24', 'has no "[" to match'],
  ['an unclosed empty object', slip('{},', '{,'), '21:14', 'Close it with "}"'],
  ['a missing opening brace', slip('"exits": {', '"exits":'), '5:13', '"{" or a value is missing'],
  ['no outer braces', tidy.slice(1, -1), '1:1', 'lacks its opening "{"'],
])('%s', async (_, content, position, words) => {
  const { verdict, diagnostics } = await reportOf(content);
  expect([verdict, diagnostics.map(({ rule }) => rule)]).toEqual(['invalid', ['syntax']]);
  const [{ line, column, message, help }] = diagnostics;
  expect(`${message} ${help}`).toContain(words);
  expect(`${line}:${column}`).toBe(position);
});
