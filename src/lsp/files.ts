// Files as the author sees them: the editor's text where one is open, and else the disk's.
import { readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { NO_TEXT, withoutMark } from '../formats/encoding.js';
import { MAX_BYTES } from '../formats/limits.js';
import { decodeMap, type NamedDecoding } from '../formats/read-map.js';
import { syntaxFault } from '../formats/unreadable.js';
import { causeOf, statOf } from '../node/files.js';
import { loadBytes } from '../node/load.js';
import { isPassedOver } from '../node/walk-folder.js';

/** The clocks of file systems are coarse, so a file that changed this lately may change again with no trace. */
const SETTLE_MILLISECONDS = 20;
const MISSING = 'missing';

/** Neovim calls every buffer without a name this, and so cannot tell which one some findings are for. */
export const NAMELESS = 'file://';

/** The name that a document goes by: its path, or its URI if it is not on a disk. */
export function fileOf(uri: string): string {
  try {
    return uri === NAMELESS ? uri : fileURLToPath(uri);
  } catch {
    return uri;
  }
}

export const isOnDisk = (file: string): boolean => isAbsolute(file);

/** Changes whenever a file or a folder's list of names does. */
export function stampOf(path: string): string {
  const stats = isOnDisk(path) ? statOf(path) : undefined;
  if (!stats) return MISSING;
  const isSettled = Math.abs(Date.now() - stats.ctimeMs) > SETTLE_MILLISECONDS;
  return [stats.ino, stats.size, stats.ctimeMs, stats.mtimeMs, isSettled].join();
}

export interface FolderEntries {
  /** Whole paths, without those that a search passes over. */
  readonly files: readonly string[];
  readonly folders: readonly string[];
}

function listFolder(folder: string): FolderEntries {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    const pathsOf = (isFolder: boolean): string[] =>
      entries
        .filter((entry) => entry.isDirectory() === isFolder && !isPassedOver(entry.name))
        .map(({ name }) => join(folder, name));
    return { files: pathsOf(false), folders: pathsOf(true) };
  } catch {
    return { files: [], folders: [] };
  }
}

async function readSaved(file: string, encoding: string | undefined): Promise<NamedDecoding> {
  const cannotOpen = (cause: string): NamedDecoding => {
    const fault = syntaxFault(`The file cannot be opened: ${cause}.`, 'Mend that, or move the file away.', 0, 0);
    return { ...NO_TEXT, file, fault };
  };
  // A pipe would never end.
  if (statOf(file)?.isFile() === false) return cannotOpen('it is not an ordinary file');
  try {
    return { ...(await decodeMap(await loadBytes(file, MAX_BYTES), { file, encoding })), file };
  } catch (error) {
    return cannotOpen(causeOf(error));
  }
}

/** Keeps a value for each key while its stamp stays, and while it is asked for between one sweep and the next. */
export class StampedCache<Value> {
  readonly #entries = new Map<string, { readonly stamp: string; readonly value: Value; isUsed: boolean }>();

  get(key: string, stamp: string, compute: () => Value): Value {
    const known = this.#entries.get(key);
    const value = known?.stamp === stamp ? known.value : compute();
    this.#entries.set(key, { stamp, value, isUsed: true });
    return value;
  }

  sweep(): void {
    for (const [key, entry] of this.#entries) {
      if (!entry.isUsed) this.#entries.delete(key);
      entry.isUsed = false;
    }
  }
}

interface OpenFile {
  readonly document: TextDocument;
  /** Unlike a version, it does not begin again when the file is opened again. */
  readonly revision: number;
  /** Whether the disk has had the file since this text was typed. */
  wasSaved: boolean;
}

export class Files {
  readonly #open = new Map<string, OpenFile>();
  readonly #saved = new StampedCache<Promise<NamedDecoding>>();
  readonly #listings = new StampedCache<FolderEntries>();
  #revisions = 0;

  /** For a document that was opened or changed. */
  hold(document: TextDocument): void {
    this.#open.set(fileOf(document.uri), { document, revision: ++this.#revisions, wasSaved: false });
  }

  release({ uri }: TextDocument): void {
    this.#open.delete(fileOf(uri));
  }

  /** The open files, but for any that has been deleted and not typed in since. */
  present(): string[] {
    return [...this.#open.keys()].filter((file) => this.#presentAt(file));
  }

  #presentAt(file: string): OpenFile | undefined {
    const open = this.#open.get(file);
    if (!open) return undefined;
    const exists = stampOf(file) !== MISSING;
    open.wasSaved ||= exists;
    return exists || !open.wasSaved ? open : undefined;
  }

  documentOf(file: string): TextDocument | undefined {
    return this.#open.get(file)?.document;
  }

  uriOf(file: string): string {
    return this.documentOf(file)?.uri ?? (isOnDisk(file) ? pathToFileURL(file).href : file);
  }

  /** Changes whenever the text that `read` gives may have. */
  stampOf(file: string): string {
    return this.#presentAt(file)?.revision.toString() ?? stampOf(file);
  }

  saved(file: string, encoding: string | undefined): Promise<NamedDecoding> {
    return this.#saved.get(file, `${stampOf(file)} ${encoding}`, () => readSaved(file, encoding));
  }

  async read(file: string, encoding: string | undefined): Promise<NamedDecoding> {
    const document = this.documentOf(file);
    return document ? { ...withoutMark(document.getText()), file } : this.saved(file, encoding);
  }

  list(folder: string): FolderEntries {
    return this.#listings.get(folder, stampOf(folder), () => listFolder(folder));
  }

  /** Forgets what has been read from the disk, and not asked for since the last sweep. */
  sweep(): void {
    this.#saved.sweep();
    this.#listings.sweep();
  }
}
