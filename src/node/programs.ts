// Which of the files that a search found start a Python game, and which are only its modules and data.
import { resolve } from 'node:path';
import type { MapSource, ReadOptions } from '../formats/source.js';
import { UserError } from '../util/user-error.js';
import { readMapFile } from './read-map.js';

/** Any further game is read again when its turn comes, so that memory does not grow with the folder. */
const MAX_GAMES_KEPT = 50;

export interface FoundPrograms {
  /** The absolute paths of the files that are no map of their own. */
  readonly skipped: ReadonlySet<string>;
  /** Games that are already read, by absolute path. */
  readonly games: Map<string, MapSource>;
}

export async function findPrograms(
  paths: readonly string[],
  options: ReadOptions,
  onRead: (done: number) => void,
): Promise<FoundPrograms> {
  const skipped = new Set<string>();
  const games = new Map<string, MapSource>();
  const programs: string[][] = [];
  for (const [done, path] of paths.entries()) {
    onRead(done);
    try {
      const source = await readMapFile(path, { ...options, isFound: true });
      if (source.isNotAMap) skipped.add(resolve(path));
      else programs.push(source.files.all.map(({ file }) => resolve(file)));
      if (!source.isNotAMap && games.size < MAX_GAMES_KEPT) games.set(resolve(path), source);
    } catch (error) {
      // A file that cannot be opened is reported in its turn.
      if (!(error instanceof UserError)) throw error;
    }
  }
  for (const [main, ...parts] of programs.sort((a, b) => b.length - a.length))
    if (!skipped.has(main!)) for (const part of parts) skipped.add(part);
  return { skipped, games };
}
