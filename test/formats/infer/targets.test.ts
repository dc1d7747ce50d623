import { expect, test } from 'vitest';
import { exitsOf, fromJson } from '../shared/support.js';

test('exits that loop do not make a list count from 1', async () => {
  const { map, errors } = await fromJson([
    { name: 'Gate', exits: { in: 1 } },
    { name: 'Maze', exits: { out: 0, left: 1, right: 2 } },
    { name: 'Hedge', exits: { left: 2, right: 2, ahead: 3 } },
    { name: 'Well', exits: { round: 3, back: 2 } },
  ]);
  expect(exitsOf(map)).toEqual(expect.arrayContaining(['Gate in Maze', 'Maze out Gate', 'Well round Well']));
  expect(errors).toEqual([]);
});

const menus = (extra) => {
  const names = ['dock', 'shed', 'yard', 'loft'];
  const menuOf = (name) => Object.fromEntries(names.filter((other) => other !== name).map((to, n) => [n + 1, to]));
  return names.map((name) => ({ name, options: { ...menuOf(name), ...extra(name) } }));
};

test('a stray name in a menu of rooms is a dangling exit', async () => {
  const { errors } = await fromJson(menus((name) => (name === 'shed' ? { 4: 'lofft' } : {})));
  expect(errors).toEqual(['dangling-exit']);
});

test('a menu that often holds other things has no dangling exits', async () => {
  expect((await fromJson(menus(() => ({ 4: 'rest' })))).errors).toEqual([]);
});
