// The story's state, cut into slots that each hold one plain value: `$gold`, `$hero.name`, whether `$bag` has "key".
import type { OpaquePart } from '../../opaque.js';
import type { TwineOperator } from '../tree.js';

export type Primitive = string | number | boolean | null | undefined;

/** An array or an object, whose parts are other slots. */
export const OBJECT = Symbol('an object');
/** The story format shows an error in its place. */
export const ERROR = Symbol('an error');
/** A whole number, which the slot's counter holds. */
export const COUNTED = Symbol('a number');
/** An opaque part has changed it. */
export const UNKNOWN = Symbol('unknown');

export type StoryValue = Primitive | typeof OBJECT | typeof ERROR;
export type SlotValue = StoryValue | typeof COUNTED | typeof UNKNOWN;

/** What an uncertainty is put down to. A slot stands for whatever made it unknown. */
export type Cause = OpaquePart | Slot;

/** The numbers that a counter tells apart. Where it saturates, an end also stands for all that lies beyond. */
export interface SlotRange {
  readonly min: number;
  readonly max: number;
  readonly saturatesUp: boolean;
  readonly saturatesDown: boolean;
}

export class Slot {
  initial: StoryValue | typeof UNKNOWN;
  readonly values = new Set<SlotValue>();
  /** Set if it is changed by adding to it. */
  range: SlotRange | undefined;
  /** Whether, when it is unknown, it may hold something that is not among `values`. */
  isOpen = false;
  /** Whether it only lasts for one visit to a passage, and stands for no variable. */
  isScratch = false;
  readonly causes = new Set<Cause>();

  constructor(
    readonly name: string,
    /** The variable that it is a part of, if any. */
    readonly variable: string | undefined,
    initial: StoryValue,
    /** An error that is assigned to a whole variable leaves it as it was. */
    readonly holdsErrors = false,
    /** To blame where a number has run out of its range. */
    readonly blame?: () => OpaquePart,
  ) {
    this.initial = initial;
  }
}

/** An expression over slots. */
export type Term =
  | { readonly kind: 'constant'; readonly value: StoryValue }
  | { readonly kind: 'slot'; readonly slot: Slot }
  | { readonly kind: 'unknown'; readonly cause: OpaquePart }
  | { readonly kind: 'not'; readonly of: Term }
  | {
      readonly kind: 'binary';
      readonly operator: TwineOperator;
      readonly left: Term;
      readonly right: Term;
      readonly isLoose: boolean;
      /** To blame if the result cannot be worked out. */
      readonly cause: () => OpaquePart;
    }
  | { readonly kind: 'conditional'; readonly test: Term; readonly ifTrue: Term; readonly ifFalse: Term }
  | { readonly kind: 'either'; readonly among: readonly Term[]; readonly cause: OpaquePart };

export interface Write {
  readonly slot: Slot;
  readonly term: Term;
  /** Whether the other writes of its statement read the slot as it was. */
  readonly isLast?: boolean;
}

export const constant = (value: StoryValue): Term => ({ kind: 'constant', value });
export const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

export function subterms(term: Term): readonly Term[] {
  if (term.kind === 'not') return [term.of];
  if (term.kind === 'binary') return [term.left, term.right];
  if (term.kind === 'conditional') return [term.test, term.ifTrue, term.ifFalse];
  return term.kind === 'either' ? term.among : [];
}

export function slotsIn(term: Term, found = new Set<Slot>()): Set<Slot> {
  if (term.kind === 'slot') found.add(term.slot);
  for (const part of subterms(term)) slotsIn(part, found);
  return found;
}
