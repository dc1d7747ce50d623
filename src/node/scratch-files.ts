// The lock and the temporary file that stand beside a file while it is written.
import { createHash, randomBytes } from 'node:crypto';
import { basename, dirname, join } from 'node:path';

const SCRATCH_NAME = /^(\.mapkit-[0-9a-f]{16})\.(lock|[0-9a-f]{12}\.tmp)$/;

/** A hash, because a name may leave no room for an ending. In lower case, because some disks ignore case. */
function stemOf(file: string): string {
  const hash = createHash('sha256').update(basename(file).normalize().toLowerCase()).digest('hex');
  return join(dirname(file), `.mapkit-${hash.slice(0, 16)}`);
}

export function lockPathOf(file: string): string {
  return `${stemOf(file)}.lock`;
}

export function newTemporaryPath(file: string): string {
  return `${stemOf(file)}.${randomBytes(6).toString('hex')}.tmp`;
}

/** The lock that a lock or a temporary file goes with. Undefined for any other path. */
export function lockOver(path: string): string | undefined {
  const stem = SCRATCH_NAME.exec(basename(path))?.[1];
  return stem && join(dirname(path), `${stem}.lock`);
}
