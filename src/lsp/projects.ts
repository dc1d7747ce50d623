// Which files lie together in one project, and so may be parts of one map.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldersUpFrom } from '../node/files.js';
import { CONFIG_NAME } from '../node/find-config.js';

const ROOT_MARKS = [CONFIG_NAME, '.git'];

export class Projects {
  /** The folders that the editor has open. */
  folders: readonly string[] = [];

  isRoot(folder: string): boolean {
    return this.folders.includes(folder) || ROOT_MARKS.some((name) => existsSync(join(folder, name)));
  }

  /** The folders from a file's own up to the root of its project. Undefined if it is in none. */
  wayUpFrom(file: string): string[] | undefined {
    const folders = [...foldersUpFrom(dirname(file))];
    const root = folders.findIndex((folder) => this.isRoot(folder));
    return root < 0 ? undefined : folders.slice(0, root + 1);
  }
}
