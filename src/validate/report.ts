import type { ReportedFormat } from '../formats/formats.js';
import type { Fix, Subject, Verdict } from '../model/finding.js';
import type { RuleId, Severity } from '../model/rule-ids.js';

/** A finding with its severity and position. Lines and columns count from 1, columns in UTF-16 code units. */
export interface Diagnostic {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly message: string;
  readonly help: string;
  /** A JSON Pointer into the map. */
  readonly pointer: string;
  /** Present where a map is read from several files, and this is in another than the report's `file`. */
  readonly file?: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  /** One past the last character. */
  readonly endColumn: number;
  /** Every room that it is about. */
  readonly rooms: readonly string[];
  /** Rooms that cannot be reached only because of this fault. */
  readonly cutOff?: readonly string[];
  /** The commands that show it, for the first 100 findings of a file that have any. Built when first read. */
  readonly moves?: readonly string[];
  /** @internal */
  readonly fix?: Fix;
  /**
   * With a baseline, even an empty one.
   * @internal
   */
  readonly subjects?: readonly Subject[];
}

export interface FileReport {
  readonly file: string;
  /** Its title, where the file is a Twine archive of several stories. */
  readonly story?: string;
  readonly format: ReportedFormat;
  readonly rooms: number;
  readonly exits: number;
  readonly verdict: Verdict;
  /** What an `unknown` verdict on a foreign file hangs on: `winnable if the fight in line 80 can be passed`. */
  readonly proviso?: string;
  /** What was guessed or left out in reading a foreign format. */
  readonly notes: readonly string[];
  /** With a baseline: how many findings it knows. They are not among `diagnostics`. */
  readonly baselined?: number;
  /** In the order of the file. */
  readonly diagnostics: readonly Diagnostic[];
}
