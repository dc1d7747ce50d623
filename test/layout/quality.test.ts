import { expect, test } from 'vitest';
import { qualityOf } from '../../bench/layout-quality.js';
import { worldOf } from '../support/maps.js';
import { withExits } from '../support/rule-table.js';

const world = worldOf(withExits({ a: { east: 'b' }, b: { west: 'a' }, c: { south: 'd' }, d: {} }));

test.each([
  [
    'a sound layout',
    [
      [0, 0],
      [1, 0],
      [0, 1],
      [0, 2],
    ],
    { right: 3, clean: 2, cells: 6 },
  ],
  [
    'an exit 45° off',
    [
      [0, 0],
      [1, -1],
      [0, 1],
      [0, 2],
    ],
    { right: 1, clean: 2 },
  ],
  [
    'a crossing',
    [
      [0, 1],
      [2, 1],
      [1, 0],
      [1, 2],
    ],
    { right: 3, clean: 0 },
  ],
  [
    'a line through a room',
    [
      [0, 0],
      [2, 0],
      [1, 0],
      [1, 1],
    ],
    { right: 3, clean: 1 },
  ],
  [
    'a long line',
    [
      [0, 0],
      [4, 0],
      [0, 1],
      [0, 2],
    ],
    { right: 3, clean: 1 },
  ],
  [
    'two floors',
    [
      [0, 1],
      [2, 1],
      [1, 0, 1],
      [1, 2, 1],
    ],
    { right: 3, clean: 2, cells: 6 },
  ],
])('the score of %s', (_name, cells, score) => {
  const quality = qualityOf(
    world,
    cells.map(([x, y, z = 0]) => ({ x, y, z })),
  );
  expect(quality).toMatchObject({ exits: 3, passages: 2, ...score });
});
