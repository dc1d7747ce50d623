import { UserError } from '../util/user-error.js';
import type { MapFiles } from './map-files.js';
import type { ServiceReply, ServiceRequest } from './protocol.js';
import { closedError, type ServedMap, type Service } from './service.js';

/** What Node's workers and a browser's have in common. */
export interface WorkerHandle {
  postMessage(request: ServiceRequest): void;
  terminate(): unknown;
  /** Asks it to give up the request in hand. It still replies. */
  interrupt?(): void;
}

/** Starts a worker that runs `createResponder`. */
export type StartWorker = (onReply: (reply: ServiceReply) => void, onCrash: (message: string) => void) => WorkerHandle;

interface Pending {
  readonly request: ServiceRequest;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** Only a search hears an interruption. Reading a map does not, and is mostly over in less. */
const GRACE_MILLISECONDS = 1000;

const failure = (message: string): UserError => new UserError(`The analysis failed: ${message}`);

/**
 * Answers in the order asked, in a worker that the first request starts. A busy worker hears no message, and a page
 * may have no shared memory, so cancelling the request in hand ends the worker; the next request starts another.
 * A worker that can be interrupted gets a moment to give up by itself, and so stays warm. Its request rejects only then.
 */
export class WorkerService implements Service {
  readonly #waiting: Pending[] = [];
  #inHand: Pending | undefined;
  #worker: { readonly handle: WorkerHandle; files?: MapFiles | undefined } | undefined;
  #interruption: { readonly reason: unknown; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  #isClosed = false;

  constructor(private readonly startWorker: StartWorker) {}

  open(files: MapFiles): ServedMap {
    return {
      ask: async (name, params, signal) => (await this.#enqueue({ name, params, files }, signal)) as never,
    };
  }

  close(): void {
    this.#isClosed = true;
    for (const { reject } of this.#waiting.splice(0)) reject(closedError());
    this.#stop(closedError());
  }

  #enqueue(request: ServiceRequest, signal: AbortSignal | undefined): Promise<unknown> {
    signal?.throwIfAborted();
    if (this.#isClosed) throw closedError();
    let cancel: () => void;
    return new Promise((resolve, reject) => {
      const pending = { request, resolve, reject };
      cancel = () => this.#cancel(pending, signal!.reason);
      signal?.addEventListener('abort', cancel);
      this.#waiting.push(pending);
      this.#sendNext();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  #cancel(pending: Pending, reason: unknown): void {
    const at = this.#waiting.indexOf(pending);
    if (at >= 0) this.#waiting.splice(at, 1)[0]!.reject(reason);
    else if (pending === this.#inHand) this.#interrupt(reason);
  }

  #interrupt(reason: unknown): void {
    const { handle } = this.#worker!;
    if (handle.interrupt) {
      handle.interrupt();
      this.#interruption = { reason, timer: setTimeout(() => this.#stop(reason), GRACE_MILLISECONDS) };
    } else this.#stop(reason);
  }

  #stop(reason: unknown): void {
    this.#worker?.handle.terminate();
    this.#worker = undefined;
    this.#giveUp(reason);
  }

  #giveUp(reason: unknown): void {
    clearTimeout(this.#interruption?.timer);
    this.#interruption = undefined;
    this.#inHand?.reject(reason);
    this.#inHand = undefined;
    // Later, since the same signal may be about to cancel the next request too.
    queueMicrotask(() => this.#sendNext());
  }

  #start(): WorkerHandle {
    // A worker that has been ended may still have a message on its way.
    const isCurrent = (): boolean => this.#worker?.handle === handle;
    const handle: WorkerHandle = this.startWorker(
      (reply) => isCurrent() && this.#settle(reply),
      (message) => isCurrent() && this.#stop(failure(message)),
    );
    return handle;
  }

  #sendNext(): void {
    if (this.#inHand) return;
    this.#inHand = this.#waiting.shift();
    if (!this.#inHand) return;
    const { name, params, files } = this.#inHand.request;
    try {
      this.#worker ??= { handle: this.#start() };
      this.#worker.handle.postMessage({ name, params, files: files === this.#worker.files ? undefined : files });
      this.#worker.files = files;
    } catch (error) {
      this.#stop(error);
    }
  }

  #settle(reply: ServiceReply): void {
    if (this.#interruption) {
      // A search that was cut off may have left what it knew of the map half made, so that is read again.
      this.#worker!.files = undefined;
      this.#giveUp(this.#interruption.reason);
      return;
    }
    const { resolve, reject } = this.#inHand!;
    this.#inHand = undefined;
    if ('result' in reply) resolve(reply.result);
    else reject('fault' in reply ? failure(reply.fault) : new UserError(reply.refusal.message, reply.refusal.status));
    this.#sendNext();
  }
}
