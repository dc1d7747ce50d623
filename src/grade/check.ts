// What the grader asks of a family of checks, and what it hands them.
import type { Rubric as RubricDocument } from '../model/generated/rubric.js';
import type { Scratch } from '../node/scratch-copy.js';

export type { RubricDocument };

export interface Rubric extends RubricDocument {
  /** Where the rubric's own files are named from. */
  readonly folder: string;
  /** The path that the command's first word stands for, once it is known. */
  readonly interpreter?: string | undefined;
}

/** A submission in which the rubric's file was found. */
export interface Work {
  /** The full path of the folder that holds the program. It is only ever read. */
  readonly folder: string;
  /** The program's path from there, which may not be the name that the rubric asked for. */
  readonly file: string;
  /** The other files in that folder that may be the student's map, by their paths from it. */
  readonly maps: readonly string[];
  /** The command, with all but `{map}` filled in. It is run in the `folder` of a scratch copy. */
  readonly words: readonly string[];
  /** For one play. On a busy machine it is more than the rubric's. */
  readonly seconds: number;
  /** A new scratch copy, for the caller to remove. */
  copy(): Scratch;
}

export interface CheckOutcome {
  /** An inconclusive check is set aside for a person. */
  readonly status: 'passed' | 'failed' | 'inconclusive';
  /** What was found, in a sentence for the student. */
  readonly message?: string | undefined;
  /** The lines that show it: code, or what was typed and printed. */
  readonly lines?: readonly string[] | undefined;
  /** Whether it came of the time limit, and so might come of a busy machine. */
  readonly isTimedOut?: boolean | undefined;
}

/** Gives an outcome for each check that was asked for. */
export type Examine = (work: Work) => Promise<ReadonlyMap<string, CheckOutcome>>;

/** Checks that share their work, such as one parse or one set of plays. */
export interface Examiner {
  /** What students see each check called, by its id. */
  readonly titles: Readonly<Record<string, string>>;
  /** Whether a map that has no program can be examined. `Work.file` is then the map, and it has no `words`. */
  readonly needsNoProgram?: boolean;
  /** Called once, before anyone is marked. It throws a `UserError` for a slip of the instructor's. */
  prepare(rubric: Rubric, ids: readonly string[]): Promise<Examine>;
}
