import { describe, expect, test } from 'vitest';
import { decode } from '../../../src/formats/encoding.js';
import { readMap } from '../../../src/formats/read-map.js';
import { encode } from '../../../src/node/encode.js';

const map = {
  start: { description: "Café “Zoë” – it's €5.", exits: { north: 'end' }, roomtype: 'normal', mustvisit: false },
  end: { description: 'Out.', exits: {}, roomtype: 'win', mustvisit: false },
};
const clean = JSON.stringify(map, undefined, 2);
const littleEndian = (text) => Buffer.from(text, 'utf16le');
const windows = Buffer.from(
  clean.replace(/[“”–€]/g, (c) => ({ '“': '\x93', '”': '\x94', '–': '\x96', '€': '\x80' })[c]),
  'latin1',
);

const encodings = [
  ['UTF-8', Buffer.from(clean), 'utf-8', false],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${clean}`), 'utf-8', true],
  ['UTF-16LE', littleEndian(clean), 'utf-16le', false, 'utf-16le'],
  ['UTF-16LE with a mark', littleEndian(`\ufeff${clean}`), 'utf-16le', true],
  ['UTF-16BE', littleEndian(clean).swap16(), 'utf-16be', false, 'utf-16be'],
  ['UTF-16BE with a mark', littleEndian(`\ufeff${clean}`).swap16(), 'utf-16be', true],
];

describe.each(encodings)('%s', (_, bytes, encoding, byteOrderMark, label) => {
  test('gives the same map', async () => {
    expect(await readMap(bytes, { encoding: label })).toMatchObject({
      text: clean,
      document: map,
      encoding,
      byteOrderMark,
    });
  });
  test('is written back byte for byte', async () => {
    expect(Buffer.from(encode(await decode(bytes, label)))).toEqual(bytes);
  });
});

test('Windows-1252 keeps its curly quotes, and is written back as UTF-8', async () => {
  expect(Buffer.from(encode(await decode(windows, 'windows-1252')))).toEqual(Buffer.from(clean));
});

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', `// old\r${clean.replaceAll('\n', '\r')}`],
  ['comments', `# one\n/* two { " */${clean.replace('"end": {', '"end" /* : */ : { // it\'s }\n')}// three`],
  ['trailing commas', clean.replaceAll('false', 'false,').replace('"end"\n', '"end",\n')],
  ['no-break spaces', clean.replaceAll('  ', '\u00a0\u00a0')],
  ['a DOS end-of-file mark', `${clean}\x1a`],
  [
    "Python's repr",
    `{'start': {'description': 'Caf\\xe9 “Zo\\U000000eb” – it\\'s €5.', 'exits': {'north': 'end'}, 'roomtype': 'normal',
      'mustvisit': False}, 'end': {'description': "Out.", 'exits': {}, 'roomtype': 'win', 'mustvisit': False}}`,
  ],
])('%s give the same map', async (_, text) => {
  expect((await readMap(text, { file: 'map.json' })).document).toEqual(map);
});

test('a room named __proto__ is a room on both paths', async () => {
  for (const prefix of ['', '// slow\n']) {
    const { document } = await readMap(`${prefix}{"__proto__": {"roomtype": "win"}}`);
    expect(Object.entries(document)).toEqual([['__proto__', { roomtype: 'win' }]]);
  }
});
