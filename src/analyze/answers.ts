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

/** Every judgement has these. Some methods work each out only when it is first read. */
export interface Answers {
  /** One for each of `expectationRules`. */
  readonly expectations: readonly ExpectationResult[];
  /** Whatever the cause: those in rooms that no play enters are here too, and so are those that say "never". */
  readonly idleParts: readonly IdlePart[];
  readonly waysToLose: readonly WayToLose[];
}
