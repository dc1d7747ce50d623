// An assignment as changes to a slot under conditions. Where it is in doubt, the slot becomes unknown.
import { addTo } from '../../../util/groups.js';
import {
  all,
  any,
  atLeast,
  causesIn,
  hasDoubt,
  is,
  not,
  possibly,
  type SlotFormula,
  simplified,
  surely,
} from './formula.js';
import { type Cause, COUNTED, ERROR, isWhole, type Slot, type SlotValue, UNKNOWN } from './slot.js';
import { isCounted, isUnknown, listed, type ValueCase } from './value-cases.js';

/** A whole number that is the `value` of a slot with a range goes to its counter. `from` is where that was, if known. */
export type SlotChange = { readonly slot: Slot } & (
  | { readonly value: SlotValue; readonly from?: 'below' | 'above' }
  | { readonly add: number }
);

export interface UpdateCase {
  readonly when: SlotFormula;
  readonly changes: readonly SlotChange[];
}

/** Cases that exclude each other, all about the state before any of them. They have no doubts. */
export type Update = readonly UpdateCase[];

/** Told that a slot may become unknown, and whether it may then hold a value that is not listed. */
export type UnknownListener = (slot: Slot, isOpen: boolean) => void;

export function equals(slot: Slot, value: SlotValue): SlotFormula {
  if (!slot.range || !isWhole(value)) return is(slot, [value]);
  const { min, max, saturatesDown, saturatesUp } = slot.range;
  if ((value >= max && saturatesUp) || (value <= min && saturatesDown)) return false;
  return all([is(slot, [COUNTED]), atLeast(slot, value), not(atLeast(slot, value + 1))]);
}

/** The value as the slot holds it. */
function heldAs({ range, values }: Slot, value: SlotValue): SlotValue {
  if (!range || !isWhole(value)) return values.has(value) ? value : UNKNOWN;
  if (value > range.max) return range.saturatesUp ? range.max : UNKNOWN;
  return value < range.min ? (range.saturatesDown ? range.min : UNKNOWN) : value;
}

/** Where adding to a counter loses track of the number. */
function overflows(slot: Slot, amount: number): SlotFormula {
  const { min, max, saturatesUp, saturatesDown } = slot.range!;
  if (amount > 0)
    return any([saturatesDown && not(atLeast(slot, min + 1)), !saturatesUp && atLeast(slot, max - amount + 1)]);
  return any([saturatesUp && atLeast(slot, max), !saturatesDown && not(atLeast(slot, min - amount))]);
}

/** `blame` is for a value that the slot cannot hold. */
export function updateOf(
  slot: Slot,
  cases: readonly ValueCase[],
  path: SlotFormula,
  blame: () => Cause,
  listen: UnknownListener,
): Update {
  const [values, amounts, lost]: [Map<SlotValue, SlotFormula[]>, Map<number, SlotFormula[]>, SlotFormula[]] = [
    new Map(),
    new Map(),
    [],
  ];
  const causes: (() => Cause)[] = [];
  const lose = (when: SlotFormula, cause: () => Cause): void => {
    if (when === false) return;
    lost.push(when);
    causes.push(cause);
  };
  for (const { when, value } of cases.flatMap((each) =>
    isCounted(each.value) && each.value.slot === slot ? each : listed(each),
  )) {
    if (when === false || (value === ERROR && !slot.holdsErrors)) continue;
    if (isUnknown(value)) lose(when, value.cause === slot ? blame : () => value.cause);
    else if (isCounted(value)) {
      if (value.offset === 0) continue;
      const overflow = overflows(slot, value.offset);
      addTo(amounts, value.offset, all([when, not(overflow)]));
      lose(all([when, overflow]), blame);
    } else if (heldAs(slot, value) === UNKNOWN) lose(when, blame);
    else addTo(values, heldAs(slot, value), when);
  }

  const outcomes: { when: SlotFormula; change: SlotChange; isIdle: SlotFormula }[] = [
    ...[...values].map(([value, whens]) => ({
      when: all([path, any(whens)]),
      change: { slot, value } as SlotChange,
      isIdle: equals(slot, value),
    })),
    ...[...amounts].map(([add, whens]) => ({ when: all([path, any(whens)]), change: { slot, add }, isIdle: false })),
  ];
  const sure = outcomes.map(({ when, change }): UpdateCase => ({ when: surely(when), changes: [change] }));
  const doubtful = outcomes.flatMap(({ when, isIdle }, at) =>
    hasDoubt(when) ? [all([possibly(when), not(sure[at]!.when), not(isIdle)])] : [],
  );
  const open = all([path, any(lost)]);
  const unknown = any([possibly(open), ...doubtful]);
  if (unknown !== false) {
    for (const cause of [
      ...causesIn(path),
      ...outcomes.flatMap(({ when }) => causesIn(when)),
      ...causes.map((each) => each()),
    ])
      slot.causes.add(cause);
    listen(slot, open !== false);
  }
  const rest = all([unknown, not(doubtful.length > 0 && any(sure.map(({ when }) => when)))]);
  const losing: UpdateCase = { when: rest, changes: [{ slot, value: UNKNOWN }] };
  return [...sure, losing]
    .map(({ when, changes }) => ({ when: simplified(when), changes }))
    .filter(({ when }) => when !== false);
}
