// Requests that keep to a rate, and are sent again until the server gives a real answer.
import { setTimeout as sleep } from 'node:timers/promises';
import { printable, quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { type Answer, exchange } from './exchange.js';

export interface ConnectionOptions {
  /** Requests a second; 0 for no limit. */
  readonly rate: number;
  /** Once it is aborted, a server that is failing is not waited for. */
  readonly stop: AbortSignal;
  warn(message: string): void;
}

interface Setback {
  readonly reason: string;
  /** The seconds that the server asked for. */
  readonly retryAfter?: number;
  readonly isBusy?: boolean;
}

/** The user asked to stop while the server was failing. */
export class Interrupted extends Error {}

const FIRST_WAIT_SECONDS = 0.25;
const LONGEST_BACKOFF_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 86_400;
const EXAMPLE = 'http://127.0.0.1:8080/TOKEN';
const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ECONNRESET: 'the connection was cut',
  ENOTFOUND: 'there is no such host',
  EPROTO: 'it does not speak HTTPS; try http://',
};
/** Faults that mean a wrong URL, unless that URL has worked before. */
const LASTING = /^(ENOTFOUND|EPROTO|HPE_.*|ERR_(TLS|SSL)_.*|.*CERT.*|UNABLE_TO_VERIFY.*)$/;

export function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new UserError(`${quote(text)} is not an HTTP URL. Give one such as ${EXAMPLE}`);
  }
  if (url.pathname === '/' && url.search === '') {
    throw new UserError(
      `The URL must end in your token, as in ${url.origin}/TOKEN. The page at ${url.origin}/ gives one.`,
    );
  }
  return url;
}

/** The header gives seconds or a date. */
function secondsOf(retryAfter = ''): number {
  return (/^[\d.]+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000) || 0;
}

/** Doubles with each failure. The random part keeps a class's bots from all coming back together. */
function backoffOf(failures: number): number {
  return Math.min(LONGEST_BACKOFF_SECONDS, FIRST_WAIT_SECONDS * 2 ** failures * (1 + Math.random() / 4));
}

export class Connection {
  /** When the next request may go, in milliseconds. */
  #readyAt = 0;
  #hasAnswered = false;

  constructor(
    readonly url: URL,
    readonly options: ConnectionOptions,
  ) {}

  /** Waits until the rate allows a request. Throws `Stopped` if `signal` is aborted first. */
  async ready(signal?: AbortSignal): Promise<void> {
    while (performance.now() < this.#readyAt) {
      await sleep(this.#readyAt - performance.now(), undefined, { signal }).catch(() => {
        throw new Interrupted();
      });
    }
  }

  async send(fields?: object): Promise<Answer> {
    const { rate, stop, warn } = this.options;
    const interval = rate === 0 ? 0 : 1 / rate;
    await this.ready();
    for (let failures = 0; ; failures++) {
      const outcome = await this.#attempt(fields);
      const asked = 'reason' in outcome ? Math.max(backoffOf(failures), outcome.retryAfter ?? 0) : 0;
      const wait = Math.min(LONGEST_WAIT_SECONDS, Math.max(interval, asked));
      // Counted from the reply, so that no delay on the way can bring two requests closer than the rate.
      this.#readyAt = performance.now() + wait * 1000;
      if (!('reason' in outcome)) return outcome;
      warn(`${outcome.reason}. Trying again in ${wait.toFixed(1)} s.`);
      await this.ready(outcome.isBusy && fields ? undefined : stop);
    }
  }

  async #attempt(fields: object | undefined): Promise<Answer | Setback> {
    try {
      const answer = await exchange(this.url, fields);
      const { status, headers } = answer;
      this.#hasAnswered = true;
      const retryAfter = secondsOf(headers['retry-after']);
      if (status === 429) return { reason: 'The server asks for fewer requests (429)', retryAfter, isBusy: true };
      return status >= 500 || status === 408 ? { reason: `The server failed (${status})`, retryAfter } : answer;
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      const cause = code.startsWith('HPE_') ? 'it does not speak HTTP' : (CAUSES[code] ?? printable(message || code));
      const reason = `No answer from ${this.url.host}: ${cause}`;
      if (!this.#hasAnswered && LASTING.test(code)) throw new UserError(`${reason}.`);
      return { reason };
    }
  }
}
