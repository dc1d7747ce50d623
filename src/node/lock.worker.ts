// Holds the locks of a process. A lock that is not refreshed counts as abandoned, and the main thread may be busy for minutes.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type MessagePort, parentPort } from 'node:worker_threads';
import lockfile from 'proper-lockfile';
import { lockOver } from './scratch-files.js';

/** The port is answered once the lock is held, and again once a message to it has given the lock up. */
export interface LockRequest {
  readonly lock: string;
  readonly port: MessagePort;
}

export interface LockAnswer {
  readonly failure?: Pick<NodeJS.ErrnoException, 'code' | 'message'>;
}

type Release = () => Promise<void>;

const REFRESH_MILLISECONDS = 1000;
const STALE_MILLISECONDS = 3000;
const MAX_WAIT_MINUTES = 5;

const sweptFolders = new Set<string>();

/** Undefined if another has it. */
async function tryLock(lock: string, stale: number): Promise<Release | undefined> {
  // Only a process that was suspended can lose its lock, and its write then fails.
  const onCompromised = (): void => undefined;
  const options = { lockfilePath: lock, realpath: false, stale, update: REFRESH_MILLISECONDS, onCompromised };
  try {
    const release = await lockfile.lock(lock, options);
    // A lock that cannot be removed goes stale, and the write under it stands.
    return () => release().catch(() => undefined);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  }
}

function isStale(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && stats.mtimeMs < Date.now() - STALE_MILLISECONDS;
}

function scratchFilesIn(folder: string): string[] {
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .filter(lockOver);
}

function removeAbandonedFiles(lock: string): void {
  try {
    // Listed before the lock is looked at, so that none can be a new holder's.
    const files = scratchFilesIn(dirname(lock)).filter((path) => path !== lock && lockOver(path) === lock);
    if (!existsSync(lock) || isStale(lock)) for (const path of files) rmSync(path, { force: true });
  } catch {
    // What cannot be removed is in nobody's way.
  }
}

/** Takes a lock that is free or abandoned, and removes what its last holder left. */
async function takeOver(lock: string): Promise<Release | undefined> {
  // One at a time: of two that found the lock stale, the slower would remove the fresh lock of the quicker.
  const endTurn = await tryLock(join(dirname(lock), '.mapkit-0000000000000000.lock'), STALE_MILLISECONDS);
  if (!endTurn) return undefined;
  try {
    // First, since the lock may go to any waiter once the stale one is removed.
    removeAbandonedFiles(lock);
    return await tryLock(lock, STALE_MILLISECONDS);
  } finally {
    await endTurn();
  }
}

async function acquire(lock: string): Promise<Release> {
  const deadline = performance.now() + MAX_WAIT_MINUTES * 60_000;
  while (performance.now() < deadline) {
    const release = await (isStale(lock) ? takeOver(lock) : tryLock(lock, Number.POSITIVE_INFINITY));
    if (release) return release;
    await sleep(10 + Math.random() * 40);
  }
  throw Object.assign(new Error(`another mapkit is still writing it after ${MAX_WAIT_MINUTES} minutes`), {
    code: 'ELOCKED',
  });
}

/** Clears up after killed writers of the folder's other files, which may never be written again. */
async function sweep(folder: string): Promise<void> {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  for (const path of scratchFilesIn(folder)) if (isStale(path)) await (await takeOver(lockOver(path)!))?.();
}

parentPort!.on('message', async ({ lock, port }: LockRequest) => {
  const answer = (message: LockAnswer): void => port.postMessage(message);
  try {
    await sweep(dirname(lock)).catch(() => undefined);
    const release = await acquire(lock);
    port.once('message', () => release().then(() => answer({})));
    answer({});
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    answer({ failure: { code, message } });
  }
});
