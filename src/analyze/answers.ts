// What each method of analysis answers besides the verdict, in one form for the rules and for `stats`.
import type { JsonPath } from '../model/document.js';
import type { Command } from '../semantics/command.js';
import type { ExpectationRule } from '../semantics/turn-rules.js';

/** Whether some play comes to a situation. `open` means that a limit was reached first. */
export type Reachability =
  | { readonly answer: 'reached'; readonly commands: readonly Command[] }
  | { readonly answer: 'unreachable' }
  | { readonly answer: 'open' };

export interface ExpectationResult {
  readonly rule: ExpectationRule;
  readonly situation: Reachability;
}

/** A part whose condition is proved to hold in no play, wherever it would be tested. */
export interface IdlePart {
  readonly kind: 'exit' | 'alternative' | 'use' | 'variant' | 'event';
  readonly path: JsonPath;
  /** The room that has it, if one does. */
  readonly room: number | undefined;
}

/** One way to lose: a lose room, a hazard, or a `lose` effect. */
export interface WayToLose {
  readonly by: 'room' | 'hazard' | 'effect';
  readonly path: JsonPath;
  readonly loss: Reachability;
}
