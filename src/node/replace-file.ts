// The one writer. It writes beside the file and then renames, so that a failure leaves the old one whole.
import { closeSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { causeOf, realPathOf, statOf } from './files.js';
import { whileLocked } from './lock.js';
import { newTemporaryPath } from './scratch-files.js';

export type Pieces = Iterable<string | Uint8Array>;

/** Replaces the locked file. Links to it are kept, and so are its owner and, unless one is given, its mode. */
export type Replace = (pieces: Pieces, mode?: number) => Promise<void>;

export function changedSinceRead(path: string): UserError {
  return new UserError(`Cannot write ${quote(path)}: it has changed since mapkit read it, so it is left as it is.`);
}

/** The same for every path to a file, whether or not it exists yet. */
function targetOf(path: string): string {
  return statOf(path) ? realPathOf(path) : join(realPathOf(dirname(path)), basename(path));
}

/** A device or a pipe, such as /dev/null, must be written to and not replaced. */
function isDevice(path: string): boolean {
  return statOf(path)?.isFile() === false;
}

function writeThrough(path: string, pieces: Pieces): void {
  const file = openSync(path, 'w');
  try {
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

function stampOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

async function replace(target: string, pieces: Pieces, mode: number | undefined): Promise<void> {
  // It takes over signals as it loads.
  const { writeFile } = await import('atomically');
  const temporary = newTemporaryPath(target);
  let failure: unknown;
  function* guarded(): Pieces {
    try {
      yield* pieces;
    } catch (error) {
      // The library does not hear of a stream's errors, but without its file it has nothing to rename.
      failure = error;
      rmSync(temporary, { force: true });
    }
  }
  try {
    // Always as a stream: of a buffer, the library would take a part written to a full disk for the whole.
    const stream = Readable.from(guarded(), { highWaterMark: 1 });
    await writeFile(target, stream, { tmpCreate: () => temporary, ...(mode !== undefined && { mode }) });
  } catch (error) {
    rmSync(temporary, { force: true });
    throw failure ?? error;
  }
}

/**
 * Runs a task that may read a file and replace it once, while no other mapkit can write it.
 * The system's errors come out as a `UserError`.
 */
export async function withFileLock<Result>(path: string, task: (replace: Replace) => Promise<Result>): Promise<Result> {
  try {
    if (isDevice(path)) return await task(async (pieces) => writeThrough(path, pieces));
    const target = targetOf(path);
    return await whileLocked(target, () => {
      const stamp = stampOf(target);
      // An editor takes no lock.
      function* checked(pieces: Pieces): Pieces {
        yield* pieces;
        if (stampOf(target) !== stamp) throw changedSinceRead(path);
      }
      return task((pieces, mode) => replace(target, checked(pieces), mode));
    });
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new UserError(`Cannot write ${quote(path)}: ${causeOf(error)}.`);
  }
}

/** For a file that has only one writer, which cannot wait. What it gives throws the system's errors. */
export async function loadUnlockedWriter(): Promise<(path: string, text: string) => void> {
  const atomically = await import('atomically');
  return (path, text) => {
    if (isDevice(path)) return writeThrough(path, [text]);
    const tmpCreated = (temporary: string): void => writeFileSync(temporary, text);
    // The library would make a missing folder.
    statSync(dirname(path));
    atomically.writeFileSync(targetOf(path), undefined, { tmpCreate: newTemporaryPath, tmpCreated });
  };
}
