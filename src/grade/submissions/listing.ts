// The files of a folder that somebody handed in.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, isInside, realPathOf, statOf } from '../../node/files.js';
import { isLitter } from '../../node/scratch-copy.js';
import { isPassedOver } from '../../node/walk-folder.js';

export interface FolderListing {
  /** Paths from the folder, with `/` between their parts. The least deep come first. */
  readonly files: readonly string[];
  /** Why that may not be all of them, as the end of a sentence. */
  readonly problem?: string;
}

const MAX_ENTRIES = 5000;
const LEFT_BY_WINDOWS = /^(thumbs\.db|desktop\.ini)$/i;

/** In the same order on every machine, with `s2` before `s10`. */
export function byName(a: string, b: string): number {
  const keyOf = (name: string): string => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  const compare = (first: string, second: string): number => Number(first > second) - Number(first < second);
  return compare(keyOf(a), keyOf(b)) || compare(a, b);
}

/** All but what is hidden, or was left by a tool. Throws the system's errors. */
export function entriesOf(folder: string): { name: string; isFolder: boolean; isLink: boolean }[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isPassedOver(name) && !LEFT_BY_WINDOWS.test(name) && !isLitter(folder, name))
    .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory(), isLink: entry.isSymbolicLink() }))
    .sort((a, b) => byName(a.name, b.name));
}

/** No link is followed out of the folder, since it could lead to somebody else's work. */
export function listFiles(root: string): FolderListing {
  const realRoot = realPathOf(root);
  const files: string[] = [];
  const folders = [''];
  let problem: string | undefined;
  for (const folder of folders) {
    if (files.length + folders.length > MAX_ENTRIES) return { files, problem: 'it holds thousands of files' };
    try {
      for (const { name, isFolder, isLink } of entriesOf(join(root, folder))) {
        const path = join(root, folder, name);
        if (isFolder) folders.push(`${folder}${name}/`);
        else if (statOf(path)?.isFile() && (!isLink || isInside(realRoot, realPathOf(path)))) files.push(folder + name);
      }
    } catch (error) {
      problem = causeOf(error);
    }
  }
  return problem === undefined ? { files } : { files, problem };
}
