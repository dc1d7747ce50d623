import { type Stats, statSync } from 'node:fs';

/** Undefined for whatever cannot be looked at. Opening it will say why. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isSameFile(a: string, b: string): boolean {
  if (!statOf(a)?.isFile() || !statOf(b)?.isFile()) return false;
  // On Windows a file's number may be too large for a double.
  const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
  return first.dev === second.dev && first.ino === second.ino;
}
