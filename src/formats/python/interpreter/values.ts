// What the tracer knows of a value. Those that are plain data are also `Value`s, which the recogniser reads.
import type { Span } from '../../../model/finding.js';
import type { Of } from '../syntax/ast.js';
import { ALL, both, counting, either, type Holdings, NONE } from './inventory-domain.js';
import type { Moment, Stretch } from './moment.js';

const MAX_OPTIONS = 8;

export interface Constant {
  readonly kind: 'scalar';
  readonly at: Span;
  readonly value: string | number | boolean | null;
  /** Of a number that is too long for `value` to hold. */
  readonly digits?: string | undefined;
  /** It stands for the player's room, before or after a move. */
  readonly isHere?: boolean;
}

export interface Sequence {
  readonly kind: 'list';
  readonly at: Span;
  readonly items: Known[];
  readonly born: Moment;
}

export interface MappingMember {
  readonly key: string;
  readonly keyAt: Span;
  readonly value: Known;
  readonly isNumbered?: boolean;
}

/** A dictionary, or an object with its attributes. */
export interface Mapping {
  readonly kind: 'table';
  readonly at: Span;
  readonly fields: Map<string, MappingMember>;
  readonly born: Moment;
  readonly instanceOf?: Class | undefined;
  /** Keys that the literal has twice: the member that was lost, and the one that replaced it. */
  repeats?: (readonly [MappingMember, MappingMember])[];
}

export interface Variable {
  /** It is the variable of a `for`, which never stands for the player's room. */
  readonly isCounter: boolean;
  read(): Known;
  write(value: Known, stretch: Stretch, reach: Holdings): void;
}

/** The variables that a function closes over. */
export interface Environment {
  find(name: string): Variable | undefined;
  /** The variable that an assignment to this name writes. */
  target(name: string): Variable;
}

export interface Procedure {
  readonly kind: 'function';
  readonly at: Span;
  readonly definition: Of<'def'>;
  readonly scope: Environment;
  readonly self?: Known;
}

export interface Class {
  readonly kind: 'class';
  readonly at: Span;
  readonly members: ReadonlyMap<string, Known>;
}

export interface Unknown {
  readonly kind: 'unknown';
  readonly at: Span;
  /** It comes from what the player typed. */
  readonly isTyped?: boolean;
  /** The parts that are known, of a text. */
  readonly words?: string;
}

/** The inventories with which something may be true, and those with which it may be false. */
export interface Truth {
  readonly yes: Holdings;
  readonly no: Holdings;
}

export interface Option {
  readonly when: Holdings;
  readonly value: Known;
}

/** A list whose members depend on the inventory, such as the items that are still missing. */
export interface Selection {
  readonly kind: 'selection';
  readonly at: Span;
  readonly members: readonly Truth[];
}

/** `offset + sign × n`, where n is the size of the inventory or of a selection. */
export interface Count {
  readonly kind: 'count';
  readonly at: Span;
  readonly offset: number;
  readonly sign: number;
  readonly of?: Selection;
}

export type Known =
  | Constant
  | Sequence
  | Mapping
  | Procedure
  | Class
  | Unknown
  | Selection
  | Count
  | ({ readonly kind: 'test'; readonly at: Span } & Truth)
  | { readonly kind: 'choice'; readonly at: Span; readonly options: readonly Option[] }
  | { readonly kind: 'inventory'; readonly at: Span };

export const TRUE: Truth = { yes: ALL, no: NONE };
export const FALSE: Truth = { yes: NONE, no: ALL };
export const MAYBE: Truth = { yes: ALL, no: ALL };

export const constant = (value: Constant['value'], at: Span): Constant => ({ kind: 'scalar', value, at });
export const unknown = (at: Span): Unknown => ({ kind: 'unknown', at });
export const not = ({ yes, no }: Truth): Truth => ({ yes: no, no: yes });
export const and = (a: Truth, b: Truth): Truth => ({ yes: both(a.yes, b.yes), no: either(a.no, b.no) });
export const or = (a: Truth, b: Truth): Truth => not(and(not(a), not(b)));
export const truthFrom = (holds: boolean): Truth => (holds ? TRUE : FALSE);

export function valueOfTruth({ yes, no }: Truth, at: Span): Known {
  return yes.length === 0 || no.length === 0 ? constant(yes.length > 0, at) : { kind: 'test', at, yes, no };
}

export function optionsOf(value: Known): readonly Option[] {
  return value.kind === 'choice' ? value.options : [{ when: ALL, value }];
}

export function choiceOf(options: readonly Option[], at: Span): Known {
  const merged: Option[] = [];
  for (const outer of options) {
    for (const { when, value } of optionsOf(outer.value)) {
      const reach = both(outer.when, when);
      if (reach.length === 0) continue;
      const twin = merged.findIndex((other) => isSame(other.value, value));
      if (twin === -1) merged.push({ when: reach, value });
      else merged[twin] = { when: either(merged[twin]!.when, reach), value: merged[twin]!.value };
      if (merged.length > MAX_OPTIONS) return unknown(at);
    }
  }
  return merged.length > 1 ? { kind: 'choice', at, options: merged } : (merged[0]?.value ?? unknown(at));
}

function isSame(a: Known, b: Known): boolean {
  if (a.kind === 'unknown' && b.kind === 'unknown') return a.words === b.words && a.isTyped === b.isTyped;
  return a === b || (a.kind === 'scalar' && b.kind === 'scalar' && a.value === b.value);
}

/** Applies a test to each thing that a value may be. */
export function truthOver(value: Known, test: (option: Known) => Truth): Truth {
  if (value.kind !== 'choice') return test(value);
  let [yes, no] = [NONE, NONE];
  for (const option of value.options) {
    const truth = test(option.value);
    yes = either(yes, both(option.when, truth.yes));
    no = either(no, both(option.when, truth.no));
  }
  return { yes, no };
}

export function mapOptions(value: Known, change: (option: Known) => Known): Known {
  if (value.kind !== 'choice') return change(value);
  return choiceOf(
    value.options.map(({ when, value: option }) => ({ when, value: change(option) })),
    value.at,
  );
}

export const NOT_EMPTY_HANDED: Truth = { yes: counting(1), no: counting(0, 0) };

/** A constant as `str` would give it. */
export function shown({ value, digits }: Constant): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return value === null ? 'None' : (digits ?? String(value));
}

/** Whatever is known of a text. */
export function wordsOf(value: Known): string | undefined {
  if (value.kind === 'unknown') return value.words;
  return value.kind === 'scalar' && typeof value.value === 'string' ? value.value : undefined;
}

export function keyOf({ key, keyAt, isNumbered }: MappingMember): Constant {
  return isNumbered ? { ...constant(Number(key), keyAt), digits: key } : constant(key, keyAt);
}

export function memberOf(key: Constant, value: Known): MappingMember {
  return { key: shown(key), keyAt: key.at, value, isNumbered: typeof key.value === 'number' };
}
