import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { MessageChannel, Worker } from 'node:worker_threads';
import { packageFile } from './files.js';
import type { LockAnswer, LockRequest } from './lock.worker.js';
import { lockPathOf } from './scratch-files.js';

let keeper: Worker | undefined;

/** Runs a task while no other task, in any process, has the lock of the file with this real path. */
export async function whileLocked<Result>(file: string, task: () => Promise<Result>): Promise<Result> {
  const lock = lockPathOf(file);
  const { port1: line, port2: port } = new MessageChannel();
  keeper ??= new Worker(packageFile('dist/lock.worker.js'));
  keeper.unref();
  keeper.postMessage({ lock, port } satisfies LockRequest, [port]);
  const answered = once(line, 'message') as Promise<[LockAnswer]>;
  try {
    // It takes over signals as it loads, which a command that writes nothing should not suffer.
    const [{ default: whenExit }, [{ failure }]] = await Promise.all([import('when-exit'), answered]);
    if (failure) throw Object.assign(new Error(failure.message), failure, { syscall: 'lock' });
    const forget = whenExit(() => rmSync(lock, { recursive: true, force: true }));
    try {
      return await task();
    } finally {
      forget();
      line.postMessage('release');
      await once(line, 'message');
    }
  } finally {
    line.close();
  }
}
