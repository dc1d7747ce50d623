import { describe, expect, test } from 'vitest';
import { examineSource } from '../../../src/grade/classic-engine/source/examiner.js';

const TIDY = `# Programming 101, project 2
# A. Student
# This is all my own work.
"""Plays a map."""
import json
import sys

def load_map(path):
    """Reads a map."""
    with open(path) as file:
        return json.load(file)

rooms = load_map(sys.argv[1])
here = "start"
`;

const examine = (source) => examineSource(Buffer.from(source));
const statusOf = async (check, source) => (await examine(source))[check].status;
const statuses = async (source) => [...new Set(Object.values(await examine(source)).map(({ status }) => status))];

test.each([
  ['as it is', TIDY],
  ['saved on Windows', `\ufeff${TIDY.replaceAll('\n', '\r\n')}`],
  ['indented with tabs', TIDY.replaceAll('    ', '\t')],
  ['after a shebang', `#!/usr/bin/env python3\n${TIDY}`],
  ['in an encoding that it names', Buffer.from(`# coding: latin-1\n${TIDY}print("é")\n`, 'latin1')],
])('a tidy file passes every check %s', async (_, source) => {
  expect(await statuses(source)).toEqual(['passed']);
});

test('an empty file is valid, and earns nothing else', async () => {
  const passed = Object.entries(await examine('')).filter(([, { status }]) => status !== 'failed');
  expect(passed).toEqual([['valid-python', { status: 'passed' }]]);
});

describe('valid-python', () => {
  test.each([
    ['while True\n    pass', /colon/],
    ['print "Hello"', /needs brackets/],
    ['if here <> "start": pass', /"!="/],

    ['print(end="", end="")', /given twice/],
    ['def go(a, a): pass', /named twice/],
    ['here = 010', /zero/],
    ['def go(a=1, b): pass', /no default/],
    ['try: pass\nexcept KeyError, error: pass', /"as"/],
    ['if here:\n        pass\n\tpass', /tabs/],
  ])('%j fails', async (code, message) => {
    expect((await examine(TIDY + code))['valid-python']).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(message),
      lines: [expect.stringMatching(/^line 1[5-7]: /)],
    });
  });

  test.each([
    [Buffer.from(`${TIDY}print("é")`, 'latin1'), /not UTF-8/],
    [Buffer.from(`\ufeff${TIDY}`, 'utf16le'), /does not read UTF-16/],
  ])('bytes that Python would not read fail', async (bytes, message) => {
    expect((await examine(bytes))['valid-python']).toMatchObject({ status: 'failed', message });
  });

  test.each([
    'print ("a"), print',
    'a, *b = é = [00, 0.010, 1e05, 0x01]',
    'def go(a=1, *, b): pass',
    'x = (1,\n\t2) \\\n\t+ ()',
    'try: pass\nexcept (KeyError, EOFError): a, b = 1, 2',
  ])('%j passes', async (code) => {
    expect(await statusOf('valid-python', TIDY + code)).toBe('passed');
  });

  test.each([
    ['def load_map(path):', 'def load_map(path)'],
    ['as file:', 'as file'],
    ['sys.argv[1])', 'sys.argv[1]'],
    ['"start"', '"start'],
    ['here =', '  here ='],
    ['here = "start"', 'if rooms = 1:\n    pass\nelse\n    pass'],
  ])('%j written as %j costs no other check', async (from, to) => {
    const lost = Object.entries(await examine(TIDY.replace(from, to))).filter(([, { status }]) => status !== 'passed');
    expect(lost.map(([id]) => id)).toEqual(['valid-python']);
  });

  test('a slip of syntax hides no other fault', async () => {
    expect(await examine(`${TIDY}def go(to)\n    pass\n`)).toMatchObject({
      docstrings: { status: 'failed', lines: ['line 15: def go(to)'] },
      'no-unused-function': { status: 'failed' },
    });
    expect(await statusOf('docstrings', TIDY + 'int here = 0;\n'.repeat(20))).toBe('failed');
  });
});

describe('docstrings', () => {
  test.each([
    'def go():\n    # Moves.\n    pass',
    'def go():\n    x = 1\n    "Moves."',
    'def go():\n    f"Moves."',
    'def go():\n    """ """',
    'async def go(): pass',
    'class Game:\n    def go(self): pass',
    'def play():\n    "Plays."\n    def go(): pass',
    'def lambda_go(): pass',
  ])('%j fails', async (code) => {
    expect((await examine(TIDY + code)).docstrings).toMatchObject({
      status: 'failed',
      lines: [expect.stringMatching(/^line 1[5-7]: .*def \w*go/)],
    });
  });

  test.each([
    "def go():\n    # First.\n    r'Moves.'",
    'def go(): ("Moves "\n "on.")',
    'go = lambda: 1',
    'class Game: pass',
  ])('%j passes', async (code) => expect(await statusOf('docstrings', TIDY + code)).toBe('passed'));

  test('a string after the imports is not the docstring of the file', async () => {
    expect((await examine('import json\n"""Plays."""\n')).docstrings).toMatchObject({
      message: expect.stringContaining('no docstring for the file.'),
      lines: ['line 1: import json'],
    });
  });
});

test.each([
  ['# One\n\n# Two\n# Three\nx = 1', 'passed'],
  ['#!/bin/python\n# One\n#####\n# Two\nx = 1', 'failed'],
  ['x = 1\n# One\n# Two\n# Three', 'failed'],
  ['"""Plays."""\n# One\n# Two\n# Three\nx = 1', 'passed'],
])('header-comments: %j has %s', async (source, status) => {
  expect(await statusOf('header-comments', source)).toBe(status);
});

test.each([
  ['import json as j\ndef a(p): return j.loads(open(p).read())\na(1)', 'passed'],
  ['from json import load as parse\ndef a(p): return parse(open(p))\ndef main(): a(1)\nmain()', 'passed'],
  ['import json\nclass Map:\n    def __init__(self, p): self.rooms = json.load(open(p))\nMap(1)', 'passed'],
  ['import json\nrooms = json.load(open(1))', 'failed'],
  ['import json\ndef a(p): return json.load(open(p))\nrooms = json.load(open(1))', 'failed'],
  ['def load_map(p): return {}\nload_map(1)', 'failed'],
  ['import json\ndef main():\n    rooms = json.load(open(1))\n    input()\nmain()', 'failed'],
  ['import json\ndef main():\n    play(json.load(open(1)))\nmain()', 'inconclusive'],
  ['import json\ndef a(p): return open(p).read()\njson.loads(a(1))', 'inconclusive'],
])('loading-function: %j has %s', async (source, status) => {
  expect(await statusOf('loading-function', source)).toBe(status);
});

describe('no-unused-function', () => {
  test.each([
    ['def go(): go()', ['go']],
    ['def go(): come()\ndef come(): go()', ['go', 'come']],
    ['def go(): pass\nprint("go")  # go()', ['go']],
    ['class Game:\n    @staticmethod\n    def go(): pass\nGame()', ['go']],
    ['def play():\n    def go(): pass\nplay()', ['go']],
  ])('%j fails for %j', async (code, names) => {
    const { status, lines } = (await examine(TIDY + code))['no-unused-function'];
    expect([status, lines.map((line) => /^line \d+: def (\w+)/.exec(line)[1])]).toEqual(['failed', names]);
  });

  test.each([
    ['def go(): pass\nverbs = {"go": go}', 'passed'],
    ['def go(): pass\nassert go()', 'passed'],
    ['def go(): pass\nprint(f"{go()}")', 'passed'],
    ['def go(): pass\nsorted([], key=lambda x: go())', 'passed'],
    ['def verb(f): pass\n@verb\ndef go(): pass', 'passed'],
    ['class Game:\n    def __str__(self): return self.go()\n    def go(self): pass', 'passed'],
    ['import cmd\nclass Game(cmd.Cmd):\n    def do_go(self): pass', 'inconclusive'],
    ['def do_go(): pass\nglobals()["do_" + input()]()', 'inconclusive'],
  ])('%j has %s', async (code, status) => {
    expect(await statusOf('no-unused-function', TIDY + code)).toBe(status);
  });
});

describe('no-commented-code', () => {
  test.each([
    ['#print(here)', [15]],
    ['# print("Got here:", anything)  # Debugging.', [15]],
    ['## import random', [15]],
    ['# seen = []\n# seen.append(here)', [15, 16]],
    ['# elif here == "start":\n#     exit()', [15, 16]],
    ['# def unused(a):', [15]],
    ['# rooms = {\n#     "start": 1,\n# }', [15, 16, 17]],
    ['x = 1  # print(x)', [15]],
    ['"""\nwhile True:\n    print(here)\n"""', [16, 17]],
  ])('%j fails at %j', async (code, numbers) => {
    const { status, lines } = (await examine(TIDY + code))['no-commented-code'];
    expect([status, lines.map((line) => Number(/\d+/.exec(line)))]).toEqual(['failed', numbers]);
  });

  test.each([
    '# import modules',
    '# return result',
    '# global variables',
    '# if direction is valid:',
    '# north or south',
    '# Author: Somebody',
    '# Somebody (second year)',
    '# room(s)',
    '# N = North',
    '# 0 = north',
    '# TODO: call load_map(path)',
    '# type: ignore',
    '# pylint: disable=invalid-name',
    '# Example:\n#     rooms = load_map("a.json")',
    '# >>> load_map("a.json")',
    '# Call load_map(path) to get the rooms.',
    '# go(where)\ndef go(where): pass',
    'x = 1  # here = "start"',
    'print("# print(here)")',
    'def go():\n    """\n    go()\n    """',
    '"""\nThe game begins below.\n"""',
  ])('%j passes', async (code) => {
    expect(await statusOf('no-commented-code', TIDY + code)).toBe('passed');
  });

  test('what may be either is set aside', async () => {
    expect(await statusOf('no-commented-code', `${TIDY}# here = rooms`)).toBe('inconclusive');
  });
});
