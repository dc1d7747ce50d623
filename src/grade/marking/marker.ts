import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { cleaningUp } from '../../node/clean-up.js';
import { packageFile } from '../../node/files.js';
import { scratchCopy } from '../../node/scratch-copy.js';
import type { Rubric } from '../check.js';
import type { Submission } from '../submissions/find-submissions.js';
import { DEFAULT_SECONDS, type MarkingJob } from './examine.js';
import { allOf, type CheckOutcomes } from './marks.js';

/** The last resort, in time limits of one play. Reading a map, and each play, have far shorter limits of their own. */
const LIMITS_PER_SUBMISSION = 120;
const HEAP_MEGABYTES = 1024;
/** Time to end the programs that it has started. */
const GRACE_MILLISECONDS = 2000;

/**
 * Examines one submission at a time, in a process of its own, so that none can hold up or bring down the rest.
 * A thread would not do: it hears no Ctrl-C, and so could not end its programs.
 */
export class Marker {
  #running: { readonly child: ChildProcess; end(): void } | undefined;

  constructor(private readonly rubric: Rubric) {}

  #start(): ChildProcess {
    // Its scratch copies lie in this one, and so are removed even if it is killed.
    const { env, remove } = scratchCopy(this.rubric.folder, []);
    const child = fork(packageFile('dist/marker.worker.js'), {
      execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      env,
    });
    const end = cleaningUp(() => {
      child.kill();
      setTimeout(() => child.kill('SIGKILL'), GRACE_MILLISECONDS).unref();
      remove();
    });
    this.#running = { child, end };
    return child;
  }

  async examine(submission: Submission): Promise<CheckOutcomes> {
    const { rubric } = this;
    const child = this.#running?.child ?? this.#start();
    const done = new AbortController();
    const { signal } = done;
    const seconds = Math.max(rubric.timeout ?? 0, DEFAULT_SECONDS) * LIMITS_PER_SUBMISSION;
    child.send({ rubric, submission, home: homedir() } satisfies MarkingJob);
    const outcomes = await Promise.race([
      once(child, 'message', { signal }).then(([message]) => message as CheckOutcomes),
      once(child, 'exit', { signal }).then(() => undefined),
      delay(seconds * 1000, undefined, { signal }),
    ]).finally(() => done.abort());
    if (outcomes) return outcomes;
    this.close();
    const message = 'Marking stopped before it was done: it took too long or too much memory, or was killed.';
    return allOf(
      rubric.checks.map(({ check }) => check),
      { status: 'inconclusive', message },
    );
  }

  close(): void {
    this.#running?.end();
    this.#running = undefined;
  }
}
