import { Worker } from 'node:worker_threads';
import type { Service } from '../service/service.js';
import { type StartWorker, type WorkerHandle, WorkerService } from '../service/worker-service.js';
import { packageFile } from './files.js';

/** `interrupted` is shared with the worker, which gives up its search while that holds 1. */
function startThread(interrupted: Int32Array, ...[onReply, onCrash]: Parameters<StartWorker>): Worker {
  const worker = new Worker(packageFile('dist/service.worker.js'), { workerData: interrupted, stdout: true });
  // Standard output may belong to a screen or a protocol.
  worker.stdout.on('data', (chunk) => process.stderr.write(chunk));
  return worker.on('message', onReply).on('error', ({ message }) => onCrash(message));
}

const sharedFlag = (): Int32Array => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** The service on a thread of its own, which keeps the process alive until `close`. */
export function createThreadService(): Service {
  return new WorkerService((...listeners) => startThread(sharedFlag(), ...listeners));
}

/** The same, for a host that cancels often: the thread is interrupted, and is ended only if that does not help. */
export function createWarmThreadService(): Service {
  return new WorkerService((...listeners): WorkerHandle => {
    const interrupted = sharedFlag();
    const worker = startThread(interrupted, ...listeners);
    return {
      postMessage(request) {
        Atomics.store(interrupted, 0, 0);
        worker.postMessage(request);
      },
      interrupt: () => void Atomics.store(interrupted, 0, 1),
      terminate: () => worker.terminate(),
    };
  });
}
