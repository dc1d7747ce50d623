// A program under test never sees the map's own file, which one wrong `open(path, "w")` would erase.
import { lstatSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { cleaningUp } from '../../node/clean-up.js';
import { causeOf } from '../../node/files.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { PortableMap } from './portable-map.js';

export interface MapCopy {
  /** In full, so that a name that begins with a dash is not taken for a flag. */
  readonly path: string;
  /** What has been done to the file, in a sentence about the program, if anything has. */
  damage(): string | undefined;
  discard(): void;
}

/** The copy is dated back, so that even a write of the same bytes shows, however coarse the file system's clock. */
export const LONG_AGO = new Date('2000-01-01');

function damageTo(path: string, bytes: Uint8Array, inode: number): string | undefined {
  try {
    const now = lstatSync(path, { throwIfNoEntry: false });
    if (now === undefined) return 'It deleted or moved the map file.';
    if (!now.isFile() || now.ino !== inode) return 'It replaced the map file.';
    if (now.size === 0) return 'It erased the map file, as opening it for writing does.';
    const isUntouched =
      now.mtimeMs === LONG_AGO.getTime() && now.size === bytes.length && readFileSync(path).equals(bytes);
    return isUntouched ? undefined : 'It wrote to the map file.';
  } catch {
    return 'It made the map file unreadable.';
  }
}

/** A copy in a folder of its own, which goes when it is discarded or mapkit is interrupted. */
export function copyOf({ name, bytes }: PortableMap): MapCopy {
  let folder: string | undefined;
  // A program that has just been killed may still be adding files, hence the retries.
  const discard = cleaningUp(() => folder && rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  try {
    folder = mkdtempSync(resolve(tmpdir(), 'mapkit-'));
    const path = join(folder, name);
    writeFileSync(path, bytes);
    utimesSync(path, LONG_AGO, LONG_AGO);
    const { ino } = lstatSync(path);
    return { path, damage: () => damageTo(path, bytes, ino), discard };
  } catch (error) {
    discard();
    throw new UserError(`Cannot copy the map into ${quote(tmpdir())} for the program: ${causeOf(error)}.`);
  }
}
