import { lstatSync, readlinkSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { groupBy } from '../util/groups.js';
import { statOf } from './files.js';

/** An editor saves in several steps; this is how long to wait for the last. */
const SETTLE_MILLISECONDS = 100;
const POLL_MILLISECONDS = 150;
const MAX_LINKS = 40;

export interface Watched {
  readonly files: readonly string[];
  /** Folders to watch at every depth, but for the names that `isPassedOver`. */
  readonly trees?: readonly string[];
  readonly isPassedOver?: (name: string) => boolean;
}

export interface WatcherOptions {
  /** Called when something may have changed; `stampOf` tells whether it has. */
  onChange(): void;
  onError(error: unknown): void;
  /** Polling sees a save on a shared disk too, but suits only a few files. */
  readonly isPolling?: boolean;
}

/** Changes whenever one of the files does, or is replaced, added or removed. */
export function stampOf(paths: readonly string[]): string {
  const stamps = paths.map((path) => {
    const stats = statOf(path);
    return [path, stats?.ino, stats?.size, stats?.ctimeMs, stats?.mtimeMs];
  });
  return JSON.stringify(stamps);
}

/** The folder entries that decide what a path names: each link on the way, then the file or the first missing part. */
function entriesOn(path: string, links = 0): string[] {
  let entry = parse(path).root;
  const names = path.slice(entry.length).split(sep);
  try {
    for (const [at, name] of names.entries()) {
      entry = join(entry, name);
      if (!lstatSync(entry).isSymbolicLink() || links === MAX_LINKS) continue;
      return [entry, ...entriesOn(resolve(dirname(entry), readlinkSync(entry), ...names.slice(at + 1)), links + 1)];
    }
  } catch {
    // The path ends here for now, so this is the entry to wait for.
  }
  return [entry];
}

/** Watches the folders that hold files, and so follows a save that renames a new file over the old. */
export class FileWatcher {
  readonly #watchers = new Map<string, FSWatcher>();
  #queue = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(private readonly options: WatcherOptions) {}

  /** Replaces what is watched. Call it again after each change, since a link may now lead elsewhere. */
  follow(watched: Watched): Promise<void> {
    this.#queue = this.#queue.then(() => this.#replace(this.#isClosed ? { files: [] } : watched));
    return this.#queue;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    return this.follow({ files: [] });
  }

  readonly #notice = (): void => {
    if (this.#isClosed) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.options.onChange();
    }, SETTLE_MILLISECONDS);
  };

  async #replace({ files, trees = [], isPassedOver = () => false }: Watched): Promise<void> {
    const wanted = new Map<string, { folder: string; ignored(path: string): boolean }>();
    // A folder that was made anew has the old name, but needs a new watcher.
    const keyOf = (folder: string, entries?: string[]): string => {
      const stats = statOf(folder);
      return JSON.stringify([folder, stats?.ino, stats?.birthtimeMs, entries]);
    };
    for (const tree of trees.filter((path) => statOf(path))) {
      const folder = entriesOn(resolve(tree)).at(-1)!;
      wanted.set(keyOf(folder), { folder, ignored: (path) => relative(folder, path).split(sep).some(isPassedOver) });
    }
    const deep = [...wanted.values()];
    const isInTree = (entry: string): boolean =>
      deep.some(({ folder, ignored }) => entry.startsWith(`${folder}${sep}`) && !ignored(entry));
    const entries = new Set([...files, ...trees].flatMap((path) => entriesOn(resolve(path))));
    const byFolder = groupBy(entries, (entry) => (isInTree(entry) ? [] : [dirname(entry)]));
    for (const [folder, held] of byFolder) {
      const kept = new Set([folder, ...held]);
      wanted.set(keyOf(folder, held), { folder, ignored: (path) => !kept.has(resolve(path)) });
    }

    for (const [key, watcher] of this.#watchers) {
      if (!wanted.has(key) && this.#watchers.delete(key)) await watcher.close();
    }
    for (const [key, { folder, ignored }] of wanted) {
      if (!this.#watchers.has(key)) this.#watchers.set(key, await this.#open(folder, ignored));
    }
  }

  async #open(folder: string, ignored: (path: string) => boolean): Promise<FSWatcher> {
    const { isPolling = false, onError } = this.options;
    const watcher = watch(folder, {
      ignored,
      ignoreInitial: true,
      ignorePermissionErrors: true,
      followSymlinks: false,
      ...(isPolling && { backend: 'polling', pollingInterval: POLL_MILLISECONDS }),
    });
    watcher.on('all', this.#notice).on('error', onError);
    await new Promise<void>((ready) => watcher.once('ready', ready));
    // A change may have come while nothing watched.
    this.#notice();
    return watcher;
  }
}
