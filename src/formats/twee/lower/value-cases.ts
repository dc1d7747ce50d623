// A value by cases: each that it can be, with the condition on the slots under which it is.
import { addTo } from '../../../util/groups.js';
import { all, any, atLeast, maybe, not, type SlotFormula } from './formula.js';
import type { Cause, Slot, StoryValue, Term } from './slot.js';

/** The values of a counter that are listed, where arithmetic on it is more than adding and comparing. */
const MAX_LISTED = 128;

export interface UnknownValue {
  readonly cause: Cause;
}

/** A slot's counter, plus a whole number. */
export interface CountedValue {
  readonly slot: Slot;
  readonly offset: number;
}

export interface ValueCase {
  readonly when: SlotFormula;
  readonly value: StoryValue | UnknownValue | CountedValue;
}

export type BinaryTerm = Extract<Term, { kind: 'binary' }>;

export const isUnknown = (value: ValueCase['value']): value is UnknownValue =>
  typeof value === 'object' && value !== null && 'cause' in value;
export const isCounted = (value: ValueCase['value']): value is CountedValue =>
  typeof value === 'object' && value !== null && 'slot' in value;

export const under = (when: SlotFormula, cases: readonly ValueCase[]): ValueCase[] =>
  when === false ? [] : cases.map((each) => ({ when: all([when, each.when]), value: each.value }));

export function merged(cases: readonly ValueCase[]): ValueCase[] {
  const whens = new Map<ValueCase['value'], SlotFormula[]>();
  for (const { when, value } of cases) if (when !== false) addTo(whens, value, when);
  return [...whens].map(([value, some]) => ({ value, when: whens.size === 1 ? true : any(some) }));
}

/** Conditions of which exactly one holds, and it is not known which. */
export function oneOf(count: number, cause: Cause): SlotFormula[] {
  if (count <= 1) return [true];
  const [doubt, half] = [maybe(cause), count >> 1];
  return [
    ...oneOf(half, cause).map((rest) => all([doubt, rest])),
    ...oneOf(count - half, cause).map((rest) => all([not(doubt), rest])),
  ];
}

/** Whether the number that a counter stands for is at least a bound, which may lie where it has saturated. */
function reaches(slot: Slot, bound: number): SlotFormula {
  const { min, max, saturatesUp, saturatesDown } = slot.range!;
  if (bound > max && saturatesUp) return all([atLeast(slot, max), maybe(slot)]);
  return bound <= min && saturatesDown ? any([atLeast(slot, min + 1), maybe(slot)]) : atLeast(slot, bound);
}

export function compare(
  { slot, offset }: CountedValue,
  operator: BinaryTerm['operator'],
  other: number,
): SlotFormula | undefined {
  const [from, above] = [reaches(slot, Math.ceil(other - offset)), reaches(slot, Math.floor(other - offset) + 1)];
  if (operator === '>=' || operator === '<') return operator === '>=' ? from : not(from);
  if (operator === '>' || operator === '<=') return operator === '>' ? above : not(above);
  if (operator !== '==' && operator !== '!=') return undefined;
  const isEqual = all([from, not(above)]);
  return operator === '==' ? isEqual : not(isEqual);
}

/** A counted value as constants. */
export function listed({ when, value }: ValueCase): ValueCase[] {
  if (!isCounted(value)) return [{ when, value }];
  const { slot, offset } = value;
  const { min, max, saturatesUp, saturatesDown } = slot.range!;
  const unknown = { cause: slot };
  if (max - min >= MAX_LISTED) return [{ when, value: unknown }];
  return Array.from({ length: max - min + 1 }, (_, step) => {
    const count = min + step;
    const isVague = (count === max && saturatesUp) || (count === min && saturatesDown);
    return {
      when: all([when, atLeast(slot, count), not(atLeast(slot, count + 1))]),
      value: isVague ? unknown : count + offset,
    };
  });
}
