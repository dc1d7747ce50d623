import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conditionOf } from '../../../src/formats/shared/needs.js';

const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'];
const HANDS = Array.from({ length: 64 }, (_, bits) => NAMES.filter((_name, index) => (bits >> index) & 1));

const holding = fc
  .record({
    least: fc.nat(7),
    most: fc.oneof(fc.nat(7), fc.constant(Number.POSITIVE_INFINITY)),
    has: fc.subarray(NAMES.slice(0, 3)),
    lacks: fc.subarray(NAMES.slice(2, 4)),
  })
  .filter(({ has, lacks }) => !has.some((name) => lacks.includes(name)));
const holdings = fc.array(holding, { maxLength: 2 });

const isIn = (hand, parts) =>
  parts.some(
    ({ least, most, has, lacks }) =>
      hand.length >= least &&
      hand.length <= most &&
      has.every((name) => hand.includes(name)) &&
      !lacks.some((name) => hand.includes(name)),
  );
const meets = (hand, { items = [], all = [], any, not, atLeast }) =>
  items.every((id) => hand.includes(id)) &&
  all.every((one) => meets(hand, one)) &&
  (!any || any.some((one) => meets(hand, one))) &&
  !(not && meets(hand, not)) &&
  (!atLeast || atLeast.of.filter((one) => meets(hand, one)).length >= atLeast.count);
const where = (fits) => HANDS.map(fits);

test('a need and its condition hold for the same inventories', () => {
  const stock = { units: NAMES.map((name) => [name]), idsOf: (name) => [name] };
  const property = fc.property(holdings, (parts) => {
    const condition = conditionOf({ holdings: parts }, stock);
    expect(where((hand) => meets(hand, condition))).toEqual(where((hand) => isIn(hand, parts)));
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});
