import type { LanguageClient } from 'vscode-languageclient/node';

/** In milliseconds. */
const IDLE_TIME = 60_000;

/** Any JSON or Python file may be a map, so each wakes the server. With no map open, it soon stops again. */
export class ServerKeeper {
  #isAsleep = true;
  /** The client refuses to start while it is stopping, so each step waits for the last. */
  #lastStep = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly client: LanguageClient,
    private readonly isNeeded: () => boolean,
  ) {}

  wake(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.isNeeded() || this.sleep(), IDLE_TIME);
    if (this.#isAsleep) this.#queue(() => this.client.start());
    this.#isAsleep = false;
    return this.#lastStep;
  }

  sleep(): Promise<void> {
    clearInterval(this.#timer);
    if (!this.#isAsleep) this.#queue(() => this.client.stop());
    this.#isAsleep = true;
    return this.#lastStep;
  }

  #queue(step: () => Promise<void>): void {
    this.#lastStep = this.#lastStep.then(step, step);
  }
}
