// Slots as flags and counters. A slot that no way depends on gets none.
import type { Condition, Counter, MapEvent } from '../../../model/generated/map.js';
import { addTo } from '../../../util/groups.js';
import { unhandled } from '../../../util/unhandled.js';
import { type Coding, codingOf } from './coding.js';
import { all, atLeast, literalsIn, not, type SlotFormula, slotsTested } from './formula.js';
import { allOf, anyOf, Effects, flagIs, NEVER, opposite } from './map-logic.js';
import { COUNTED, isWhole, type Slot, type SlotValue } from './slot.js';
import type { SlotChange, Update, UpdateCase } from './updates.js';

/** Up to this many values get a flag each, and more are numbered in binary. */
const MAX_ONE_HOT = 16;
/** The same in a story with counters. Its search is guided by plans that keep every flag, and bits would spell any value. */
const MAX_ONE_HOT_WITH_COUNTERS = 64;
/** The planner takes a story only if it has no counter, so numbers become flags if all are this small and move one way. */
const MAX_UNARY_STEPS = 6;
/** Stops the later cases of an update from seeing what an earlier one did. */
const DONE = 'this change is made';

const firstCountOf = ({ range, initial }: Slot): number => (isWhole(initial) ? initial : range!.min);

export function needsCounter({ range, values }: Slot): boolean {
  if (!range) return false;
  const steps = range.max - range.min;
  return steps > 1 && (steps > MAX_UNARY_STEPS || values.size !== 1 || (range.saturatesUp && range.saturatesDown));
}

export class Encoding {
  readonly #codings = new Map<Slot, Coding>();
  readonly #counted = new Set<Slot>();
  readonly #hasCounters: boolean;

  /** `guards` are the conditions of all ways, and `updates` all that may change a slot. */
  constructor(guards: Iterable<SlotFormula>, updates: Iterable<Update>) {
    const changers = new Map<Slot, UpdateCase[]>();
    for (const update of updates)
      for (const each of update) for (const { slot } of each.changes) addTo(changers, slot, each);
    const tests = new Map<Slot, ReadonlySet<SlotValue>[]>();
    const formulas = new Set(guards);
    for (const formula of formulas) {
      for (const literal of literalsIn(formula)) {
        if (literal.kind === 'maybe') continue;
        const { slot } = literal;
        if (!tests.has(slot)) {
          tests.set(slot, []);
          for (const { when } of changers.get(slot) ?? []) formulas.add(when);
        }
        if (literal.kind === 'is') addTo(tests, slot, literal.values);
        else this.#counted.add(slot);
      }
    }
    this.#hasCounters = [...this.#counted].some(needsCounter);
    const maxOneHot = this.#hasCounters ? MAX_ONE_HOT_WITH_COUNTERS : MAX_ONE_HOT;
    for (const [slot, some] of tests) this.#codings.set(slot, codingOf(slot, some, maxOneHot));
  }

  get slots(): Slot[] {
    return [...this.#codings.keys()];
  }

  get counters(): [string, Counter][] {
    const slots = [...this.#counted].filter((slot) => this.#isCounter(slot));
    return slots.map((slot) => [slot.name, { min: slot.range!.min, max: slot.range!.max, start: firstCountOf(slot) }]);
  }

  namesOf(slot: Slot): { flags: string[]; counters: string[] } {
    const isCounter = this.#isCounter(slot);
    const rungs = isCounter ? [] : this.#boundsOf(slot).map((bound) => this.#rung(slot, bound).flag);
    return { flags: [...(this.#codings.get(slot)?.flags ?? []), ...rungs], counters: isCounter ? [slot.name] : [] };
  }

  /** The formula has no doubts. */
  conditionOf(formula: SlotFormula): Condition {
    if (typeof formula === 'boolean') return formula ? {} : NEVER;
    switch (formula.kind) {
      case 'all':
      case 'any':
        return (formula.kind === 'all' ? allOf : anyOf)(formula.parts.map((part) => this.conditionOf(part)));
      case 'is': {
        const condition = this.#membership(formula.slot, formula.values);
        return formula.isNegated ? opposite(condition) : condition;
      }
      case 'atLeast': {
        const { slot, bound, isNegated } = formula;
        if (this.#isCounter(slot))
          return { counters: { [slot.name]: isNegated ? { atMost: bound - 1 } : { atLeast: bound } } };
        const { flag, isRising } = this.#rung(slot, bound);
        return flagIs(flag, isRising !== isNegated);
      }
      case 'maybe':
        throw new Error('A doubt was left unsettled.');
      default:
        return unhandled(formula);
    }
  }

  eventsOf(updates: readonly Update[]): MapEvent[] {
    const events: MapEvent[] = [];
    // Changes without a condition share an event, up to one that adds, since an event adds last.
    let plain = new Effects();
    const flush = (): void => {
      if (!plain.isEmpty) events.push(plain.toEvent(undefined));
      plain = new Effects();
    };
    for (const update of updates) {
      const cases = update
        .flatMap((each) => this.#withoutUnaryAdding(each))
        .filter(({ changes }) => !this.#effectsOf(changes).isEmpty);
      if (cases.length === 1 && cases[0]!.when === true) {
        if (plain.add.size > 0) flush();
        this.#effectsOf(cases[0]!.changes, plain);
        continue;
      }
      const changed = new Set(cases.flatMap(({ changes }) => changes.map(({ slot }) => slot)));
      const isChained =
        update.length > 1 && cases.slice(1).some(({ when }) => slotsTested(when).some((slot) => changed.has(slot)));
      if (isChained) plain.flags.set(DONE, false);
      if (cases.length > 0) flush();
      for (const [at, { when, changes }] of cases.entries()) {
        const effects = this.#effectsOf(changes);
        if (isChained && at < cases.length - 1) effects.flags.set(DONE, true);
        events.push(effects.toEvent(allOf([this.conditionOf(when), isChained && at > 0 ? flagIs(DONE, false) : {}])));
      }
      if (isChained) plain.flags.set(DONE, false);
    }
    flush();
    return events;
  }

  #isCounter(slot: Slot): boolean {
    return this.#hasCounters && this.#counted.has(slot) && slot.range!.max - slot.range!.min > 1;
  }

  #boundsOf(slot: Slot): number[] {
    const { min, max } = this.#counted.has(slot) ? slot.range! : { min: 0, max: 0 };
    return Array.from({ length: max - min }, (_, step) => min + step + 1);
  }

  /** The flag that tells a bound from the number below it. Like every flag, it starts clear. */
  #rung(slot: Slot, bound: number): { flag: string; isRising: boolean } {
    const isRising = bound > firstCountOf(slot);
    return { flag: `${slot.name} ${isRising ? '>=' : '<'} ${bound}`, isRising };
  }

  #membership(slot: Slot, values: ReadonlySet<SlotValue>): Condition {
    const { classes, count, isOneHot, flags } = this.#codings.get(slot)!;
    const within = new Set([...values].map((value) => classes.get(value)!));
    const isInverted = isOneHot ? within.has(0) : within.size > count / 2;
    const listed = isInverted
      ? Array.from({ length: count }, (_, number) => number).filter((number) => !within.has(number))
      : [...within];
    const condition = anyOf(
      listed.map((number) =>
        isOneHot
          ? flagIs(flags[number - 1]!, true)
          : allOf(flags.map((flag, bit) => flagIs(flag, ((number >> bit) & 1) === 1))),
      ),
    );
    return isInverted ? opposite(condition) : condition;
  }

  /** To add to a number that is kept in flags is to set it. The farthest result comes first, and later ones change nothing. */
  #withoutUnaryAdding(given: UpdateCase): UpdateCase[] {
    const [change] = given.changes;
    if (!change || !('add' in change) || this.#isCounter(change.slot)) return [given];
    const { slot, add } = change;
    const results = add > 0 ? this.#boundsOf(slot).reverse() : this.#boundsOf(slot).map((bound) => bound - 1);
    const cases = results.map(
      (value): UpdateCase => ({
        when: all([given.when, add > 0 ? atLeast(slot, value - add) : not(atLeast(slot, value - add + 1))]),
        changes: [{ slot, value, from: add > 0 ? 'below' : 'above' }],
      }),
    );
    return cases.slice(0, Math.max(cases.length - Math.abs(add) + 1, 1)).filter(({ when }) => when !== false);
  }

  #effectsOf(changes: readonly SlotChange[], effects = new Effects()): Effects {
    for (const change of changes) {
      const { slot } = change;
      const coding = this.#codings.get(slot);
      if (!coding) continue;
      if ('add' in change) {
        effects.add.set(slot.name, change.add);
        continue;
      }
      const { value, from } = change;
      const isCount = slot.range !== undefined && isWhole(value);
      const number = coding.classes.get(isCount ? COUNTED : value)!;
      for (const [at, flag] of from ? [] : coding.flags.entries())
        effects.flags.set(flag, coding.isOneHot ? at === number - 1 : ((number >> at) & 1) === 1);
      if (!this.#counted.has(slot)) continue;
      const count = isCount ? value : firstCountOf(slot);
      if (this.#isCounter(slot)) effects.assign.set(slot.name, count);
      else {
        // Only the flags that can change are named, so that one which is never cleared is plain to see.
        for (const bound of this.#boundsOf(slot).filter((each) => !from || each <= count === (from === 'below'))) {
          const { flag, isRising } = this.#rung(slot, bound);
          effects.flags.set(flag, count >= bound === isRising);
        }
      }
    }
    return effects;
  }
}
