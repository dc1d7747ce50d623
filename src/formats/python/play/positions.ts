// The cells that may say where the player is, in a game whose rooms were not found as a table.
import type { Span } from '../../../model/finding.js';
import { memoised } from '../../../util/memo.js';
import { constant, type Known, numberOf } from '../interpreter/values.js';
import type { PaperExplorer } from './explorer.js';
import type { Baseline, CellFact } from './facts.js';

type Facts = ReadonlyMap<string, CellFact>;

/** One cell, or the coordinates that stand beside it. */
export interface Locator {
  readonly cell: string;
  readonly key: string;
  readonly holder: string;
  readonly isPoint: boolean;
  read(facts: Facts, baseline: Baseline): Known | undefined;
}

const PLACE_IN_LIST = / at ([0-2])$/;
/** The name of a first coordinate, and how the second differs from it. */
const AXES: readonly (readonly [RegExp, string])[] = [
  [/^x|x$/, 'y'],
  [/^X|X$/, 'Y'],
  [/row/, 'col'],
  [/row/, 'column'],
  [/Row/, 'Col'],
];

const factOf = (cell: string, facts: Facts, { cells }: Baseline): CellFact | undefined =>
  facts.get(cell) ?? cells.get(cell);

const pointOf = (numbers: readonly (number | undefined)[], at: Span | undefined): Known | undefined =>
  at && numbers.length > 1 && !numbers.includes(undefined) ? constant(numbers.join(', '), at) : undefined;

export function cellLocator(cell: string, key: string, holder: string): Locator {
  return { cell, key, holder, isPoint: false, read: (facts, baseline) => factOf(cell, facts, baseline)?.value };
}

/** `x` and `y`, or `row` and `col`, of one holder. */
function pairLocator(cell: string, key: string, holder: string, known: Facts): Locator[] {
  const others = AXES.flatMap(([axis, next]) =>
    axis.test(key) ? cell.slice(0, -key.length) + key.replace(axis, next) : [],
  );
  const other = others.find((one) => numberOf(known.get(one)?.value) !== undefined);
  if (other === undefined) return [];
  const read: Locator['read'] = (facts, baseline) => {
    const values = [cell, other].map((one) => factOf(one, facts, baseline)?.value);
    return pointOf(values.map(numberOf), known.get(cell)!.value!.at);
  };
  return [{ cell, key, holder, isPoint: true, read }];
}

/** A list or tuple of two or three numbers. */
function listLocator(cell: string, { key, holder, value }: CellFact): Locator {
  const numbersIn = (facts: Facts): [number, number | undefined][] =>
    [...facts].flatMap(([member, fact]) => {
      const place = fact.holder === cell && fact.value ? PLACE_IN_LIST.exec(member) : undefined;
      return place ? [[Number(place[1]), numberOf(fact.value)]] : [];
    });
  const firstOf = memoised(({ cells }: Baseline) => numbersIn(cells));
  const read: Locator['read'] = (facts, baseline) =>
    pointOf([...new Map([...firstOf(baseline), ...numbersIn(facts)]).values()], value?.at);
  return { cell, key: key!, holder, isPoint: true, read };
}

/** Whatever play changed that could be a position. */
export function locatorsIn({ states, baseline }: PaperExplorer): Locator[] {
  const changed = new Map([...states.values()].flatMap(({ facts }) => [...facts]).filter(([, { value }]) => value));
  const known = new Map([...changed, ...baseline.cells]);
  const isChanging = new Set([...changed].flatMap(([cell, { holder }]) => [cell, holder]));
  return [...known].flatMap(([cell, fact]) => {
    const { key, holder, value } = fact;
    if (key === undefined || !(isChanging.has(cell) || isChanging.has(holder))) return [];
    if (value?.kind === 'list') return isChanging.has(cell) ? [listLocator(cell, fact)] : [];
    const pairs = numberOf(value) === undefined ? [] : pairLocator(cell, key, holder, known);
    return changed.has(cell) ? [...pairs, cellLocator(cell, key, holder)] : pairs;
  });
}
