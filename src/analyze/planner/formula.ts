// Propositional formulas in negation normal form, and sets of facts as bit sets.
/** The facts that hold, as bits: fact n is bit n. */
export type Facts = bigint;

/** Fact n holds (2n), or does not (2n + 1). */
export type Literal = number;

interface Junction {
  readonly kind: 'all' | 'any';
  readonly parts: readonly Formula[];
  /** The part that settled it last time. Trying that first keeps a long list from being read again and again. */
  hint: number;
}

/** A cardinality constraint. It needs more than one of its parts, and fewer than all. */
interface Threshold {
  readonly kind: 'atLeast';
  readonly count: number;
  readonly parts: readonly Formula[];
}

/** A condition with every `not` pushed down to the facts. */
export type Formula = boolean | Literal | Junction | Threshold;

export const is = (fact: number): Literal => 2 * fact;
export const isNot = (fact: number): Literal => 2 * fact + 1;
export const factOf = (literal: Literal): number => literal >> 1;
export const isNegative = (literal: Literal): boolean => (literal & 1) === 1;
export const opposite = (literal: Literal): Literal => literal ^ 1;

export const bit = (fact: number): Facts => 1n << BigInt(fact);
export const has = (facts: Facts, fact: number): boolean => ((facts >> BigInt(fact)) & 1n) === 1n;
export const includes = (facts: Facts, others: Facts): boolean => (facts & others) === others;

/** Reading a bit of a bigint copies it, so many readings of one state go through its digits. */
export function readerOf(facts: Facts): (fact: number) => boolean {
  const digits = facts.toString(2);
  return (fact) => fact < digits.length && digits[digits.length - 1 - fact] === '1';
}

/** Setting a bit of a bigint copies it too, so a longer list than this is written out as digits. */
const MAX_BITS_SET_SINGLY = 64;

export function bitsOf(facts: Iterable<number>): Facts {
  const list = Array.isArray(facts) ? (facts as number[]) : [...facts];
  if (list.length <= MAX_BITS_SET_SINGLY) return list.reduce((bits, fact) => bits | bit(fact), 0n);
  const digits = new Uint8Array(1 + (list.reduce((a, b) => Math.max(a, b)) >> 2));
  for (const fact of list) digits[fact >> 2]! |= 1 << (fact & 3);
  return BigInt(`0x${Array.from(digits.reverse(), (digit) => digit.toString(16)).join('')}`);
}

export function listFacts(facts: Facts): number[] {
  const digits = facts.toString(16);
  const list: number[] = [];
  // Trailing zeros are most of a large set with few members.
  const lowest = (facts & -facts).toString(16).length - 1;
  for (let place = lowest; place < digits.length; place++) {
    const digit = Number.parseInt(digits[digits.length - 1 - place]!, 16);
    for (let at = 0; digit >> at > 0; at++) if ((digit >> at) & 1) list.push(4 * place + at);
  }
  return list;
}

function join(kind: Junction['kind'], given: readonly Formula[]): Formula {
  const neutral = kind === 'all';
  const parts = new Set<Formula>();
  for (const part of given) {
    if (part === !neutral) return part;
    if (typeof part === 'object' && part.kind === kind) for (const inner of part.parts) parts.add(inner);
    else if (part !== neutral) parts.add(part);
  }
  return parts.size > 1 ? { kind, parts: [...parts], hint: 0 } : ([...parts][0] ?? neutral);
}

export const all = (parts: readonly Formula[]): Formula => join('all', parts);
export const any = (parts: readonly Formula[]): Formula => join('any', parts);

export function atLeast(count: number, given: readonly Formula[]): Formula {
  const parts = given.filter((part) => typeof part !== 'boolean');
  const left = count - given.filter((part) => part === true).length;
  if (left <= 0 || left > parts.length) return left <= 0;
  return left === 1 ? any(parts) : left === parts.length ? all(parts) : { kind: 'atLeast', count: left, parts };
}

/** The formula with each literal replaced. */
export function substitute(formula: Formula, replace: (literal: Literal) => Formula): Formula {
  if (typeof formula !== 'object') return typeof formula === 'boolean' ? formula : replace(formula);
  const parts = formula.parts.map((part) => substitute(part, replace));
  if (parts.every((part, at) => part === formula.parts[at])) return formula;
  return formula.kind === 'atLeast' ? atLeast(formula.count, parts) : join(formula.kind, parts);
}

export function not(formula: Formula): Formula {
  if (typeof formula === 'boolean') return !formula;
  if (typeof formula === 'number') return opposite(formula);
  if (formula.kind === 'atLeast') return atLeast(formula.parts.length - formula.count + 1, formula.parts.map(not));
  return join(formula.kind === 'all' ? 'any' : 'all', formula.parts.map(not));
}

/** The formula with the facts that `known` has a value for replaced by it. */
export function assume(formula: Formula, known: (fact: number) => boolean | undefined): Formula {
  return substitute(formula, (literal) => {
    const value = known(factOf(literal));
    return value === undefined ? literal : value !== isNegative(literal);
  });
}

/** Whether the formula holds, given which literals do. A fact and its opposite may both be accepted. */
export function isMet(formula: Formula, accepts: (literal: Literal) => boolean): boolean {
  if (typeof formula === 'boolean') return formula;
  if (typeof formula === 'number') return accepts(formula);
  if (formula.kind === 'atLeast') return formula.parts.filter((part) => isMet(part, accepts)).length >= formula.count;
  const { parts, hint } = formula;
  const settling = formula.kind === 'any';
  for (let offset = 0; offset < parts.length; offset++) {
    const at = (hint + offset) % parts.length;
    if (isMet(parts[at]!, accepts) !== settling) continue;
    formula.hint = at;
    return settling;
  }
  return !settling;
}

export function holdsIn(formula: Formula, facts: Facts): boolean {
  if (typeof formula === 'boolean') return formula;
  return isMet(formula, (literal) => has(facts, factOf(literal)) !== isNegative(literal));
}

export function literalsOf(formula: Formula): Literal[] {
  if (typeof formula === 'boolean') return [];
  return typeof formula === 'number' ? [formula] : formula.parts.flatMap(literalsOf);
}

/** The parts that must all hold. */
export function conjunctsOf(formula: Formula): readonly Formula[] {
  return typeof formula === 'object' && formula.kind === 'all' ? formula.parts : [formula];
}

/** Literals that are enough to meet the formula, choosing among alternatives those whose dearest is cheapest. */
export function cheapestSupport(formula: Formula, costOf: (literal: Literal) => number): Literal[] {
  if (typeof formula !== 'object') return literalsOf(formula);
  const choices = formula.parts.map((part) => cheapestSupport(part, costOf));
  if (formula.kind === 'all') return choices.flat();
  const costs = choices.map((literals) => literals.reduce((most, literal) => Math.max(most, costOf(literal)), -1));
  if (formula.kind === 'atLeast') {
    const cheapestFirst = [...choices.keys()].sort(
      (a, b) => Number(costs[a]! > costs[b]!) - Number(costs[a]! < costs[b]!),
    );
    return cheapestFirst.slice(0, formula.count).flatMap((at) => choices[at]!);
  }
  return choices[costs.reduce((best, cost, at) => (cost < costs[best]! ? at : best), 0)]!;
}
