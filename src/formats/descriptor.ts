// What mapkit knows of a format before it loads any of its code. Each folder has one, in format.ts.
import type { HeldFeatures } from './features.js';
import type { Reading, ReadOptions } from './source.js';
import type { SourceFiles } from './source-files.js';
import type { Writer } from './writer.js';

/** `text` is that of the first of the `files`. */
export type Reader = (text: string, options: ReadOptions, files: SourceFiles) => Reading | Promise<Reading>;

/** How to tell and read a format that is not JSON. */
export interface ReaderDescriptor {
  /** As in "The file looks like XML". */
  readonly language: string;
  /** Most parsers need many times more memory for each byte than JSON's does. */
  readonly maxBytes: number;
  /** How a text with no known ending gives itself away. Where several signs match, the greatest `weight` wins. */
  readonly sign?: { readonly weight: number; matches(sample: string, firstLine: string): boolean };
  /** Finds, as its first group, the label by which a file names its own encoding. */
  readonly encodingDeclaration?: RegExp;
  /** An empty file is an everyday thing, and no sign of a lost map. */
  readonly isOftenEmpty?: boolean;
  /** A file may hold a classic or full map as it stands, and then `--start` and the like do not apply. */
  readonly mayHoldNative?: boolean;
  /** Of two things with one name, the reader does not simply keep the last. */
  readonly handlesNamesakes?: boolean;
  /** For `convert` to say that they are left out. */
  hasComments?(text: string): boolean;
  load(): Promise<Reader>;
}

export interface WriterDescriptor {
  /** As in "because the Twee story cannot hold". */
  readonly subject: string;
  /** `everything` is for a format that holds the document itself, faults and all. */
  readonly holds: HeldFeatures | 'everything';
  load(): Promise<Writer>;
}

interface Named<Name> {
  /** As given to `--from` and `--to`. */
  readonly name: Name;
  /** In lower case, with the dot. */
  readonly endings: readonly string[];
}

export interface ReadableFormat<Name extends string = string> extends Named<Name> {
  /** What a report calls a file of it. */
  readonly title: string;
  /** Those of `endings` that are too seldom maps for a search of a folder to open them. */
  readonly unsoughtEndings?: readonly string[];
  /** Formats in JSON share one parser, after which json/recognise.ts tells them apart. */
  readonly reader: ReaderDescriptor | 'json';
}

export interface WritableFormat<Name extends string = string> extends Named<Name> {
  /** Those of `endings` that are only read. */
  readonly unwrittenEndings?: readonly string[];
  readonly writer: WriterDescriptor;
}
