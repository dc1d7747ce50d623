import { expect, test } from 'vitest';
import { generate, generateText } from '../../src/generate/generate.js';
import { SHAPE_NAMES } from '../../src/generate/options.js';
import { resolveOptions } from '../../src/generate/resolve-options.js';
import { idsWhere, roomsOf } from './support.js';

test.each([
  [{ rooms: 1, mustvisit: 1 }, '1 room is too few: the start, the win room and 1 required room need 3.'],
  [{ rooms: 5, mustvisit: 2, lose: 2 }, '2 required rooms and 2 lose rooms need 6.'],
  [{ rooms: 100, lose: 90 }, /has space for \d+ lose rooms, not 90/],
  [{ shape: 'dungeon', rooms: 5, keys: 5 }, 'the start and 5 locked rooms need 6.'],
  [{ keys: 2 }, 'Only a dungeon has locks.'],
  [{ loops: 0, oneWay: 0.5 }, 'Raise --loops above 0.'],
  [{ rooms: 3, oneWay: 0.5 }, 'no space for a loop'],
  [{ shape: 'dungeon', rooms: 20, keys: 19, oneWay: 0.5 }, 'lower --lose or --keys'],
  [{ shape: 'dungeon', to: 'classic' }, 'only a full map has locks and keys'],
  [{ shape: 'tangle', to: 'classic' }, 'cannot be a classic map'],
  [{ shape: 'constructor' }, 'There is no shape "constructor".'],
  [{ theme: 'moon' }, 'Choose cave, castle, forest or station.'],
  [{ rooms: 2.5 }, 'Give "rooms" a whole number from 1 to 1,000,000.'],
  [{ seed: undefined }, 'Give "seed" a whole number'],
  [{ loops: Number.NaN }, 'Give "loops" a number from 0 to 1.'],
])('refuses %o', (options, reason) => {
  expect(() => generate({ shape: 'hex', seed: 1, ...options })).toThrow(reason);
});

test.each(SHAPE_NAMES)('%s needs no other option at any small size', (shape) => {
  for (let rooms = 1; rooms <= 40; rooms++) {
    expect(Object.keys(roomsOf(generate({ shape, rooms, seed: rooms })))).toHaveLength(rooms);
  }
});

test.each(SHAPE_NAMES)('%s has space for as many lose rooms as its refusal says', (shape) => {
  let space: number;
  try {
    generate({ shape, rooms: 50, lose: 48, seed: 1 });
  } catch (error) {
    space = Number(/space for (\d+)/.exec(error.message)[1]);
  }
  const map = generate({ shape, rooms: 50, lose: space, seed: 2 });
  expect(idsWhere(map, (room) => room.roomtype === 'lose')).toHaveLength(space);
});

test('defaults give way to the counts asked for', () => {
  const map = generate({ shape: 'hex', rooms: 30, mustvisit: 28, seed: 1 });
  expect(idsWhere(map, (room) => room.mustvisit)).toHaveLength(28);
});

test.each([
  [{ shape: 'hex' }, undefined],
  [{ shape: 'hex', oneWay: 0.5 }, undefined],
  [{ shape: 'hex', oneWay: 0.5, to: 'mapkit' }, 1],
  [{ shape: 'maze' }, undefined],
  [{ shape: 'maze', oneWay: 0.5 }, 1],
  [{ shape: 'maze', oneWay: 0.5, to: 'classic' }, undefined],
  [{ shape: 'tangle' }, 1],
])('%o has "mapkit": %s', (options, version) => {
  expect(generate({ seed: 1, ...options }).mapkit).toBe(version);
});

test.each(SHAPE_NAMES)('the text of a %s is its document, which the seed decides', (shape) => {
  const options = { shape, rooms: 500, seed: 3, oneWay: 0.2 };
  const text = JSON.stringify(JSON.parse([...generateText(resolveOptions(options))].join('')));
  expect(text).toBe(JSON.stringify(generate(options)));
  expect(text).not.toBe(JSON.stringify(generate({ ...options, seed: 4 })));
});
