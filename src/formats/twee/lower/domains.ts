// The values that each slot may take, whatever the order of play. One that is missed is later taken as unknown.
import { groupBy } from '../../../util/groups.js';
import { Evaluator } from './evaluate.js';
import { Comparisons, findAddends, rangeOf } from './ranges.js';
import {
  type Cause,
  COUNTED,
  ERROR,
  isWhole,
  type Slot,
  type SlotValue,
  slotsIn,
  type Term,
  UNKNOWN,
  type Write,
} from './slot.js';
import { isCounted, isUnknown, listed, type ValueCase } from './value-cases.js';

/** Of a slot's values that are worked out, and of all of them. */
const MAX_COMPUTED_VALUES = 64;
export const MAX_SLOT_VALUES = 512;

const isAlwaysUnknown = (slot: Slot): boolean => slot.isOpen && slot.values.size === 1 && slot.values.has(UNKNOWN);

class Domains {
  /** The slots that are added to, while they have no range yet. */
  pending: ReadonlySet<Slot> = new Set();
  readonly open = new Set<Slot>();

  constructor(
    private readonly writes: readonly Write[],
    private readonly isStrict: boolean,
    private readonly blame: () => Cause,
  ) {}

  valuesOf(term: Term): ValueCase['value'][] {
    const read = (slot: Slot): ValueCase[] => {
      const isVague = this.open.has(slot) || this.pending.has(slot) || isAlwaysUnknown(slot) || slot.values.size === 0;
      const known = [...slot.values]
        .filter((value) => value !== UNKNOWN)
        .filter((value) => !(this.pending.has(slot) && isWhole(value)));
      const values = [
        ...known.map((value) => (value === COUNTED ? { slot, offset: 0 } : value)),
        ...(isVague ? [{ cause: slot }] : []),
      ];
      return (values.length > 0 ? values : [{ cause: slot }]).map((value) => ({ when: true, value }));
    };
    return new Evaluator(this.isStrict, read, this.blame).value(term).map(({ value }) => value);
  }

  /** Gives whether the slot has changed. */
  #apply({ slot, term }: Write): boolean {
    const [size, wasOpen] = [slot.values.size, this.open.has(slot)];
    const most = term.kind === 'constant' || term.kind === 'slot' ? MAX_SLOT_VALUES : MAX_COMPUTED_VALUES;
    const isCounter = slot.range !== undefined;
    for (const given of this.valuesOf(term)) {
      const whole: ValueCase = { when: true, value: given };
      for (const { value } of isCounter ? [whole] : listed(whole)) {
        if (value === ERROR && !slot.holdsErrors) continue;
        const kept: SlotValue = isUnknown(value)
          ? UNKNOWN
          : isCounted(value) || (isCounter && isWhole(value))
            ? COUNTED
            : value;
        if (kept !== UNKNOWN && (slot.values.has(kept) || slot.values.size < most)) slot.values.add(kept);
        else this.open.add(slot);
      }
    }
    return slot.values.size !== size || this.open.has(slot) !== wasOpen;
  }

  grow(): void {
    const readers = groupBy(this.writes, ({ term }) => slotsIn(term));
    const due = new Set(this.writes);
    for (const write of due) {
      due.delete(write);
      if (this.#apply(write)) for (const reader of readers.get(write.slot) ?? []) due.add(reader);
    }
  }
}

/** Gives each slot its values and each number that is added to its range. `tests` are the terms that are no writes. */
export function findDomains(
  slots: readonly Slot[],
  writes: readonly Write[],
  tests: readonly Term[],
  isStrict: boolean,
  blame: () => Cause,
): void {
  for (const slot of slots) slot.values.add(slot.initial);
  const domains = new Domains(writes, isStrict, blame);
  const addends = findAddends(writes);
  for (const slot of slots) if (slot.isOpen) domains.open.add(slot);
  domains.pending = new Set(addends.keys());
  domains.grow();

  const numbersOf = (term: Term): number[] | undefined => {
    const values = domains.valuesOf(term);
    return values.some(isUnknown) ? undefined : values.filter((value) => typeof value === 'number');
  };
  const comparisons = new Comparisons(numbersOf);
  for (const write of writes) comparisons.addWrite(write);
  for (const test of tests) comparisons.addTest(test);
  const ranges = [...addends].map(([slot, some]) => {
    const steps = some.map(([sign, term]) => numbersOf(term)?.map((number) => sign * number));
    return [slot, rangeOf(slot, steps, comparisons)] as const;
  });
  for (const [slot, range] of ranges) {
    if (isWhole(slot.initial) && (slot.initial < range.min || slot.initial > range.max)) continue;
    slot.range = range;
    for (const value of slot.values) if (isWhole(value)) slot.values.delete(value);
    slot.values.add(COUNTED);
  }

  domains.pending = new Set();
  domains.open.clear();
  for (const slot of slots) if (slot.isOpen) domains.open.add(slot);
  domains.grow();
  for (const slot of domains.open) slot.isOpen = true;
}
