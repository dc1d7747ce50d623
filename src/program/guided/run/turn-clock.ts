import type { Activity } from './activity.js';

export interface Glance extends Activity {
  /** Characters, so far in this turn. */
  readonly printed: number;
}

const LONGEST_PAUSE_MILLISECONDS = 50;

/** Times a turn in milliseconds. Waiting for a processor is not counted, so a busy machine makes no program hang. */
export class TurnClock {
  spent = 0;
  /** Since it last printed. */
  silent = 0;
  /** Since it last printed or was seen to compute. */
  idle = 0;
  readonly #began = performance.now();
  #lookedAt = this.#began;

  /** Until the next look. Most turns are over at once, and the others need not be watched so closely. */
  get pause(): number {
    return Math.min(1 + (this.#lookedAt - this.#began) / 8, LONGEST_PAUSE_MILLISECONDS);
  }

  advance(look: Glance, before: Glance = look): void {
    const now = performance.now();
    const isBusy = look.kind === 'busy' || before.kind === 'busy';
    const passed = Math.min(
      now - this.#lookedAt,
      isBusy ? Math.max(look.ran - before.ran, 0) : Number.POSITIVE_INFINITY,
    );
    const hasPrinted = look.printed > before.printed;
    this.#lookedAt = now;
    this.spent += passed;
    this.silent = hasPrinted ? 0 : this.silent + passed;
    this.idle = hasPrinted || isBusy ? 0 : this.idle + passed;
  }
}
