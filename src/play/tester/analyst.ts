import { Worker } from 'node:worker_threads';
import type { MapSource, ReadOptions } from '../../formats/source.js';
import type { World } from '../../model/world.js';
import { packageFile } from '../../node/files.js';
import { doJob, type Jobs, jobsOn } from '../../service/jobs.js';
import { UserError } from '../../util/user-error.js';

/** Does jobs on one version of a map, in the order asked. */
export interface Analyst {
  ask<Name extends keyof Jobs>(name: Name, ...inputs: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>>;
  /** Jobs that are not done fail with a `UserError`. */
  dismiss(): void;
}

/** A thread reads the map for itself, since copying its text costs far less than copying its document. */
export interface Briefing extends Pick<MapSource, 'text' | 'file' | 'banks'> {
  readonly readOptions: ReadOptions;
}

export function localAnalyst(source: MapSource, world: World): Analyst {
  const jobs = jobsOn(source, world);
  return { ask: async (name, ...inputs) => doJob(jobs, name, inputs), dismiss() {} };
}

/** Works on a thread of its own, started by the first job, so that no key has to wait. */
export function backgroundAnalyst({ text, file, banks }: MapSource, { from, start, villain }: ReadOptions): Analyst {
  const waiting: { resolve(result: never): void; reject(error: UserError): void }[] = [];
  let worker: Worker | undefined;

  function stop(reason: string): void {
    void worker?.removeAllListeners('message').terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new UserError(reason));
  }

  function begin(): Worker {
    const workerData: Briefing = { text, file, banks, readOptions: { from, start, villain } };
    return new Worker(packageFile('dist/analyst.worker.js'), { workerData })
      .on('message', (result) => waiting.shift()!.resolve(result as never))
      .on('error', (error) => stop(`The analysis failed: ${error.message}`));
  }

  return {
    ask: (name, ...inputs) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        worker ??= begin();
        worker.postMessage([name, inputs]);
      }),
    dismiss: () => stop('The map changed meanwhile. Try again.'),
  };
}
