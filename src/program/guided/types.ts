import type { Scratch } from '../../node/scratch-copy.js';
import type { OnProgress } from '../../util/progress.js';

/** How to start the program. */
export interface Launch {
  /** The command. Its paths are from the copy's folder. */
  readonly words: readonly string[];
  /** Is called for each start, so that no play finds what an earlier one saved. */
  readonly copy: () => Scratch;
}

export interface Limits {
  /** For one reply. */
  readonly seconds: number;
  /** For all the checks. Those that are left are inconclusive. */
  readonly totalSeconds?: number | undefined;
}

/** What the user says of the program's words. The rest is learnt. */
export interface Told {
  /** A move by example, as `go North` or `n`, or with `{exit}`. */
  readonly move?: string | undefined;
  /** A pickup, as `get {item}`. */
  readonly take?: string | undefined;
  readonly quit?: string | undefined;
  readonly winText?: string | undefined;
  /** The answers to the questions that come before play. */
  readonly before?: readonly string[] | undefined;
}

export type CheckId =
  | 'starts'
  | 'exits'
  | 'refusal'
  | 'quit'
  | 'win'
  | 'lose'
  | 'shows-room'
  | 'go'
  | 'take'
  | 'use'
  | 'look'
  | 'inventory'
  | 'help';

export interface GuidedOptions extends Told {
  /** By default the first six, less `win` and `lose` where the map has no such ending. */
  readonly checks?: readonly CheckId[] | undefined;
  readonly onProgress?: OnProgress | undefined;
}

export interface CheckResult {
  readonly status: 'passed' | 'failed' | 'inconclusive';
  readonly message: string;
  /** What would settle it. */
  readonly help?: string | undefined;
  /** Every line that was typed in the play that shows it. */
  readonly typed: readonly string[];
  /** The end of that play as a terminal would show it. It is the program's own text, not made printable. */
  readonly lines: readonly string[];
  readonly isTimedOut?: boolean;
}

export interface ProgramCheck extends CheckResult {
  readonly id: CheckId;
}
