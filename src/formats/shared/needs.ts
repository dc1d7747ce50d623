import type { Condition } from '../../model/generated/map.js';
import { countOf, listOf, quoteList } from '../../util/text.js';
import { allOf, anyOf, atLeast, negate } from './conditions.js';
import type { Holding, Need } from './imported-map.js';

/** The items of a map, as a need sees them. */
export interface Stock {
  /** What counts as one item: each entry lists the ids of which any will do. */
  readonly units: readonly (readonly string[])[];
  /** The ids of the items with this name. The name itself, if there are none. */
  idsOf(name: string): readonly string[];
}

/** How a test of carrying one item is put. */
export type Carries = (id: string) => Condition;

/** `carriesFor` is told whether carrying helps the need to hold, or hinders it. */
export function conditionOf(
  { holdings }: Need,
  { units, idsOf }: Stock,
  carriesFor: (helps: boolean) => Carries = () => (id) => ({ items: [id] }),
): Condition {
  const one = (ids: readonly string[], helps: boolean): Condition => anyOf(ids.map(carriesFor(helps)));
  const some = (count: number, helps: boolean): Condition =>
    atLeast(
      count,
      units.map((ids) => one(ids, helps)),
    );
  if (holdings === 'everything') return some(units.length, true);
  const ofHolding = ({ least, most, has, lacks }: Holding): Condition =>
    allOf([
      ...has.map((name) => one(idsOf(name), true)),
      ...lacks.map((name) => negate(one(idsOf(name), false))),
      ...(least > has.length ? [some(least, true)] : []),
      ...(most < units.length ? [negate(some(most + 1, false))] : []),
    ]);
  return anyOf(holdings.map(ofHolding));
}

/** The fewest items that a need asks for by count. */
export function leastOf({ holdings }: Need): number {
  return holdings === 'everything' || holdings.length === 0 ? 0 : Math.min(...holdings.map(({ least }) => least));
}

function describeCount(least: number, most: number, total: number): string {
  if (least > total) return countOf(least, 'item');
  if (least === total)
    return total === 1 ? 'the one item' : total === 2 ? 'both items' : `all ${countOf(total, 'item')}`;
  return `${most === least ? 'exactly' : 'at least'} ${least} of the ${countOf(total, 'item')}`;
}

/** `all 6 items`, `"key" and "potion"`. */
export function describeNeed({ holdings }: Need, { units }: Stock): string {
  if (holdings === 'everything') return describeCount(units.length, units.length, units.length);
  const ways = holdings.map(({ least, most, has, lacks }) => {
    const parts = [
      ...(least > has.length ? [describeCount(least, most, units.length)] : []),
      ...(has.length > 0 ? [quoteList(has, 'and', 8)] : []),
      ...(lacks.length > 0 ? [`no ${quoteList(lacks, 'or')}`] : []),
    ];
    return parts.length > 0 ? listOf(parts) : `at most ${countOf(most, 'item')}`;
  });
  return ways.slice(0, 3).join(', or ') + (ways.length > 3 ? ', or other items' : '');
}
