// Conditions on slots, in negation normal form. A `maybe` is the outcome of something opaque.
import { addTo } from '../../../util/groups.js';
import type { Cause, Slot, SlotValue } from './slot.js';

/** One outcome that is not known. Formulas that share it are settled together. */
export interface Doubt {
  readonly cause: Cause;
}

type Literal = { readonly isNegated: boolean } & (
  | { readonly kind: 'is'; readonly slot: Slot; readonly values: ReadonlySet<SlotValue> }
  | { readonly kind: 'atLeast'; readonly slot: Slot; readonly bound: number }
  | { readonly kind: 'maybe'; readonly doubt: Doubt }
);
type Membership = Extract<Literal, { kind: 'is' }>;

interface Junction {
  readonly kind: 'all' | 'any';
  readonly parts: readonly SlotFormula[];
  readonly size: number;
  readonly hasDoubt: boolean;
}

export type SlotFormula = boolean | Literal | Junction;

/** Past this size, doubts are settled one occurrence at a time, which is sound but misses that they are the same. */
const MAX_SPLIT_SIZE = 300;
const MAX_SPLITS = 24;
/** Of the tests that a formula is simplified by. */
const MAX_KNOWN = 32;

export const sizeOf = (formula: SlotFormula): number =>
  typeof formula === 'object' && 'size' in formula ? formula.size : 1;

export const hasDoubt = (formula: SlotFormula): boolean =>
  typeof formula === 'object' && ('hasDoubt' in formula ? formula.hasDoubt : formula.kind === 'maybe');

export function is(slot: Slot, among: Iterable<SlotValue>, isNegated = false): SlotFormula {
  const values = new Set([...among].filter((value) => slot.values.has(value)));
  if (values.size === 0 || values.size === slot.values.size) return (values.size === 0) === isNegated;
  return { kind: 'is', slot, values, isNegated };
}

export function atLeast(slot: Slot, bound: number): SlotFormula {
  const { min, max } = slot.range!;
  return bound <= min || (bound <= max && { kind: 'atLeast', slot, bound, isNegated: false });
}

export const maybe = (cause: Cause): SlotFormula => ({ kind: 'maybe', doubt: { cause }, isNegated: false });

export function not(formula: SlotFormula): SlotFormula {
  if (typeof formula === 'boolean') return !formula;
  if (!('parts' in formula)) return { ...formula, isNegated: !formula.isNegated };
  return { ...formula, kind: formula.kind === 'all' ? 'any' : 'all', parts: formula.parts.map(not) };
}

/** All of several tests of one slot, or with `isAny` any of them, as one. */
function joinMemberships(tests: readonly Membership[], isAny: boolean): SlotFormula {
  if (tests.length === 1) return tests[0]!;
  const [within, ...others] = tests.filter(({ isNegated }) => isNegated === isAny);
  const outside = new Set(tests.flatMap(({ isNegated, values }) => (isNegated === isAny ? [] : [...values])));
  if (!within) return is(tests[0]!.slot, outside, !isAny);
  const kept = [...within.values].filter(
    (value) => !outside.has(value) && others.every(({ values }) => values.has(value)),
  );
  return is(within.slot, kept, isAny);
}

/** The tightest bound from each side, or with `isAny` the loosest. */
function joinBounds(tests: readonly Extract<Literal, { kind: 'atLeast' }>[], isAny: boolean): SlotFormula[] {
  const sorted = tests.toSorted((a, b) => a.bound - b.bound);
  const lower = sorted.findLast(({ isNegated }) => isNegated === isAny);
  const upper = sorted.find(({ isNegated }) => isNegated !== isAny);
  if (lower && upper && lower.bound >= upper.bound) return [isAny];
  return [lower ?? [], upper ?? []].flat();
}

function join(kind: Junction['kind'], given: readonly SlotFormula[]): SlotFormula {
  const isAny = kind === 'any';
  if (given.includes(isAny)) return isAny;
  const open = given.filter((part) => typeof part === 'object');
  if (open.length <= 1) return open[0] ?? !isAny;

  const memberships = new Map<Slot, Membership[]>();
  const bounds = new Map<Slot, Extract<Literal, { kind: 'atLeast' }>[]>();
  const doubts = new Map<Doubt, boolean>();
  const others = new Set<SlotFormula>();
  for (const part of open.flatMap((each) => (each.kind === kind ? (each.parts as typeof open) : [each]))) {
    if (part.kind === 'is') addTo(memberships, part.slot, part);
    else if (part.kind === 'atLeast') addTo(bounds, part.slot, part);
    else if (part.kind !== 'maybe') others.add(part);
    else if (doubts.get(part.doubt) === !part.isNegated) return isAny;
    else if (!doubts.has(part.doubt)) {
      doubts.set(part.doubt, part.isNegated);
      others.add(part);
    }
  }
  const parts = [
    ...[...memberships.values()].map((tests) => joinMemberships(tests, isAny)),
    ...[...bounds.values()].flatMap((tests) => joinBounds(tests, isAny)),
    ...others,
  ].filter((part) => part !== !isAny);
  if (parts.includes(isAny)) return isAny;
  if (parts.length <= 1) return parts[0] ?? !isAny;
  const size = parts.reduce<number>((sum, part) => sum + sizeOf(part), 1);
  return { kind, parts, size, hasDoubt: parts.some(hasDoubt) };
}

export const all = (parts: readonly SlotFormula[]): SlotFormula => join('all', parts);
export const any = (parts: readonly SlotFormula[]): SlotFormula => join('any', parts);

export function literalsIn(formula: SlotFormula, found: Literal[] = []): Literal[] {
  if (typeof formula === 'boolean') return found;
  if (!('parts' in formula)) found.push(formula);
  else for (const part of formula.parts) literalsIn(part, found);
  return found;
}

export const slotsTested = (formula: SlotFormula): Slot[] =>
  literalsIn(formula).flatMap((literal) => (literal.kind === 'maybe' ? [] : literal.slot));

/** Replaces each largest part that has no doubt in it. */
export function mapCertain(formula: SlotFormula, replace: (part: SlotFormula) => SlotFormula): SlotFormula {
  if (typeof formula === 'boolean' || formula.kind === 'maybe') return formula;
  if (!('parts' in formula) || !formula.hasDoubt) return replace(formula);
  const certain = join(
    formula.kind,
    formula.parts.filter((part) => !hasDoubt(part)),
  );
  return join(
    formula.kind,
    [certain, ...formula.parts.filter(hasDoubt)].map((part) => mapCertain(part, replace)),
  );
}

/** Without the tests that those around them settle, as the later branches of a `switch` have many of. */
export function simplified(formula: SlotFormula, known: readonly Literal[] = []): SlotFormula {
  if (typeof formula === 'boolean' || formula.kind === 'maybe') return formula;
  if (!('parts' in formula)) {
    const about = known.filter((each) => each.kind === formula.kind && each.slot === formula.slot);
    if (about.length === 0) return formula;
    return all([...about, formula]) === false ? false : all([...about, not(formula)]) === false || formula;
  }
  const isJunction = (part: SlotFormula): boolean => typeof part === 'object' && 'parts' in part;
  const literals = formula.parts.filter((part) => !isJunction(part)) as Literal[];
  if (known.length + literals.length > MAX_KNOWN) return formula;
  const inner = [...known, ...(formula.kind === 'all' ? literals : (literals.map(not) as Literal[]))];
  return join(
    formula.kind,
    formula.parts.map((part) => simplified(part, isJunction(part) ? inner : known)),
  );
}

/** In one state, where only its doubts are left. */
export function given(
  formula: SlotFormula,
  holds: (literal: Exclude<Literal, { kind: 'maybe' }>) => boolean,
): SlotFormula {
  if (typeof formula === 'boolean' || formula.kind === 'maybe') return formula;
  if (!('parts' in formula)) return holds(formula) !== formula.isNegated;
  const isAny = formula.kind === 'any';
  const open: SlotFormula[] = [];
  for (const part of formula.parts) {
    const value = given(part, holds);
    if (value === isAny) return isAny;
    if (value !== !isAny) open.push(value);
  }
  return open.length > 1 ? join(formula.kind, open) : (open[0] ?? !isAny);
}

function mapDoubts(
  formula: SlotFormula,
  replace: (literal: Extract<Literal, { kind: 'maybe' }>) => SlotFormula,
): SlotFormula {
  if (typeof formula === 'boolean' || !hasDoubt(formula)) return formula;
  if (!('parts' in formula)) return formula.kind === 'maybe' ? replace(formula) : formula;
  const parts: SlotFormula[] = [];
  for (const part of formula.parts) {
    const mapped = mapDoubts(part, replace);
    if (mapped === (formula.kind === 'any')) return mapped;
    parts.push(mapped);
  }
  return parts.every((part, at) => part === formula.parts[at]) ? formula : join(formula.kind, parts);
}

/** Where it holds however the doubts that are against the player turn out, and for some outcome of the others. */
export function settle(whole: SlotFormula, isAgainst: (doubt: Doubt) => boolean): SlotFormula {
  let formula = whole;
  for (let splits = 0; splits < MAX_SPLITS && hasDoubt(formula) && sizeOf(formula) <= MAX_SPLIT_SIZE; splits++) {
    const doubts = literalsIn(formula).filter((literal) => literal.kind === 'maybe');
    const negated = new Set(doubts.flatMap(({ doubt, isNegated }) => (isNegated ? [doubt] : [])));
    const both = doubts.find(({ doubt, isNegated }) => !isNegated && negated.has(doubt))?.doubt;
    if (!both) break;
    const outcomes = [true, false].map((outcome) =>
      mapDoubts(formula, (literal) => (literal.doubt === both ? outcome !== literal.isNegated : literal)),
    );
    formula = isAgainst(both) ? all(outcomes) : any(outcomes);
  }
  return mapDoubts(formula, ({ doubt }) => !isAgainst(doubt));
}

export const surely = (formula: SlotFormula): SlotFormula => settle(formula, () => true);
export const possibly = (formula: SlotFormula): SlotFormula => settle(formula, () => false);

export const causesIn = (formula: SlotFormula): Cause[] =>
  hasDoubt(formula)
    ? literalsIn(formula).flatMap((literal) => (literal.kind === 'maybe' ? [literal.doubt.cause] : []))
    : [];
