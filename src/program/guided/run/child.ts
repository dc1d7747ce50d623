import { type ChildProcess, spawnSync } from 'node:child_process';
import { causeOf } from '../../../node/files.js';
import { quote } from '../../../util/text.js';
import { UserError } from '../../../util/user-error.js';

const IS_WINDOWS = process.platform === 'win32';

export function endWithChildren({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

export function cannotStart(program: string, error: unknown): UserError {
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  return new UserError(`Cannot start ${quote(program)}: ${isMissing ? 'there is no such program' : causeOf(error)}.`);
}
