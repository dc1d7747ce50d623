// The range of a number that the story adds to. It saturates past the constants that it is compared with, and an
// end that saturates becomes unknown if the number moves back from it. So any range is sound, and a wider one decides more.

import { clamp } from '../../../util/clamp.js';
import { addTo } from '../../../util/groups.js';
import { isWhole, type Slot, type SlotRange, subterms, type Term, type Write } from './slot.js';

/** How far past its constants a number that moves both ways is followed. */
const MAX_MARGIN = 500;
const MIN_MARGIN = 4;
const MAX_COUNT = 1_000_000_000;

const isSum = (term: Term): term is Extract<Term, { kind: 'binary' }> =>
  term.kind === 'binary' && (term.operator === '+' || term.operator === '-');

/** What a sum adds to a slot, each with its sign. Undefined if it is not the slot plus something. */
function addendsOf(term: Term, slot: Slot): [sign: number, term: Term][] | undefined {
  if (term.kind === 'slot') return term.slot === slot ? [] : undefined;
  if (!isSum(term)) return undefined;
  const left = addendsOf(term.left, slot);
  if (left) return [...left, [term.operator === '+' ? 1 : -1, term.right]];
  const right = term.operator === '+' ? addendsOf(term.right, slot) : undefined;
  return right && [...right, [1, term.left]];
}

const resultsOf = (term: Term): Term[] =>
  term.kind === 'conditional' ? [term.ifTrue, term.ifFalse].flatMap(resultsOf) : [term];

/** By slot, all that is ever added to it. Strings that are joined make no counter. */
export function findAddends(writes: readonly Write[]): Map<Slot, [sign: number, term: Term][]> {
  const addends = new Map<Slot, [number, Term][]>();
  for (const { slot, term } of writes) {
    for (const addend of resultsOf(term).flatMap((result) => addendsOf(result, slot) ?? [])) {
      if (addend[1].kind !== 'constant' || isWhole(addend[1].value)) addTo(addends, slot, addend);
    }
  }
  return addends;
}

function offsetIn(term: Term): [slot: Slot, offset: number] | undefined {
  if (term.kind === 'slot') return [term.slot, 0];
  if (!isSum(term) || term.right.kind !== 'constant' || !isWhole(term.right.value)) return undefined;
  const inner = offsetIn(term.left);
  return inner && [inner[0], inner[1] + (term.operator === '+' ? term.right.value : -term.right.value)];
}

/** How the story looks at its numbers. */
export class Comparisons {
  /** By slot, each number that some test tells from the one below it. */
  readonly cuts = new Map<Slot, number[]>();
  /** The slots whose whole value something else is worked out from. */
  readonly computedFrom = new Set<Slot>();

  constructor(private readonly numbersOf: (term: Term) => readonly number[] | undefined) {}

  addWrite({ slot, term }: Write): void {
    if (term.kind === 'conditional') {
      this.addTest(term.test);
      for (const result of [term.ifTrue, term.ifFalse]) this.addWrite({ slot, term: result });
    } else for (const part of addendsOf(term, slot)?.map(([, addend]) => addend) ?? [term]) this.#addValue(part);
  }

  addTest(term: Term): void {
    if (term.kind === 'slot') for (const cut of [0, 1]) addTo(this.cuts, term.slot, cut);
    else this.#addValue(term);
  }

  #addValue(term: Term): void {
    if (term.kind === 'slot') this.computedFrom.add(term.slot);
    else if (term.kind === 'binary' && /[<>=]/.test(term.operator)) {
      const { left, right, operator } = term;
      if (
        this.#addComparison(left, operator, right) ||
        this.#addComparison(
          right,
          operator.replace(/[<>]/, (sign) => (sign === '<' ? '>' : '<')),
          left,
        )
      )
        return;
      for (const side of [left, right]) this.#addValue(side);
    } else {
      const isLogic =
        term.kind === 'not' || (term.kind === 'binary' && (term.operator === 'and' || term.operator === 'or'));
      for (const [at, part] of subterms(term).entries()) {
        if (isLogic || (term.kind === 'conditional' && at === 0)) this.addTest(part);
        else this.#addValue(part);
      }
    }
  }

  #addComparison(term: Term, operator: string, other: Term): boolean {
    const [slot, offset] = offsetIn(term) ?? [];
    const numbers = slot && this.numbersOf(other);
    if (!slot || !numbers) return false;
    for (const number of numbers) {
      if (operator !== '>' && operator !== '<=') addTo(this.cuts, slot, Math.ceil(number - offset!));
      if (operator !== '<' && operator !== '>=') addTo(this.cuts, slot, Math.floor(number - offset!) + 1);
    }
    this.#addValue(other);
    return true;
  }
}

/** `steps` are what may be added, a list for each statement. One that is not known may be anything. */
export function rangeOf(
  slot: Slot,
  steps: readonly (readonly number[] | undefined)[],
  comparisons: Comparisons,
): SlotRange {
  const isSane = (number: unknown): number is number => isWhole(number) && Math.abs(number) < MAX_COUNT;
  const assigned = [...slot.values].filter(isSane);
  if (assigned.length === 0) assigned.push(0);
  const cuts = comparisons.cuts.get(slot)?.filter(isSane) ?? [];
  const total = (sign: number): number =>
    steps.reduce((sum, some) => sum + (some?.reduce((most, step) => Math.max(most, sign * step), 0) ?? 1), 0);
  const [gain, loss] = [total(1), total(-1)];
  const [least, most] = [assigned.reduce((a, b) => Math.min(a, b)), assigned.reduce((a, b) => Math.max(a, b))];
  const isOneWay = (gain === 0 || loss === 0) && !comparisons.computedFrom.has(slot);
  // Where no statement runs twice, the number then never comes to an end that saturates.
  const margin = (sum: number): number => (isOneWay ? 0 : clamp(sum + 1, MIN_MARGIN, MAX_MARGIN));
  const spare = isOneWay ? 0 : 1;
  return {
    max: gain === 0 ? most : cuts.reduce((top, cut) => Math.max(top, cut + spare), most + margin(gain)),
    min: loss === 0 ? least : cuts.reduce((bottom, cut) => Math.min(bottom, cut - 1 - spare), least - margin(loss)),
    saturatesUp: gain > 0,
    saturatesDown: loss > 0,
  };
}
