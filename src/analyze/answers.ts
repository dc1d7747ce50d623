// What each method of analysis answers besides the verdict, in one form for the rules and for `stats`.
import type { JsonPath } from '../model/document.js';
import type { Command } from '../semantics/command.js';
import type { ExpectationRule } from '../semantics/turn-rules.js';

/** What may be asked besides the verdict. `reach` is that of rooms and items. */
export const FURTHER_QUESTIONS = ['soft-locks', 'reach', 'idle-parts', 'expectations', 'losses'] as const;
export type FurtherQuestion = (typeof FURTHER_QUESTIONS)[number];

/** No search is made for the sake of the other questions, so they may stay open. */
export type Asked = ReadonlySet<FurtherQuestion>;
export const EVERY_QUESTION: Asked = new Set(FURTHER_QUESTIONS);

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

/** Every judgement has these. Some methods work each out only when it is first read, and give none that was not asked. */
export interface Answers {
  /** One for each of `expectationRules`. */
  readonly expectations: readonly ExpectationResult[];
  /** Whatever the cause: those in rooms that no play enters are here too, and so are those that say "never". */
  readonly idleParts: readonly IdlePart[];
  readonly waysToLose: readonly WayToLose[];
}
