import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../src/generate/generate.js';
import { THEME_NAMES } from '../../src/generate/options.js';
import { THEMES } from '../../src/generate/themes/index.js';
import { distancesFrom, endsGame, exitsOf, generated, idsWhere, passagesOf, roomsOf, runs } from './support.js';

const SQUARE = { north: [0, -1, 0], east: [1, 0, 0], south: [0, 1, 0], west: [-1, 0, 0] };
const STEPS = {
  hex: {
    east: [1, 0, 0],
    west: [-1, 0, 0],
    northeast: [1, -1, 0],
    southwest: [-1, 1, 0],
    northwest: [0, -1, 0],
    southeast: [0, 1, 0],
  },
  grid: SQUARE,
  maze: SQUARE,
  dungeon: SQUARE,
  tower: { ...SQUARE, up: [0, 0, 1], down: [0, 0, -1] },
};
const SEEDS = [1, 2, 3, 4, 5];

/** Walks the map in unit steps. Throws if two routes disagree about where a room is. */
function cellsOf(map, steps) {
  const cells = new Map([['start', [0, 0, 0]]]);
  for (const [id, cell] of cells) {
    for (const { name, to } of exitsOf(roomsOf(map)[id])) {
      const next = cell.map((value, axis) => value + steps[name][axis]);
      if (cells.has(to) && cells.get(to).join() !== next.join()) throw new Error(`${to} is in two places`);
      cells.set(to, next);
    }
  }
  return cells;
}

const winOf = (map) => idsWhere(map, (room) => room.roomtype === 'win')[0];

test.each(Object.entries(STEPS))('%s lies on a true lattice, a room to a cell', (shape, steps) => {
  const check = ({ options, map }) =>
    expect(new Set([...cellsOf(map, steps).values()].map(String)).size).toBe(options.rooms);
  fc.assert(
    fc.property(generated(shape, 150), (result) => void check(result)),
    runs(30),
  );
});

test('91 hex rooms fill a hexagon five rooms in radius', () => {
  const cells = [...cellsOf(generate({ shape: 'hex', rooms: 91, seed: 1 }), STEPS.hex).values()];
  expect(Math.max(...cells.flatMap(([q, r]) => [q, r, q + r].map(Math.abs)))).toBe(5);
});

test.each(SEEDS)('the win room is the farthest, and required rooms lie apart (seed %i)', (seed) => {
  const map = generate({ shape: 'hex', rooms: 1000, seed });
  const fromStart = distancesFrom(map, 'start');
  expect(fromStart.get(winOf(map))).toBe(Math.max(...fromStart.values()));
  const required = idsWhere(map, (room) => room.mustvisit);
  const gaps = required.flatMap((id) => {
    const distances = distancesFrom(map, id);
    return ['start', ...required].filter((other) => other !== id).map((other) => distances.get(other));
  });
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(10);
  expect(new Set(Object.values(map).map((room) => room.description)).size).toBeGreaterThan(950);
});

test('a maze has one route between any two rooms', () => {
  const map = generate({ shape: 'maze', rooms: 200, seed: 1 });
  expect(passagesOf(map)).toHaveLength(2 * (idsWhere(map, (room) => !endsGame(room)).length - 1));
});

test('loops of 1 join all neighbours, but for the win room', () => {
  const map = generate({ shape: 'grid', rooms: 25, seed: 1, loops: 1, lose: 0 });
  expect(passagesOf(map)).toHaveLength(2 * (40 - 2));
});

test('one-way is a share of the passages on loops', () => {
  const map = generate({ shape: 'grid', rooms: 25, seed: 1, loops: 1, lose: 0, oneWay: 0.5 });
  expect(passagesOf(map).filter(({ back }) => !back)).toHaveLength(19);
});

test.each([2, 5, 28, 37, 100])('a tower of %i rooms has its win room alone at the top', (rooms) => {
  const map = generate({ shape: 'tower', rooms, seed: 1 });
  const cells = cellsOf(map, STEPS.tower);
  const top = Math.max(...[...cells.values()].map(([, , z]) => z));
  expect([...cells.keys()].filter((id) => cells.get(id)[2] === top)).toEqual([winOf(map)]);
});

test.each(SEEDS)('a tangle fits no grid (seed %i)', (seed) => {
  const opposite = { north: 'south', south: 'north', east: 'west', west: 'east', up: 'down', down: 'up' };
  const reverse = (name) => name.replace(/north|south|east|west|up|down/g, (word) => opposite[word]);
  const passages = passagesOf(generate({ shape: 'tangle', rooms: 100, seed }));
  expect(passages.filter(({ name, back }) => back.name === reverse(name))).toEqual([]);
});

/** The rooms that a player reaches who takes every key but one. */
function reachedWithout(map, shunned) {
  for (let keys = []; ; ) {
    const reached = distancesFrom(map, 'start', ({ when }) => !when || keys.includes(when.items[0]));
    const found = [...reached.keys()].flatMap((id) => map.rooms[id].items ?? []).filter((key) => key !== shunned);
    if (found.length === keys.length) return reached;
    keys = found;
  }
}

test('a dungeon needs every one of its keys, and no more', () => {
  const check = ({ options, map }) => {
    expect(reachedWithout(map).size).toBe(options.rooms);
    expect(Object.keys(map.items ?? {}).filter((key) => reachedWithout(map, key).has(winOf(map)))).toEqual([]);
  };
  fc.assert(fc.property(generated('dungeon', 100, 15), check), runs(40));
});

test.each(SEEDS)('a dungeon branches, so some keys lie where the way to the win room does not go (seed %i)', (seed) => {
  const map = generate({ shape: 'dungeon', rooms: 200, keys: 12, seed });
  const isOnTheWay = (key) => !distancesFrom(map, 'start', ({ when }) => when?.items[0] !== key).has(winOf(map));
  expect(Object.keys(map.items).filter((key) => !isOnTheWay(key)).length).toBeGreaterThan(1);
  expect(map.rooms.start.items).toBeUndefined();
});

test('names stay unique once the words run out', () => {
  const map = generate({ shape: 'dungeon', rooms: 3000, keys: 500, seed: 1 });
  expect([Object.keys(map.rooms).length, Object.keys(map.items).length]).toEqual([3000, 500]);
});

test.each(THEME_NAMES)('no two rooms of the %s theme can share a name', (name) => {
  const { adjectives, nouns, win, losses } = THEMES[name];
  const ids = [
    ...adjectives.flatMap((adjective) => nouns.map((noun) => `${adjective}-${noun}`)),
    ...[win, ...losses].map((finale) => finale.name),
  ];
  expect(new Set(ids).size).toBe(ids.length);
});
