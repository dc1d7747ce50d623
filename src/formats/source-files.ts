// The files that one map is read from. They share one space of offsets, so that a span also tells its file.
import { indexLines, type LineIndex, type Position } from '../util/line-index.js';
import { memoised } from '../util/memo.js';
import { lastAtMost } from '../util/search.js';

export interface NamedText {
  /** The name to report it by. */
  readonly file: string;
  readonly text: string;
}

export interface SourceFile extends NamedText {
  /** The offset of its first character. */
  readonly start: number;
}

export interface FilePosition extends Position {
  readonly file: string;
}

/** Gives the file at a path from the map's folder, if it may be read. */
export type LoadBeside = (path: string) => Promise<NamedText | undefined>;

const MAX_INCLUDED_FILES = 200;

const linesOf = memoised(({ text }: SourceFile) => indexLines(text));

export class SourceFiles {
  private readonly files: SourceFile[] = [];
  private readonly starts: number[] = [];
  private readonly included = new Map<string, Promise<SourceFile | undefined>>();

  /** `texts` is the map alone, or the files of one story. */
  constructor(
    texts: readonly NamedText[],
    private readonly loadBeside?: LoadBeside,
  ) {
    for (const text of texts) this.add(text);
  }

  get all(): readonly SourceFile[] {
    return this.files;
  }

  /** Every path that a reader asked for, found or not. A change to any of them may change the map. */
  get sought(): string[] {
    return [...this.included.keys()];
  }

  /** Adds a file, by its path from the map's folder. Undefined if it is missing, outside that folder or past a limit. */
  include(path: string): Promise<SourceFile | undefined> {
    const file = this.included.get(path) ?? this.load(path);
    this.included.set(path, file);
    return file;
  }

  fileAt(offset: number): SourceFile {
    return this.files[lastAtMost(this.starts, offset)]!;
  }

  positionAt(offset: number): FilePosition {
    const file = this.fileAt(offset);
    return { file: file.file, ...linesOf(file).positionAt(offset - file.start) };
  }

  linesNamed(name: string): LineIndex {
    return linesOf(this.files.find(({ file }) => file === name) ?? this.files[0]!);
  }

  /** `line 12`, or `line 12 of place.py` where there are several files. */
  lineOf(offset: number): string {
    const { file, line } = this.positionAt(offset);
    return this.files.length === 1 ? `line ${line}` : `line ${line} of ${file.split(/[/\\]/).at(-1)}`;
  }

  private async load(path: string): Promise<SourceFile | undefined> {
    const loaded = this.files.length > MAX_INCLUDED_FILES ? undefined : await this.loadBeside?.(path);
    return loaded && (this.files.find(({ file }) => file === loaded.file) ?? this.add(loaded));
  }

  private add({ file, text }: NamedText): SourceFile {
    const last = this.files.at(-1);
    // The gap keeps the end of one file apart from the start of the next.
    const added = { file, text, start: last ? last.start + last.text.length + 1 : 0 };
    this.files.push(added);
    this.starts.push(added.start);
    return added;
  }
}
