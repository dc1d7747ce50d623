import { expect, test } from 'vitest';
import { bruteForce } from '../support/brute-force.js';
import { REAL_STYLES, randomRealMap } from '../support/real-maps.js';

const mapsOf = (style, count) => Array.from({ length: count }, (_, seed) => randomRealMap(seed + 1, style));
const fieldsOf = (maps) => new Set(JSON.stringify(maps).match(/(?<=")\w+(?=":)/g));

const STATIC_FIELDS = `all atLeast lying place holds contents open alsoIn scenery variants verb on actions unlisted then
  onEnter lose expect never possible`.split(/\s+/);
const COUNTER_FIELDS = ['counters', 'atMost', 'add', 'assign', 'eachTurn'];
const FIELDS_BY_STYLE = {
  all: [...COUNTER_FIELDS, 'drop', 'carryLimit'],
  static: [],
  drop: ['drop'],
  limit: ['drop', 'carryLimit'],
  counters: COUNTER_FIELDS,
};

test('a seed always gives the same map', () => {
  expect(randomRealMap(7)).toEqual(randomRealMap(7));
  expect(randomRealMap(7, 'all')).not.toEqual(randomRealMap(8, 'all'));
});

test.each(REAL_STYLES)('maps of the style "%s" use its features and no others', (style) => {
  const fields = fieldsOf(mapsOf(style, 100));
  expect(STATIC_FIELDS.filter((field) => !fields.has(field))).toEqual([]);
  expect(FIELDS_BY_STYLE.all.filter((field) => fields.has(field))).toEqual(FIELDS_BY_STYLE[style]);
});

test.each(REAL_STYLES)('maps of the style "%s" are small and turn out in every way', (style) => {
  const maps = mapsOf(style, 80);
  const truths = maps.map((map) => bruteForce(map, { maxStates: 3000 }));
  const shareOf = (fits) => truths.filter((truth, at) => truth.states && fits(truth, maps[at])).length / maps.length;
  expect(shareOf(({ verdict }) => verdict !== 'too-big')).toBeGreaterThan(0.93);
  expect(shareOf(({ verdict }) => verdict === 'winnable')).toBeGreaterThan(0.35);
  expect(shareOf(({ verdict }) => verdict === 'unwinnable')).toBeGreaterThan(0.25);
  expect(shareOf(({ shortest }) => shortest >= 5)).toBeGreaterThan(0.1);
  expect(shareOf(({ fatal }) => fatal.length > 0)).toBeGreaterThan(0.15);
  expect(shareOf(({ broken }) => broken.length > 0)).toBeGreaterThan(0.2);
  expect(shareOf(({ broken }, map) => broken.length < map.expect?.length)).toBeGreaterThan(0.2);
  expect(shareOf(({ needsDrop }) => needsDrop) >= 0.05).toBe(FIELDS_BY_STYLE[style].includes('drop'));
});
