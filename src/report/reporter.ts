import type { SourceFiles } from '../formats/source-files.js';
import type { FileReport } from '../validate/report.js';

/** Where files are, which only the host knows. */
export interface ReportPaths {
  /** A file's path as CI services want it: from the root of the checkout, with `/`. */
  inRepository(file: string): string;
  urlIfAbsolute(path: string): string | undefined;
}

export interface ReportOptions {
  readonly paths: ReportPaths;
  readonly color: boolean;
  /** The width of the terminal that will show it. A file or a pipe has none, and gets a finding's message on one line. */
  readonly columns?: number | undefined;
  /** Show every finding and whole routes, where a person would otherwise get the first few. */
  readonly all?: boolean | undefined;
}

/**
 * Turns the reports of one run into pieces of output. It is given a file at a time, and keeps neither the text nor
 * the diagnostics (whose routes hold on to the whole map), so that many large files need no more memory than one.
 */
export interface Reporter {
  add(report: FileReport, files: SourceFiles): Iterable<string> | Promise<Iterable<string>>;
  finish(): Iterable<string>;
  /** What the report leaves out without a reader's being likely to see that, in a sentence. */
  omission?(): string | undefined;
}
