import { Worker } from 'node:worker_threads';
import type { Service } from '../service/service.js';
import { WorkerService } from '../service/worker-service.js';
import { packageFile } from './files.js';

/** The service on a thread of its own, which keeps the process alive until `close`. */
export function createThreadService(): Service {
  return new WorkerService((onReply, onCrash) =>
    new Worker(packageFile('dist/service.worker.js'))
      .on('message', onReply)
      .on('error', ({ message }) => onCrash(message)),
  );
}
