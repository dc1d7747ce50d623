import { type Dirent, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { causeOf, statOf } from './files.js';

/** Whether a search passes over a file or folder of this name. */
export function isPassedOver(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** A link that leads nowhere counts, so that the missing map is mentioned. */
function isLinkToFile(entry: Dirent, path: string): boolean {
  return entry.isSymbolicLink() && (statOf(path)?.isFile() ?? true);
}

/** The same order on every platform. */
export function sortPaths(paths: Iterable<string>): string[] {
  const keyOf = (path: string): string => path.replaceAll(sep, '/');
  return [...paths].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** By hand, because the glob library is silent about a folder that it cannot read, and its maps would seem to pass. */
export function* walkFolder(
  root: string,
  isWanted: (path: string) => boolean,
  onFailure: (error: UserError) => void,
): Generator<string> {
  const folders = [root];
  for (const folder of folders) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      onFailure(new UserError(`Cannot search ${quote(folder)}: ${causeOf(error)}.`));
    }
    for (const entry of entries.filter(({ name }) => !isPassedOver(name))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) folders.push(path);
      else if (isWanted(path) && (entry.isFile() || isLinkToFile(entry, path))) yield path;
    }
  }
}
