import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromPython } from '../shared/support.js';
import { game, ROOMS, showdown } from './games.js';

test.each([
  ['a room left open', ROOMS.replace("'Key'},", "'Key',"), 4, 'The "{" on line 4 is never closed'],
  ['the last brace missing', `${ROOMS.slice(0, -2)}x = 1`, 1, 'The "{" on line 1 is never closed'],
  ['a brace too many', `${ROOMS}}`, 8, 'closes nothing'],
  ['no comma after a room', ROOMS.replace("'Key'},", "'Key'}"), 4, 'A comma is missing'],
  ['no comma after an exit', ROOMS.replace("'Study', ", "'Study' "), 3, 'A comma is missing'],
  ['an apostrophe in a name', ROOMS.replace("'Key'", "'Cook's key'"), 4, 'apostrophe'],
  ['an open string', 'x = 1\ny = "abc\nz = 2', 2, 'no closing quote'],
  ['curly quotes', 'x = 1\ny = ‘a’', 2, 'curly quotes'],
  ['no colon', 'x = 1\nif x == 1\n    pass', 2, 'needs a colon'],
  ['an empty block', 'if x:\ny = 1', 1, 'Nothing is indented'],
  ['a stray indent', 'x = 1\n    y = 2', 2, 'does not fit'],
  ['a line between two levels', 'if x:\n    y = 1\n  z = 2', 3, 'does not fit'],
  ['an indented first line', '# A game\n  x = 1\ny = 2', 2, 'is indented'],
  ['a value on the next line', 'x =\n1', 1, 'stops short'],
  ['a choice over two lines', 'x = 1 if y\nelse 2', 1, 'stops short'],
  ['an else too far in', 'if x:\n    y = 1\n    else:\n        y = 2', 3, 'follows no "if"'],
  ['a return too far out', 'def f():\n    x = 1\nreturn x', 3, 'outside any function'],
  ['a break too far out', 'while x:\n    y = 1\nif y:\n    break', 4, 'outside any loop'],
  ['a try alone', 'try:\n    x = 1\ny = 2', 1, 'has no "except"'],
  ['no opening quote', ROOMS.replace("'Key'", "Key'"), 4, 'no opening quote'],
  ['no closing quote in a room', ROOMS.replace("'Key'", "'Key"), 4, 'no closing quote'],
  ['one equals sign', 'x = 1\nif x = 1:\n    pass', 2, 'cannot compare'],
])('%s is explained at its cause', async (_, code, line, words) => {
  const { verdict, diagnostics } = await fromPython(code);
  expect(verdict).toBe('invalid');
  expect(diagnostics).toMatchObject([{ rule: 'syntax', line, message: expect.stringContaining(words) }]);
});

const lines = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');
const CLASSIC = "m = {'start': {'roomtype': 'win', 'exits': a}}";

test.each([
  ['deep brackets', `x = ${'['.repeat(5000)}${']'.repeat(5000)}`, 'limit'],
  ['a huge list', `x = [${'0,'.repeat(500_000)}]`, 'limit'],
  ['text that doubles', `a = 'xx'\n${lines(80, () => 'a = a + a')}`, 'limit'],
  ['a list that doubles', `a = [1]\n${lines(80, () => 'a = [*a, *a]')}`, 'limit'],
  ['data that repeats its parts', `a = [1]\n${lines(80, () => 'a = [a, a]')}\n${CLASSIC}`, 'limit'],
  ['a map that holds itself', `a = {}\n${CLASSIC}\na['again'] = m`, 'limit'],
  [
    'calls that multiply',
    `${lines(30, (n) => `def f${n}():\n    f${n + 1}(); f${n + 1}(); f${n + 1}()`)}\nf0()`,
    'limit',
  ],
  ['loops that multiply', `r = range(9000)\nx = [[[0 for a in r] for b in r] for c in r]`, 'limit'],
  ['a long chain of sums', `x = ${'1 + '.repeat(400)}1`, 'schema'],
  ['a long chain of nots', `x = ${'not '.repeat(1000)}1`, 'schema'],
  ['deep blocks', `${lines(200, (n) => `${' '.repeat(n)}while x:`)}\n${' '.repeat(200)}pass`, 'schema'],
  ['constants defined by each other', 'a = b\nb = a\nrooms = {a: {b: rooms}}', 'schema'],
])('%s ends with a finding', async (_, code, rule) => {
  expect((await fromPython(code)).errors).toEqual([rule]);
});

test('no damage to a game makes the reader throw, or point outside the file', async () => {
  const pieces = game({ check: showdown() }).match(/'[^']*'|\w+|\s+|./g);
  const extras = [
    'None',
    '[]',
    '{}',
    '-1',
    'not ',
    ' and ',
    ' in ',
    '*',
    "'__proto__'",
    "f'{",
    'lambda: ',
    '.constructor',
    ' if ',
    'for ',
  ];
  const edit = fc.tuple(fc.nat(pieces.length - 1), fc.constantFrom('', ...pieces, ...extras));
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
    const code = edits.reduce((all, [index, piece]) => all.with(index, piece), pieces).join('');
    const { diagnostics, verdict } = await fromPython(code);
    expect(verdict !== 'invalid' || diagnostics.length > 0).toBe(true);
    for (const { line } of diagnostics) expect(line).toBeLessThanOrEqual(code.split('\n').length);
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test('no expression makes the interpreter throw, or changes the rooms', async () => {
  const atom = fc.constantFrom(
    'rooms',
    'here',
    'bag',
    'len(bag)',
    'input()',
    "'Attic'",
    '3',
    'None',
    'True',
    'x',
    '{}',
    "['Key']",
    'rooms[here]',
  );
  const operator = fc.constantFrom('+', '-', '*', '%', '&', '==', '<', '>=', 'in', 'not in', 'is', 'and', 'or');
  const method = fc.constantFrom(
    'get',
    'items',
    'count',
    'issubset',
    'format',
    'join',
    'lower',
    'append',
    'constructor',
  );
  const builtin = fc.constantFrom('len', 'sum', 'all', 'set', 'dict', 'zip', 'range', 'next', 'sorted', 'not');
  const { expression } = fc.letrec((tie) => {
    const sub = tie('expression');
    return {
      expression: fc.oneof(
        { maxDepth: 4 },
        atom,
        fc.tuple(sub, operator, sub).map((parts) => `(${parts.join(' ')})`),
        fc.tuple(sub, method, sub).map(([a, name, b]) => `(${a}).${name}(${b})`),
        fc.tuple(builtin, sub).map(([name, a]) => `(${name}(${a}))`),
        fc.tuple(sub, sub, sub).map(([a, b, c]) => `[${a} for x in ${b} if ${c}]`),
        fc.tuple(sub, sub, sub).map(([a, b, c]) => `(${a} if ${b} else ${c})`),
        fc.tuple(sub, sub).map(([a, b]) => `(${a})[${b}]`),
      ),
    };
  });
  const property = fc.asyncProperty(expression, expression, async (count, where) => {
    const { rooms, exits } = await fromPython(game({ check: showdown(count, where) }));
    expect([rooms, exits]).toEqual([5, 8]);
  });
  await fc.assert(property, { seed: 6, numRuns: 100 });
});
