import { RecentMap } from './recent-map.js';

const MAX_CLIENTS = 50_000;

/** A token bucket for each client, which holds one second's worth of requests. */
export class RateLimit {
  readonly #buckets = new RecentMap<string, { left: number; at: number }>(MAX_CLIENTS);

  /** 0 is no limit. */
  constructor(readonly perSecond: number) {}

  /** Counts a request and gives 0, or gives the seconds to wait. A refused request costs nothing. */
  admit(client: string, now = performance.now() / 1000): number {
    if (this.perSecond === 0) return 0;
    const full = Math.max(1, this.perSecond);
    const bucket = this.#buckets.get(client);
    const left = bucket ? Math.min(full, bucket.left + (now - bucket.at) * this.perSecond) : full;
    if (left < 1) return (1 - left) / this.perSecond;
    this.#buckets.set(client, { left: left - 1, at: now });
    return 0;
  }
}
