import type { JsonPath } from './document.js';
import type { RuleId, Severity } from './rule-ids.js';

export type Verdict = 'winnable' | 'unwinnable' | 'sandbox' | 'invalid' | 'unknown';

/** Offsets into a file's decoded text; `end` is one past the last character. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A spot in a map document: the value at `path`, or with `on: 'key'` the name that it is stored under. */
export interface Place {
  readonly path: JsonPath;
  readonly on?: 'key' | 'value';
}

/** One change to a map document. `set` adds the last key of its path if that is missing. */
export type Patch =
  | { readonly op: 'set'; readonly path: JsonPath; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: JsonPath }
  | { readonly op: 'rename'; readonly path: JsonPath; readonly to: string };

export interface Fix {
  /** True if it cannot change the game. */
  readonly safe: boolean;
  /** What it would do, as a menu offers it: `Add "mustvisit": false to room "hall"`. */
  readonly title: string;
  /** What it does, as listed once done: `Added "mustvisit": false to room "hall".` */
  readonly description: string;
  readonly patches: readonly Patch[];
}

/** What a finding is about, as a list of names: `['rooms', 'hall', 'exits', 'down']`. */
export type Subject = readonly string[];

/** What a reader or a rule found. Validation adds the severity and the position. */
export interface Finding extends Place {
  readonly rule: RuleId;
  /** The fault, in a sentence that stands alone. */
  readonly message: string;
  /** The remedy, starting with a verb. */
  readonly help: string;
  /** Set by a reader that knows the position better than `path` does. */
  readonly span?: Span;
  /** Every room that it is about. The default is the room that `path` lies in. */
  readonly rooms?: readonly string[];
  /** Where it stands for several faults with one cause: the place of each, its own included. */
  readonly places?: () => readonly Pick<Finding, 'path' | 'span'>[];
  /** For a baseline, where `path` is only one of the places that would do. */
  readonly about?: Subject;
  /** Rooms that cannot be reached only because of this fault. */
  readonly cutOff?: readonly string[];
  /** The commands that show it. A function, because all routes together can be quadratic in size. */
  readonly moves?: () => readonly string[];
  readonly fix?: Fix;
  /** In place of its rule's default. A level that the user sets still holds. */
  readonly severity?: Severity;
  /** A harmless case of its rule: it is `info`, whatever the rule's level. */
  readonly isHarmless?: boolean;
}

/** For each rule in a file. A finding weighs a few kilobytes, and a huge map could have millions. */
export const MAX_FINDINGS = 250_000;
