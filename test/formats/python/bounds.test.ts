import { expect, test } from 'vitest';
import { readMap } from '../../../src/formats/read-map.js';
import { fromPython } from '../shared/support.js';
import { game, indent, showdown } from './games.js';

const BIG = "s = 'x' * 150000\n";

const RUNAWAYS = {
  'an endless loop': 'while True:\n    pass',
  'a huge range': 'for n in range(10 ** 15):\n    x = n',
  'a range of infinities': 'x = range(1e999, 1e999)\nwhile True:\n    x = 1',
  'nothing, endlessly repeated': "x = '' * 1e999",
  'a huge power': 'x = 9 ** 9 ** 9',
  'a huge text': "x = 'ab' * 10 ** 12",
  'a huge list': 'x = [0] * 10 ** 12',
  'a text that grows': "x = 'a'\nwhile True:\n    x = x.replace('a', 'aaaa')",
  'a long text, shown many times': `${BIG}print([s] * 9000)`,
  'a long text, many times in a key': `${BIG}x = {tuple([s] * 9000): 1}`,
  'a long text, many times in the state': `${BIG}x = [s] * 4000\nprint(len(x))`,
  'a long text, searched again and again': `${BIG}while True:\n    'y' in s`,
  'a long list, summed again and again': 'x = [1] * 9000\nwhile True:\n    sum(x)',
  'endless recursion': 'def f():\n    f()\nf()',
  'a class that is its own initialiser': 'class A:\n    pass\nA.__init__ = A\nA()',
  'an object that calls itself': 'class A:\n    pass\nA.__call__ = A()\nA()()',
  'an object that is its own truth': 'class A:\n    def __bool__(self):\n        return self\nif A():\n    pass',
  'an object that is its own length': 'class A:\n    __len__ = len\nlen(A())',
  'lists that hold themselves': 'a = []\nb = []\na.append(a)\nb.append(b)\na == b',
  'an endless chain of attributes': 'import os\nwhile True:\n    os = os.path',
  'an endless generator': 'def g():\n    while True:\n        yield 1\nlist(g())',
};

test.each(Object.entries(RUNAWAYS))('%s before play is not taken for a game that cannot be won', async (_, before) => {
  expect((await fromPython(game({ before, check: showdown() }))).verdict).not.toBe('unwinnable');
});

test.each(Object.entries(RUNAWAYS))('%s in one room leaves the win that avoids it', async (_, code) => {
  const check = `if command == 'Dance' and here == 'Porch' and not bag:\n${indent(code)}\n    break\n${showdown()}`;
  expect((await fromPython(game({ check }))).verdict).toBe('winnable');
});

test.each(['__proto__', 'constructor', 'toString'])('%s is a name like any other', async (name) => {
  const before = `class A:\n    pass\na = A()\na.${name} = {'${name}': {'leak': 1}}\nsetattr(a, '${name}', {'leak': 1})`;
  const code = game({ before, check: showdown() }).replaceAll("'Study'", `'${name}'`).replace("'Key'", `'${name}'`);
  expect(await fromPython(code)).toMatchObject({ verdict: 'winnable', rooms: 5, errors: [] });
  expect({}.leak).toBeUndefined();
});

test('a program gets only modules and JSON from the host', async () => {
  const asked = [];
  const loadBeside = async (path) => void asked.push(path);
  const before = "from ... import far\nimport near\nopen('notes.txt').read()\nopen('data.json').read()";
  await readMap(game({ before }), { file: 'game.py' }, { loadBeside });
  expect(asked).toEqual(['near.py', 'near/__init__.py', 'data.json']);
});
