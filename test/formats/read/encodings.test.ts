import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { describe, expect, test } from 'vitest';
import { decode } from '../../../src/formats/encoding.js';
import { readMap, readMapFile, validate } from '../../../src/index.js';
import * as read from '../../../src/node/read-map.js';
import { folderWith, mapkit } from '../../support/cli.js';

const NORTH = 'север';
const bytesOf = (text) => Buffer.from(text, 'latin1');
const cyrillic = (text) => bytesOf(text.replaceAll(NORTH, '\xf1\xe5\xe2\xe5\xf0'));
const classicWith = (exit) =>
  JSON.stringify({
    start: { description: 'In.', exits: { [exit]: 'end' }, roomtype: 'normal', mustvisit: false },
    end: { description: 'Out.', exits: {}, roomtype: 'win', mustvisit: false },
  });
const CLASSIC = classicWith(NORTH);
const FULL = `{"mapkit": 1, "rooms": ${CLASSIC}}`;
const YAML = `start:\n  description: In.\n  roomtype: normal\n  mustvisit: false\n  exits: {${NORTH}: end}\nend: {description: Out., exits: {}, roomtype: win, mustvisit: false}\n`;
const PYTHON = `rooms = {'Hall': {'north': '${NORTH}'}, '${NORTH}': {'south': 'Hall'}}\n`;
const xmlIn = (label) =>
  `<?xml version="1.0" encoding="${label}"?><trizbort><map><room id="1" name="${NORTH}" x="0" y="0"/></map></trizbort>`;
const findingsOf = async (bytes, options) => (await validate(await readMap(bytes, options))).diagnostics;

describe('a named encoding', () => {
  test.each([
    ['windows-1251', '\xf1\xe5\xe2\xe5\xf0', NORTH],
    ['CP1251', '\xf1\xe5\xe2\xe5\xf0', NORTH],
    ['koi8_r', '\xd3\xc5\xd7\xc5\xd2', NORTH],
    ['latin-1', 'caf\xe9', 'café'],
    ['iso8859_15', '\xa4', '€'],
    ['mac_roman', 'caf\x8e', 'café'],
    // The second byte of this character is a backslash.
    ['cp932', '\x95\x5c', '表'],
    ['euc_jp', '\xcb\xcc', '北'],
    ['iso2022_jp', '\x1b$BKL\x1b(B', '北'],
    ['cp936', '\xb1\xb1', '北'],
    ['cp949', '\xba\xcf', '북'],
  ])('%s is read', async (label, bytes, text) => {
    expect((await decode(bytesOf(bytes), label)).text).toBe(text);
  });

  test('reads Japanese prose, though some of its bytes are valid UTF-8', async () => {
    const text = '薄暗い廊下に立っている。北には古い木の扉があり、東から冷たい風が吹いてくる。';
    for (const label of ['shift_jis', 'euc-jp', 'gbk']) {
      expect(await decode(createMultibyteEncoder(label)(text), label)).toEqual({
        text,
        encoding: label,
        byteOrderMark: false,
      });
    }
  });

  test.each(['windows-1251', 'shift_jis', 'utf-16le', 'iso-2022-jp'])('%s leaves Unicode alone', async (label) => {
    for (const bytes of [
      Buffer.from(CLASSIC),
      Buffer.from(`\ufeff${CLASSIC}`),
      Buffer.from(`\ufeff${CLASSIC}`, 'utf16le'),
    ]) {
      expect((await decode(bytes, label)).text).toBe(CLASSIC);
    }
  });

  test.each(['klingon', '', 'replacement', 'x-user-defined'])('%j is an error, whatever the map', async (encoding) => {
    for (const content of [CLASSIC, Buffer.from(CLASSIC)]) {
      await expect(readMap(content, { encoding })).rejects.toThrow(`Unknown encoding "${encoding}"`);
    }
  });
});

describe('a declared encoding', () => {
  test.each([
    ['map.py', cyrillic(`# -*- coding: cp1251 -*-\n${PYTHON}`)],
    ['map.py', cyrillic(`#!/usr/bin/python\r\n# vim: set fileencoding=windows_1251 :\r\n${PYTHON}`)],
    ['<stdin>', cyrillic(`# coding=cp1251\n${PYTHON}`)],
    ['map.py', Buffer.from(`# coding: utf_8\n${PYTHON}`)],
    ['map.py', Buffer.from(`# coding: cp1251, until it was saved again\n${PYTHON}`)],
    ['map.trizbort', cyrillic(xmlIn('windows-1251'))],
    ['map.trizbort', Buffer.from(xmlIn('utf-16'))],
    ['map.trizbort', Buffer.from(`\ufeff${xmlIn('windows-1251')}`, 'utf16le')],
  ])('%s is read, whatever is named (%#)', async (file, bytes) => {
    for (const encoding of [undefined, 'windows-1252']) {
      expect(JSON.stringify((await read.readMap(bytes, { file, encoding })).document)).toContain(NORTH);
    }
  });
});

test.each([
  ['no label', cyrillic(CLASSIC), {}, 'bytes that are not UTF-8', '1:41'],
  ['one bad byte in UTF-8', bytesOf('["\xc3\xa9",\n"\xe9"]'), {}, 'not UTF-8', '2:2'],
  ['a declaration in JSON', cyrillic(`# coding: cp1251\n${CLASSIC}`), { file: 'a.json' }, 'not UTF-8', '2:41'],
  ['a declaration after code', cyrillic(`import os\n# coding: cp1251\n${PYTHON}`), {}, 'not UTF-8', '3:29'],
  ['a declaration of ASCII', cyrillic(`# coding: ascii\n${PYTHON}`), {}, 'not UTF-8', '2:29'],
  ['an unknown declaration', cyrillic(`# coding: cp437\n${PYTHON}`), {}, 'declares "cp437"', '2:29'],
  ['the wrong label', bytesOf('["\x81"]'), { encoding: 'sjis' }, 'not shift_jis', '1:3'],
  ['UTF-16 without a mark', Buffer.from(CLASSIC, 'utf16le'), {}, 'UTF-16 without a byte-order mark', '1:1'],
])('%s: refused, with the place and the flag', async (_, bytes, options, words, place) => {
  const [finding, ...rest] = await findingsOf(bytes, options);
  expect([finding.rule, `${finding.line}:${finding.column}`, rest]).toEqual(['syntax', place, []]);
  expect(finding.message).toContain(words);
  expect(finding.help).toContain('--encoding');
});

test('UTF-8 with a mark and one bad byte is refused even under a label', async () => {
  const bytes = Buffer.concat([Buffer.from(`\ufeff${CLASSIC}`), bytesOf(' // \xe9')]);
  expect(await findingsOf(bytes, { encoding: 'windows-1251' })).toMatchObject([
    { message: expect.stringContaining('not UTF-8') },
  ]);
});

test('a bank is refused without the label, and read with it', async () => {
  const map = { ...JSON.parse(FULL), puzzles: { word: { kind: 'hangman', bank: 'words.txt' } } };
  const path = join(folderWith({ 'map.json': map, 'words.txt': bytesOf('tea\ncaf\xe9\n') }), 'map.json');
  expect(JSON.stringify((await validate(await readMapFile(path))).diagnostics)).toMatch(
    /not UTF-8 \(line 2, column 4\).*--encoding/,
  );
  expect((await read.readMapFile(path, { encoding: 'latin1' })).banks.get('words.txt')).toEqual({
    text: 'tea\ncafé\n',
  });
});

describe('validate --fix', () => {
  const texts = { 'classic.json': CLASSIC, 'full.json': FULL, 'map.yaml': YAML, 'plain.py': PYTHON };
  const old = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, cyrillic(text)]));
  const expectFiles = (cwd, files) => {
    for (const [name, content] of Object.entries(files))
      expect(readFileSync(join(cwd, name)), name).toEqual(Buffer.from(content));
  };

  test('touches nothing without a label', () => {
    const cwd = folderWith(old);
    expect(mapkit(['validate', '--fix-unsafe', '.'], { cwd }).status).toBe(1);
    expectFiles(cwd, old);
  });

  test.each([
    ['flag', ['--encoding', 'windows-1251'], {}],
    ['setting', [], { 'mapkit.config.json': { encoding: 'windows-1251' } }],
  ])('saves a mixed folder as UTF-8 under the %s, and then leaves it alone', (_, flags, settings) => {
    const sound = { 'new.json': classicWith('süd'), 'declared.py': cyrillic(`# coding: cp1251\n${PYTHON}`) };
    const cwd = folderWith({ ...old, ...sound, ...settings });
    const run = () => mapkit(['validate', '--fix', '.', ...flags], { cwd }).stderr;
    expect(run()).toContain(`from windows-1251 to UTF-8; check that "${NORTH}" reads as it should`);
    expectFiles(cwd, { ...texts, ...sound });
    expect(run()).not.toContain('Changed');
    expectFiles(cwd, { ...texts, ...sound });
  });
});

test('an unknown label is one error, from the flag or the settings', () => {
  const cwd = folderWith({ 'a.json': CLASSIC, 'b.json': CLASSIC, 'other.cfg': '{"encoding": "ansi"}' });
  const byFlag = mapkit(['validate', '.', '--encoding', 'ansi'], { cwd });
  expect([byFlag.status, byFlag.stderr.match(/Unknown encoding "ansi"/g).length]).toEqual([2, 1]);
  expect(mapkit(['validate', '.', '--config', 'other.cfg'], { cwd }).stderr).toContain('other.cfg:1:14 ');
});
