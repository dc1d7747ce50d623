// What a program is doing, as Linux shows it in /proc.
import { readdirSync, readFileSync } from 'node:fs';

export interface Activity {
  /** `asleep` is in no call that input could end. `unknown` is for a wait on several things, and for any other system. */
  readonly kind: 'awaits-input' | 'busy' | 'asleep' | 'unknown';
  /** How long its threads have run, in milliseconds. It is the same at two moments only if none ran between them. */
  readonly ran: number;
}

/** The numbers of system calls. `sleep` has `futex`, `nanosleep`, `wait4` and their like. */
const CALLS: Partial<Record<string, Record<'read' | 'epoll' | 'select' | 'sleep', readonly string[]>>> = {
  x64: {
    read: ['0', '19'],
    epoll: ['232', '281'],
    select: ['23', '270'],
    sleep: ['34', '35', '61', '202', '230', '247'],
  },
  arm64: { read: ['63', '65'], epoll: ['22'], select: ['72'], sleep: ['95', '98', '101', '115', '260'] },
};
const calls = process.platform === 'linux' ? CALLS[process.arch] : undefined;
const UNKNOWN: Activity = { kind: 'unknown', ran: 0 };
const NO_TIMEOUT = 0xffff_ffffn;
const WATCHES_INPUT = /^tfd:\s+0\s/m;

const read = (path: string): string => readFileSync(path, 'latin1');

/** The folder of each thread of a process, and of those that it has started. */
function threadsOf(pid: number | string): string[] {
  return readdirSync(`/proc/${pid}/task`).flatMap((id) => {
    const thread = `/proc/${pid}/task/${id}`;
    return [thread, ...read(`${thread}/children`).split(' ').filter(Boolean).flatMap(threadsOf)];
  });
}

/** Most programs block in `read`. Node waits in its event loop, and has more to say if a timer is set. */
function awaitsInput(thread: string, [call = '', descriptor, , , timeout]: readonly string[]): boolean {
  if (calls!.read.includes(call)) return Number(descriptor) === 0;
  return (
    calls!.epoll.includes(call) &&
    BigInt.asUintN(32, BigInt(timeout!)) === NO_TIMEOUT &&
    WATCHES_INPUT.test(read(`${thread}/fdinfo/${Number(descriptor)}`))
  );
}

/** A `select` on no descriptors is how Python before 3.11, among others, sleeps. */
const isAsleep = ([call = '', count]: readonly string[]): boolean =>
  calls!.sleep.includes(call) || (calls!.select.includes(call) && Number(count) === 0);

export function activityOf(pid: number): Activity {
  if (!calls) return UNKNOWN;
  try {
    const threads = threadsOf(pid);
    const states = threads.map((thread) => read(`${thread}/syscall`).trim().split(' '));
    const ran = threads.reduce((sum, thread) => sum + Number.parseInt(read(`${thread}/schedstat`), 10), 0) / 1e6;
    if (states.some(([call]) => call === 'running')) return { kind: 'busy', ran };
    if (states.every(isAsleep)) return { kind: 'asleep', ran };
    return {
      kind: threads.some((thread, index) => awaitsInput(thread, states[index]!)) ? 'awaits-input' : 'unknown',
      ran,
    };
  } catch {
    // A thread has just ended, or this system keeps such things to itself.
    return UNKNOWN;
  }
}
