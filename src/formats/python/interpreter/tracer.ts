// The tracer follows a program on paper: it has no input, output or files, and takes both sides of any test that it
// cannot decide. This file holds its state.
import type { Span } from '../../../model/finding.js';
import type { Expression, Of } from '../syntax/ast.js';
import { ALL, both, either, type Holdings, NONE, overlap } from './inventory-domain.js';
import type { Moment, Stretch } from './moment.js';
import type { Variable } from './values.js';
import {
  type Known,
  type Mapping,
  type Option,
  optionsOf,
  type Procedure,
  type Sequence,
  type Truth,
  wordsOf,
} from './values.js';
import { Scope } from './variables.js';

export class OutOfSteps extends Error {}

export interface Happening {
  /** Text is shown, a loop or the program stops, the player is moved or given something, or a room is changed. */
  readonly kind: 'say' | 'stop' | 'move' | 'give' | 'change';
  readonly at: Span;
  readonly value?: Known;
  /** For a stop: the loop that ends, if the program does not. */
  readonly loop?: Span | undefined;
  /** For a change: what was changed. */
  readonly owner?: Mapping;
  readonly key?: string;
}

/** What one trace is for. */
export interface Watcher {
  /** Whether to take every branch once play has begun. */
  readonly explores: boolean;
  /** Data that may have gained or lost members in play. The trace adds to it. */
  readonly resized: Set<Sequence | Mapping>;
  /** May give a stand-in for a variable's value. */
  read?(name: string, value: Known): Known;
  wrote?(name: string | undefined, value: Known, tracer: Tracer, variable?: Variable): void;
  passed?(parameter: string, value: Known, tracer: Tracer): void;
  /** May give data from an earlier trace in place of what is made here. */
  recall?(at: Span): Known | undefined;
  made?(value: Mapping): void;
  /** Whether this is part of the map, which a trace leaves as it is. */
  isMap?(value: Known): boolean;
  /** May give a stand-in for the room that an exit leads to, where only play decides which exit. */
  follow?(exits: Known): Known | undefined;
  /** Whether an item that the code looks for in the inventory is just the one in the player's room. */
  liesHere?(item: Known): boolean;
  indexed?(owner: Known, index: Expression): void;
  compared?(expression: Expression, other: Known): void;
  grew?(name: string, value: Known): void;
  happened?(happening: Happening, tracer: Tracer): void;
}

export interface Frame {
  readonly scope: Scope;
  readonly definition: Of<'def'> | undefined;
  /** The chain of calls that led here. */
  readonly route: string;
  readonly results: Option[];
  readonly loops: { broken: Holdings; continued: Holdings; readonly whileAt?: Span }[];
}

export class Tracer {
  reach: Holdings = ALL;
  stretch: Stretch = { parent: undefined, isChancy: false, isOver: false };
  readonly frames: Frame[] = [{ scope: new Scope(), definition: undefined, route: '', results: [], loops: [] }];
  inputsRead = 0;
  /** The `while` loops that are running, the innermost last. */
  readonly whiles: Span[] = [];
  depth = 0;
  /** Whether the way here passed a test that cannot be decided, since the last one that could. */
  isInDoubt = false;
  /** How many tests of text have been decided, which is how a test of the room is told from others. */
  decided = 0;
  lastInventoryTest: Span | undefined;
  /** Functions that are defined but have not been traced. */
  readonly uncalled = new Map<Of<'def'>, Procedure>();

  /** Fields that were written in play. */
  readonly rewritten = new Map<Mapping, Map<string, Variable>>();

  constructor(
    readonly watcher: Watcher,
    private readonly budget: { steps: number },
  ) {}

  get frame(): Frame {
    return this.frames.at(-1)!;
  }

  get resized(): Watcher['resized'] {
    return this.watcher.resized;
  }

  get isInPlay(): boolean {
    return this.whiles.length > 0 || this.inputsRead > 0;
  }

  /** Whether this is a `for` outside play, such as one that counts the items of the map. */
  get isTallying(): boolean {
    return this.whiles.length === 0 && this.frame.loops.length > 0;
  }

  get stepsLeft(): number {
    return this.budget.steps;
  }

  get moment(): Moment {
    return { stretch: this.stretch, inputsRead: this.inputsRead };
  }

  spend(steps = 1): void {
    this.budget.steps -= steps;
    if (this.budget.steps < 0) throw new OutOfSteps();
  }

  isBeingSetUp(data: Sequence | Mapping): boolean {
    return data.born.stretch === this.stretch && data.born.inputsRead === this.inputsRead;
  }

  list(items: Known[], at: Span): Sequence {
    this.spend(items.length >> 2);
    return { kind: 'list', at, items, born: this.moment };
  }

  mapping(at: Span): Mapping {
    return { kind: 'table', at, fields: new Map(), born: this.moment };
  }

  tell(happening: Happening): void {
    if (this.reach.length > 0) this.watcher.happened?.(happening, this);
  }

  say(text: Known, at: Span): void {
    const { reach } = this;
    for (const { when, value } of optionsOf(text)) {
      this.reach = both(reach, when);
      if (wordsOf(value) !== undefined) this.tell({ kind: 'say', at, value });
    }
    this.reach = reach;
  }

  /** Traces code that may or may not run. */
  perhaps(isChancy: boolean, trace: () => void): void {
    const stretch = { parent: this.stretch, isChancy, isOver: false };
    this.stretch = stretch;
    trace();
    stretch.isOver = true;
    this.stretch = stretch.parent;
  }

  /** Traces the first of some branches whose test holds, or each that may. */
  branch(branches: readonly { test(): Truth; trace(): void }[]): void {
    const { isInDoubt } = this;
    let after = NONE;
    let isForked = false;
    let isChancy = false;
    for (const { test, trace } of branches) {
      const { reach, decided } = this;
      if (reach.length === 0) break;
      const truth = test();
      const isExplored = this.watcher.explores && this.isInPlay;
      const [yes, no] = isExplored ? [reach, reach] : [both(reach, truth.yes), both(reach, truth.no)];
      const isOpen = overlap(yes, no);
      isChancy ||= isOpen;
      isForked ||= yes.length > 0 && no.length > 0;
      this.isInDoubt = isOpen || (this.decided === decided && (isInDoubt || isChancy));
      this.reach = yes;
      if (yes.length > 0 && isForked) this.perhaps(isChancy, trace);
      else if (yes.length > 0) trace();
      after = either(after, this.reach);
      this.reach = no;
    }
    this.reach = either(after, this.reach);
    this.isInDoubt = isInDoubt;
  }
}
