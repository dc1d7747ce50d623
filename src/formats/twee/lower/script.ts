// Turns steps into updates, in their order. A test is kept in a flag only if it is used after what it read has changed.
import type { Span } from '../../../model/finding.js';
import { memoised } from '../../../util/memo.js';
import { Evaluator } from './evaluate.js';
import {
  all,
  any,
  hasDoubt,
  is,
  mapCertain,
  maybe,
  not,
  type SlotFormula,
  simplified,
  sizeOf,
  slotsTested,
} from './formula.js';
import type { StoryParts } from './parts.js';
import { COUNTED, ERROR, Slot, type StoryValue, UNKNOWN, type Write } from './slot.js';
import type { PageStep, StepOf } from './steps.js';
import { type SlotChange, type UnknownListener, type Update, updateOf } from './updates.js';
import { isCounted, isUnknown, oneOf, type ValueCase } from './value-cases.js';

/** An unknown slot with at most this many values is known to hold one of them. */
const MAX_SPREAD = 12;
const MAX_PATH_SIZE = 3_000;

/** A test that was passed on the way to a step. */
export interface PathGuard {
  readonly parent: PathGuard | undefined;
  readonly formula: SlotFormula;
  readonly span: Span;
  readonly time: number;
  /** The updates at the moment of the test. */
  readonly updates: Update[];
  kept?: SlotFormula;
}

/** Flags that last for one visit. Unless `areOwn`, all pages draw on the same ones. */
export class ScratchFlags {
  readonly #slots = new Map<string, Slot>();

  constructor(private readonly areOwn: boolean) {}

  at(page: string, index: number): Slot {
    const name = `on ${this.areOwn ? `the page ${JSON.stringify(page)}` : 'this page'} ${index + 1}`;
    if (!this.#slots.has(name)) {
      const slot = new Slot(name, undefined, false);
      slot.values.add(false).add(true);
      slot.isScratch = true;
      this.#slots.set(name, slot);
    }
    return this.#slots.get(name)!;
  }
}

export interface PageSetting {
  readonly isStrict: boolean;
  readonly parts: StoryParts;
  readonly scratch: ScratchFlags;
  readonly onUnknown: UnknownListener;
}

export const setting = (slot: Slot, value: boolean, when: SlotFormula = true): Update =>
  when === false ? [] : [{ when, changes: [{ slot, value }] }];

/** What the scripts of one page share. */
export class PageVisit {
  time = 0;
  readonly flags: Slot[] = [];
  readonly slotsRead = new Set<Slot>();
  readonly lastWrites = new Map<Slot, number>();

  constructor(
    readonly surroundings: PageSetting,
    private readonly page: string,
  ) {}

  newFlag(): Slot {
    const slot = this.surroundings.scratch.at(this.page, this.flags.length);
    this.flags.push(slot);
    return slot;
  }

  /** Whether the guards were passed, in terms of the state now or, with `isLasting`, at any time during the visit. */
  passed(last: PathGuard | undefined, isLasting = false): SlotFormula {
    const parts: SlotFormula[] = [];
    for (let guard = last; guard; guard = guard.parent) {
      const { formula, time, updates } = guard;
      if (
        guard.kept === undefined &&
        (isLasting || slotsTested(formula).some((slot) => (this.lastWrites.get(slot) ?? 0) > time))
      ) {
        guard.kept = mapCertain(formula, (test) => {
          const flag = this.newFlag();
          updates.push(setting(flag, false), setting(flag, true, test));
          return is(flag, [true]);
        });
      }
      parts.push(guard.kept ?? formula);
    }
    return last ? this.bounded(all(parts.reverse()), last.span) : true;
  }

  bounded(formula: SlotFormula, span: Span): SlotFormula {
    return sizeOf(formula) <= MAX_PATH_SIZE ? formula : maybe(this.surroundings.parts.at(span, 'expression'));
  }
}

/** Told of each step that is neither an assignment nor an `if`. */
export type StepListener = (
  step: Exclude<PageStep, { kind: 'assign' | 'if' }>,
  guard: PathGuard | undefined,
  script: UpdateScript,
) => void;

/** For a slot that is never unknown. Its other values are settled before any page runs. */
const certainCasesOf = memoised((slot: Slot): ValueCase[] =>
  [...slot.values].flatMap((value) =>
    value === UNKNOWN ? [] : { when: is(slot, [value]), value: value === COUNTED ? { slot, offset: 0 } : value },
  ),
);

/** What runs in one go: on entering a passage, or on a click. */
export class UpdateScript {
  readonly #chunks: Update[][] = [[]];
  readonly #reads = new Map<Slot, ValueCase[]>();
  /** The jumps that have stopped it. */
  readonly #halts: (PathGuard | undefined)[] = [];
  /** The last update, while constants assigned under the same guard can join it. */
  #last: { readonly guard: PathGuard | undefined; readonly changes: SlotChange[] } | undefined;

  constructor(
    private readonly visit: PageVisit,
    private constants = new Map<Slot, StoryValue>(),
  ) {}

  get updates(): Update[] {
    return this.#chunks.flat().filter((update) => update.length > 0);
  }

  /** A list to which updates for this moment can be added later. */
  mark(): Update[] {
    const updates: Update[] = [];
    this.#chunks.push(updates, []);
    this.#last = undefined;
    return updates;
  }

  guard(parent: PathGuard | undefined, formula: SlotFormula, span: Span, updates = this.mark()): PathGuard | undefined {
    return formula === true ? parent : { parent, formula, span, time: this.visit.time, updates };
  }

  halt(guard: PathGuard | undefined): void {
    this.#halts.push(guard);
    this.#last = undefined;
  }

  /** Where a step under this guard runs. */
  pathOf(guard: PathGuard | undefined, span: Span): SlotFormula {
    const { visit } = this;
    return visit.bounded(all([visit.passed(guard), not(any(this.#halts.map((halt) => visit.passed(halt))))]), span);
  }

  evaluator(span: Span): Evaluator {
    const { isStrict, parts } = this.visit.surroundings;
    return new Evaluator(
      isStrict,
      (slot) => this.#read(slot),
      () => parts.at(span, 'expression'),
    );
  }

  run(steps: readonly PageStep[], guard: PathGuard | undefined, listen: StepListener): void {
    for (const step of steps) {
      if (!step.isNeeded) continue;
      if (step.kind === 'assign') this.write(step.writes ?? [], guard, step.span);
      else if (step.kind === 'if') this.#choose(step, guard, listen);
      else listen(step, guard, this);
    }
  }

  write(writes: readonly Write[], guard: PathGuard | undefined, span: Span): void {
    const { visit } = this;
    const { parts, onUnknown } = visit.surroundings;
    for (const { slot, term } of writes) {
      visit.slotsRead.add(slot);
      const cases = this.evaluator(span).value(term);
      const { value } = cases[0]!;
      const isConstant =
        cases.length === 1 && !isUnknown(value) && !isCounted(value) && (value !== ERROR || slot.holdsErrors);
      const last =
        isConstant && !slot.range && slot.values.has(value) && this.#last?.guard === guard ? this.#last : undefined;
      if (last) last.changes.push({ slot, value: value as StoryValue });
      else {
        const path = this.pathOf(guard, span);
        if (path === false) continue;
        const blame = () => parts.at(span, 'expression', `the value of ${slot.variable ?? 'the history'}`);
        const update = updateOf(slot, cases, path, blame, onUnknown);
        const changes = isConstant && !hasDoubt(path) && update.length === 1 ? [...update[0]!.changes] : undefined;
        this.#chunks.at(-1)!.push(changes ? [{ when: path, changes }] : update);
        this.#last = changes && { guard, changes };
      }
      visit.lastWrites.set(slot, ++visit.time);
      this.#reads.delete(slot);
      if (isConstant) this.constants.set(slot, value);
      else this.constants.delete(slot);
    }
  }

  #read(slot: Slot): ValueCase[] {
    if (this.constants.has(slot)) return [{ when: true, value: this.constants.get(slot) }];
    const known = this.#reads.get(slot);
    if (known) return known;
    this.visit.slotsRead.add(slot);
    if (!slot.values.has(UNKNOWN)) return certainCasesOf(slot);
    const values = [...slot.values].filter((value) => value !== UNKNOWN);
    const isLost = is(slot, [UNKNOWN]);
    const isSpread =
      isLost !== false && !slot.isOpen && !slot.range && values.length > 0 && values.length <= MAX_SPREAD;
    const guesses = isSpread ? oneOf(values.length, slot) : [];
    const cases = values.map(
      (value, at): ValueCase => ({
        when: any([is(slot, [value]), isSpread && all([isLost, guesses[at]!])]),
        value: value === COUNTED ? { slot, offset: 0 } : value,
      }),
    );
    if (isLost !== false && !isSpread) cases.push({ when: isLost, value: { cause: slot } });
    this.#reads.set(slot, cases);
    return cases;
  }

  #choose({ branches, span }: StepOf<'if'>, parent: PathGuard | undefined, listen: StepListener): void {
    const [evaluator, updates, before] = [this.evaluator(span), this.mark(), this.constants];
    let rest: SlotFormula = true;
    const guarded = branches
      .filter(({ isNeeded }) => isNeeded)
      .map(({ term, steps, span }) => {
        const { holds, fails, mayDoBoth } = evaluator.branch(term);
        const formula = simplified(all([rest, holds]));
        rest = evaluator.bounded(all([rest, fails]));
        return { steps, formula, mayDoBoth, guard: this.guard(parent, formula, span, updates) };
      });
    const afterwards = guarded.some(({ formula }) => formula === true) ? [] : [before];
    let known = before;
    for (const { steps, formula, mayDoBoth, guard } of guarded) {
      this.constants = new Map(known);
      this.run(steps, guard, listen);
      if (formula !== false) afterwards.push(this.constants);
      if (mayDoBoth) known = commonTo([known, this.constants]);
    }
    this.constants = commonTo(afterwards);
  }
}

function commonTo([first, ...others]: readonly ReadonlyMap<Slot, StoryValue>[]): Map<Slot, StoryValue> {
  return new Map(
    [...first!].filter(([slot, value]) => others.every((each) => each.has(slot) && each.get(slot) === value)),
  );
}
