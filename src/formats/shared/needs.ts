import type { Condition } from '../../model/generated/map.js';
import { countOf, listOf, quoteList } from '../../util/text.js';
import type { Holding, Need } from './imported-map.js';

/** A condition has no way to count, so "6 of these 7" is spelt out, which past this many items takes too much room. */
const MAX_COUNTED = 32;

const NEVER: Condition = { any: [] };

/** The items of a map, as a need sees them. */
export interface Stock {
  /** What counts as one item: each entry lists the ids of which any will do. */
  readonly units: readonly (readonly string[])[];
  /** The ids of the items with this name. The name itself, if there are none. */
  idsOf(name: string): readonly string[];
}

function anyOf(conditions: Condition[]): Condition {
  return conditions.length === 1 ? conditions[0]! : { any: conditions };
}

export function allOf(conditions: readonly Condition[]): Condition {
  const items = [...new Set(conditions.flatMap(({ items = [] }) => items))];
  const visited = conditions.flatMap(({ visited = [] }) => visited);
  const [any, ...otherChoices] = conditions.flatMap(({ any }) => (any ? [any] : []));
  // A condition has room for one `any`, so the others are said through `not`.
  const barred = [
    ...conditions.flatMap(({ not }) => (not ? [not] : [])),
    ...otherChoices.map((choices) => ({ not: { any: choices } })),
  ];
  return {
    ...(items.length > 0 && { items }),
    ...(visited.length > 0 && { visited }),
    ...(any && { any }),
    ...(barred.length > 0 && { not: anyOf(barred) }),
  };
}

const holdsOne = (ids: readonly string[]): Condition => anyOf(ids.map((id) => ({ items: [id] })));

function atLeast(count: number, units: Stock['units']): Condition {
  if (count <= 0) return {};
  if (count === units.length) return allOf(units.map(holdsOne));
  if (count === 1) return holdsOne(units.flat());
  if (count === units.length - 1) return anyOf(units.map((_, spare) => atLeast(count, units.toSpliced(spare, 1))));
  const left = units.slice(0, units.length >> 1);
  const right = units.slice(left.length);
  const splits: Condition[] = [];
  for (let taken = Math.max(0, count - right.length); taken <= Math.min(count, left.length); taken++) {
    splits.push(allOf([atLeast(taken, left), atLeast(count - taken, right)]));
  }
  return anyOf(splits);
}

/** Whether a need counts some of more items than can be spelt out, and so is taken to mean all of them. */
export function isTooWide({ holdings }: Need, { units }: Stock): boolean {
  if (holdings === 'everything' || units.length <= MAX_COUNTED) return false;
  return holdings.some(({ least }) => least > 0 && least < units.length);
}

function conditionOfHolding({ least, most, has, lacks }: Holding, stock: Stock): Condition {
  const { units } = stock;
  if (least > units.length) return NEVER;
  const canCount = units.length <= MAX_COUNTED;
  return allOf([
    ...has.map((name) => holdsOne(stock.idsOf(name))),
    ...lacks.map((name) => ({ not: holdsOne(stock.idsOf(name)) })),
    ...(least > has.length ? [atLeast(canCount ? least : units.length, units)] : []),
    ...(most < units.length && canCount ? [{ not: atLeast(most + 1, units) }] : []),
  ]);
}

export function conditionOf({ holdings }: Need, stock: Stock): Condition {
  if (holdings === 'everything') return atLeast(stock.units.length, stock.units);
  const possible = holdings.filter(({ least }) => least <= stock.units.length);
  return anyOf(possible.map((holding) => conditionOfHolding(holding, stock)));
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
