// Stored files hold players' names or addresses, so they are their owner's alone.
import { chmodSync, statSync } from 'node:fs';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** Closes a file or folder that is open to other users. */
export function makePrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch {
    // It is missing, another user's, or on a disk that cannot be changed. None of that should stop a game.
  }
}
