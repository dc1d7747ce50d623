import type { MapFiles } from './map-files.js';
import { closedError, type ServedMap, type Service } from './service.js';

const MAX_WORKERS = 6;
/** A new worker takes about as long to start, so a shorter wait for a warm one is the better bet. */
const PATIENCE_MILLISECONDS = 150;
const IDLE_MILLISECONDS = 60_000;

interface Idle {
  readonly worker: Service;
  readonly timer: ReturnType<typeof setTimeout>;
}

/** Has one worker while requests are quick. Those that would wait behind a slow one get another, for a while. */
export class ServicePool implements Service {
  readonly #workers = new Set<Service>();
  /** The last was used last. It is the warmest, and may still hold the map. */
  readonly #idle: Idle[] = [];
  readonly #waiting: ((worker: Service) => void)[] = [];
  #growth: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(private readonly startService: () => Service) {}

  open(files: MapFiles): ServedMap {
    return {
      ask: async (name, params, signal) => {
        const worker = await this.#take(signal);
        try {
          return await worker.open(files).ask(name, params, signal);
        } finally {
          this.#release(worker);
        }
      },
    };
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#growth);
    for (const { timer } of this.#idle.splice(0)) clearTimeout(timer);
    // Each busy one then passes to those who wait, and refuses them.
    for (const worker of this.#workers) worker.close();
  }

  async #take(signal: AbortSignal | undefined): Promise<Service> {
    signal?.throwIfAborted();
    if (this.#isClosed) throw closedError();
    if (this.#workers.size === 0) return this.#add();
    const idle = this.#idle.pop();
    if (!idle) return this.#wait(signal);
    clearTimeout(idle.timer);
    return idle.worker;
  }

  #wait(signal: AbortSignal | undefined): Promise<Service> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.splice(this.#waiting.indexOf(accept), 1);
        reject(signal!.reason);
      };
      const accept = (worker: Service): void => {
        signal?.removeEventListener('abort', leave);
        resolve(worker);
      };
      signal?.addEventListener('abort', leave, { once: true });
      if (this.#waiting.push(accept) === 1) this.#growIfStuck();
    });
  }

  #add(): Service {
    const worker = this.startService();
    this.#workers.add(worker);
    return worker;
  }

  /** Starts the wait afresh, after which the first in line gets a new worker. */
  #growIfStuck(): void {
    clearTimeout(this.#growth);
    if (this.#waiting.length === 0 || this.#isClosed) return;
    this.#growth = setTimeout(() => {
      if (this.#waiting.length > 0 && this.#workers.size < MAX_WORKERS) this.#release(this.#add());
    }, PATIENCE_MILLISECONDS * this.#workers.size);
  }

  #release(worker: Service): void {
    const next = this.#waiting.shift();
    this.#growIfStuck();
    if (next) next(worker);
    else if (!this.#isClosed)
      this.#idle.push({ worker, timer: setTimeout(() => this.#retire(worker), IDLE_MILLISECONDS) });
  }

  #retire(worker: Service): void {
    const at = this.#idle.findIndex((idle) => idle.worker === worker);
    if (at === this.#idle.length - 1) return;
    this.#idle.splice(at, 1);
    this.#workers.delete(worker);
    worker.close();
  }
}
