// Works a term out by cases.
import { memoised } from '../../../util/memo.js';
import { all, any, hasDoubt, maybe, not, type SlotFormula, sizeOf } from './formula.js';
import { operate, truthOf } from './operators.js';
import { type Cause, ERROR, isWhole, type Slot, type Term, UNKNOWN } from './slot.js';
import {
  type BinaryTerm,
  compare,
  isCounted,
  isUnknown,
  listed,
  merged,
  oneOf,
  under,
  type ValueCase,
} from './value-cases.js';

const MAX_PAIRS = 2_000;
const MAX_FORMULA_SIZE = 1_500;

/** Neither holds where the test is an error. */
interface TestOutcome {
  readonly holds: SlotFormula;
  readonly fails: SlotFormula;
}

const MIRRORED: Partial<Record<BinaryTerm['operator'], BinaryTerm['operator']>> = {
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  '==': '==',
  '!=': '!=',
  '+': '+',
};

const comparisonsOf = memoised((_cases: readonly ValueCase[]) => new Map<string, readonly ValueCase[]>());

/** For one moment of play, since it remembers what it has worked out. */
export class Evaluator {
  readonly #known = new Map<Term, readonly ValueCase[]>();

  constructor(
    private readonly isStrict: boolean,
    private readonly read: (slot: Slot) => readonly ValueCase[],
    /** To blame for a condition that grows too large. */
    private readonly blame: () => Cause,
  ) {}

  /** The formula itself or, if it is too large to carry on with, a doubt. */
  bounded(formula: SlotFormula): SlotFormula {
    return sizeOf(formula) <= MAX_FORMULA_SIZE ? formula : maybe(this.blame());
  }

  /** The test of an `if`. Where it is an error, SugarCube runs no branch, and Harlowe runs this one and those after it. */
  branch(term: Term | undefined): TestOutcome & { readonly mayDoBoth: boolean } {
    if (!term) return { holds: true, fails: false, mayDoBoth: false };
    const { holds, fails } = this.test(term);
    const mayDoBoth = this.isStrict && this.#mayBeError(term);
    return mayDoBoth ? { holds: not(fails), fails: not(holds), mayDoBoth } : { holds, fails, mayDoBoth };
  }

  test(term: Term): TestOutcome {
    if (term.kind === 'not') {
      const { holds, fails } = this.test(term.of);
      return { holds: fails, fails: holds };
    }
    if (term.kind === 'binary' && (term.operator === 'and' || term.operator === 'or')) {
      const [left, right] = [this.test(term.left), this.test(term.right)];
      const [goesOn, stops] = term.operator === 'and' ? (['holds', 'fails'] as const) : (['fails', 'holds'] as const);
      // Without an error on the left, the right need not ask what the left was.
      const isSound = !this.#mayBeError(term.left);
      const whole = this.bounded(all([left[goesOn], right[goesOn]]));
      const cut = this.bounded(any([left[stops], all([isSound || left[goesOn], right[stops]])]));
      return term.operator === 'and' ? { holds: whole, fails: cut } : { holds: cut, fails: whole };
    }
    return this.#truthOf(this.value(term));
  }

  value(term: Term): readonly ValueCase[] {
    const known = this.#known.get(term);
    if (known) return known;
    const found = this.#cases(term);
    const cases = found.every(({ when }) => sizeOf(when) <= MAX_FORMULA_SIZE)
      ? found
      : [{ when: true, value: { cause: this.blame() } }];
    this.#known.set(term, cases);
    return cases;
  }

  #mayBeError(term: Term): boolean {
    if (term.kind === 'not') return this.#mayBeError(term.of);
    if (term.kind === 'binary' && (term.operator === 'and' || term.operator === 'or'))
      return this.#mayBeError(term.left) || this.#mayBeError(term.right);
    return this.value(term).some(({ value }) =>
      isCounted(value) ? this.isStrict : !isUnknown(value) && truthOf(value, this.isStrict) === ERROR,
    );
  }

  #truthOf(cases: readonly ValueCase[]): TestOutcome {
    const truths = cases.map(({ value }): SlotFormula | typeof ERROR => {
      if (isUnknown(value)) return maybe(value.cause);
      return isCounted(value) ? (this.isStrict ? ERROR : compare(value, '!=', 0)!) : truthOf(value, this.isStrict);
    });
    const where = (side: (truth: SlotFormula) => SlotFormula): SlotFormula =>
      any(truths.map((truth, at) => truth !== ERROR && all([cases[at]!.when, side(truth)])));
    return { holds: where((truth) => truth), fails: where(not) };
  }

  #cases(term: Term): readonly ValueCase[] {
    switch (term.kind) {
      case 'constant':
        return [{ when: true, value: term.value }];
      case 'unknown':
        return [{ when: true, value: { cause: term.cause } }];
      case 'slot':
        return this.read(term.slot);
      case 'either':
        return merged(
          oneOf(term.among.length, term.cause).flatMap((when, at) => under(when, this.value(term.among[at]!))),
        );
      case 'conditional':
        return this.#branch(
          term.test,
          () => this.value(term.ifTrue),
          () => this.value(term.ifFalse),
        );
      case 'not':
        return this.#branch(
          term,
          () => [{ when: true, value: true }],
          () => [{ when: true, value: false }],
        );
      case 'binary':
        return term.operator === 'and' || term.operator === 'or' ? this.#shortCircuit(term) : this.#binary(term);
    }
  }

  #branch(test: Term, ifTrue: () => readonly ValueCase[], ifFalse: () => readonly ValueCase[]): ValueCase[] {
    const { holds, fails } = this.test(test);
    const errors: ValueCase[] = this.#mayBeError(test) ? [{ when: not(any([holds, fails])), value: ERROR }] : [];
    return merged([
      ...(holds === false ? [] : under(holds, ifTrue())),
      ...(fails === false ? [] : under(fails, ifFalse())),
      ...errors,
    ]);
  }

  /** `$name or "you"` is one of its operands. */
  #shortCircuit({ operator, left, right }: BinaryTerm): ValueCase[] {
    const others = this.value(right);
    return merged(
      this.value(left).flatMap(({ when, value }) => {
        const { holds, fails } = this.#truthOf([{ when: true, value }]);
        if (holds === false && fails === false) return [{ when, value: ERROR }];
        const [stops, goesOn] = operator === 'or' ? [holds, fails] : [fails, holds];
        return [{ when: all([when, stops]), value }, ...under(all([when, goesOn]), others)];
      }),
    );
  }

  /** A variable of many values is often compared with the same constant many times. */
  #binary(term: BinaryTerm): readonly ValueCase[] {
    const [lefts, rights] = [this.value(term.left), this.value(term.right)];
    const { left, right, operator, isLoose } = term;
    if (left.kind !== 'slot' || right.kind !== 'constant' || typeof right.value === 'symbol')
      return this.#pairs(term, lefts, rights);
    const [known, key] = [comparisonsOf(lefts), `${operator} ${isLoose} ${typeof right.value} ${right.value}`];
    const cases = known.get(key) ?? this.#pairs(term, lefts, rights);
    // Each test has doubts of its own.
    if (cases.every(({ when, value }) => typeof value === 'boolean' && !hasDoubt(when))) known.set(key, cases);
    return cases;
  }

  #pairs(term: BinaryTerm, lefts: readonly ValueCase[], rights: readonly ValueCase[]): ValueCase[] {
    let pairsLeft = MAX_PAIRS;
    const pair = (left: ValueCase, right: ValueCase): ValueCase[] => {
      const when = pairsLeft-- > 0 && all([left.when, right.when]);
      if (when === false) return [];
      const result = this.#apply(term, left.value, right.value);
      if (result) return under(when, result);
      return isCounted(right.value)
        ? listed(right).flatMap((each) => pair(left, each))
        : listed(left).flatMap((each) => pair(each, right));
    };
    const cases =
      lefts.length * rights.length > MAX_PAIRS
        ? []
        : lefts.flatMap((left) => rights.flatMap((right) => pair(left, right)));
    return pairsLeft < 0 || cases.length === 0 ? [{ when: true, value: { cause: term.cause() } }] : merged(cases);
  }

  /** Undefined if a counted operand must first be listed. */
  #apply(term: BinaryTerm, left: ValueCase['value'], right: ValueCase['value']): ValueCase[] | undefined {
    const only = (value: ValueCase['value']): ValueCase[] => [{ when: true, value }];
    const operator = term.operator as Exclude<BinaryTerm['operator'], 'and' | 'or'>;
    if (left === ERROR || right === ERROR) return only(ERROR);
    if (isUnknown(left) || isUnknown(right)) return only(isUnknown(left) ? left : right);
    if (!isCounted(left)) {
      const mirrored = MIRRORED[operator];
      if (isCounted(right))
        return mirrored && typeof left !== 'string'
          ? this.#apply({ ...term, operator: mirrored }, right, left)
          : undefined;
      const value = operate(operator, left, right, term.isLoose, this.isStrict);
      return only(value === UNKNOWN ? { cause: term.cause() } : value);
    }
    if (isCounted(right)) return undefined;
    if (
      right === undefined ||
      Number.isNaN(right) ||
      (typeof right !== 'number' &&
        (this.isStrict || (!term.isLoose && operator.endsWith('=') && !/[<>]/.test(operator))))
    ) {
      // The result is the same for every number.
      const value = operate(operator, 1, right, term.isLoose, this.isStrict);
      return only(value === UNKNOWN ? { cause: term.cause() } : value);
    }
    if (typeof right !== 'number') return undefined;
    if (operator === '+' || operator === '-')
      return isWhole(right)
        ? only({ slot: left.slot, offset: left.offset + (operator === '+' ? right : -right) })
        : undefined;
    const holds = compare(left, operator, right);
    return holds === undefined
      ? undefined
      : [
          { when: holds, value: true },
          { when: not(holds), value: false },
        ];
  }
}
