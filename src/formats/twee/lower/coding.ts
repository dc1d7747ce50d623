// The flags that stand for one slot's values. Values that no test tells apart share them.
import { getOrInsert } from '../../../util/memo.js';
import { COUNTED, isWhole, type Slot, type SlotValue } from './slot.js';

export interface Coding {
  /** By value, the number of its class. That of the first value is 0, which has no flag set. */
  readonly classes: ReadonlyMap<SlotValue, number>;
  readonly count: number;
  readonly isOneHot: boolean;
  readonly flags: readonly string[];
}

function spell(value: SlotValue): string {
  return typeof value === 'symbol'
    ? value.description!
    : typeof value === 'string'
      ? JSON.stringify(value)
      : String(value);
}

const firstValueOf = ({ range, initial }: Slot): SlotValue => (range && isWhole(initial) ? COUNTED : initial);

/** Partition refinement. */
export function codingOf(slot: Slot, tests: readonly ReadonlySet<SlotValue>[], maxOneHot: number): Coding {
  const signatures = new Map<SlotValue, number>([[firstValueOf(slot), 0]]);
  for (const value of slot.values) signatures.set(value, 0);
  let next = 1;
  for (const test of tests) {
    const split = new Map<number, number>();
    for (const value of test) {
      const old = signatures.get(value)!;
      signatures.set(
        value,
        getOrInsert(split, old, () => next++),
      );
    }
  }
  const numbers = new Map<number, number>();
  const classes = new Map<SlotValue, number>();
  const names: string[] = [];
  for (const [value, signature] of signatures) {
    if (!numbers.has(signature)) {
      numbers.set(signature, names.length);
      names.push(value === true ? slot.name : `${slot.name} is ${spell(value)}`);
    }
    classes.set(value, numbers.get(signature)!);
  }
  const count = numbers.size;
  const isOneHot = count <= maxOneHot;
  const flags = isOneHot
    ? names.slice(1)
    : Array.from({ length: Math.ceil(Math.log2(count)) }, (_, bit) => `${slot.name} bit ${bit}`);
  return { classes, count, isOneHot, flags };
}
