import { basename, dirname, join } from 'node:path';
import { hasMapEnding } from '../formats/detect.js';
import { statOf } from '../node/files.js';
import { CONFIG_NAME } from '../node/find-config.js';
import { sortPaths, walkFolder } from '../node/walk-folder.js';
import type { UserError } from '../util/user-error.js';

/** The files that one argument stands for. */
export interface Matches {
  readonly paths: readonly string[];
  /** True if the user named the file. One that a search found is skipped if it turns out not to be a map. */
  readonly isNamed: boolean;
  /** Folders that could not be searched. */
  readonly failures: readonly UserError[];
}

export function isGlob(pattern: string): boolean {
  return /[*?]|\[.+\]|\{.*(,|\.\.).*\}|[!+@]\(/.test(pattern);
}

function walk(root: string, paths: Set<string>, failures: UserError[]): void {
  for (const path of walkFolder(root, hasMapEnding, (error) => failures.push(error))) paths.add(path);
}

/** Parts a glob after its last folder that exists, whose name may hold brackets and so must not be read as a glob. */
export function splitGlob(pattern: string): { readonly base: string; readonly rest: string } {
  const steps = [basename(pattern)];
  let base = dirname(pattern);
  for (; dirname(base) !== base && !statOf(base)?.isDirectory(); base = dirname(base)) steps.unshift(basename(base));
  return { base, rest: steps.join('/') };
}

async function expand(pattern: string, paths: Set<string>, failures: UserError[]): Promise<void> {
  const { glob } = await import('tinyglobby');
  const { base, rest } = splitGlob(pattern);
  const matches = await glob(rest, {
    cwd: base,
    onlyFiles: false,
    expandDirectories: false,
    ignore: rest.includes('node_modules') ? [] : ['**/node_modules/**'],
  });
  // `*.map` asks for that ending, but `maps/*` does not ask for the pictures beside the maps.
  const namesEnding = basename(rest).includes('.') && !rest.endsWith('*');
  for (const path of matches.map((match) => join(base, match))) {
    const stats = statOf(path);
    if (stats?.isDirectory()) walk(path, paths, failures);
    else if (stats?.isFile() && (namesEnding || hasMapEnding(path))) paths.add(path);
  }
}

/** Resolves a file, a folder, a glob or `-`. What a search finds comes in the same order on every platform. */
export async function findMaps(pattern: string): Promise<Matches> {
  const stats = pattern === '-' ? undefined : statOf(pattern);
  if (stats ? !stats.isDirectory() : !isGlob(pattern)) return { paths: [pattern], isNamed: true, failures: [] };
  const found = new Set<string>();
  const failures: UserError[] = [];
  if (stats) walk(pattern, found, failures);
  else await expand(pattern, found, failures);
  return { paths: sortPaths(found).filter((path) => basename(path) !== CONFIG_NAME), isNamed: false, failures };
}
