// Tells whether a program has changed the folder that it ran in.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from '../../../util/text.js';

/** Python's own doing, when a program imports a module beside it. */
const CACHE = '__pycache__';
const FOLDER = 'folder';

/** Something that changes whenever the file does, for each path in a folder. */
export type FolderState = ReadonlyMap<string, string>;

/** With `known`, it looks only into the folders of that, so that a program cannot make the listing long. */
export function listFolder(root: string, known?: FolderState): FolderState {
  const listing = new Map<string, string>();
  const folders = [''];
  for (const folder of folders) {
    for (const name of readdirSync(join(root, folder))) {
      if (name === CACHE) continue;
      const path = join(folder, name);
      const stats = lstatSync(join(root, path), { bigint: true });
      listing.set(path, stats.isDirectory() ? FOLDER : `${stats.ino} ${stats.size} ${stats.mtimeNs}`);
      if (stats.isDirectory() && (known?.has(path) ?? true)) folders.push(path);
    }
  }
  return listing;
}

/** One thing that has been done to the folder, in a sentence about the program, if anything has. */
export function changeIn(root: string, before: FolderState, called = 'folder'): string | undefined {
  let after: FolderState;
  try {
    after = listFolder(root, before);
  } catch {
    return `It removed its ${called}, or made part of it unreadable.`;
  }
  const changed = [...before.keys(), ...after.keys()].find((path) => before.get(path) !== after.get(path));
  if (changed === undefined) return undefined;
  const did = !before.has(changed) ? 'made' : after.has(changed) ? 'wrote to' : 'deleted';
  return `It ${did} ${quote(changed)} in its ${called}.`;
}
