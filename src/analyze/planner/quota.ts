// Limits on a search: a count of work, which is the same on every machine, and the clock.
import type { Budget } from '../../util/budget.js';

/** What stopped a search: the clock, the memory cap, or the count of work that one method is allowed. */
export type Limit = 'time' | 'memory' | 'work';

export class LimitReached extends Error {
  constructor(readonly limit: Limit) {
    super(`The search reached its limit of ${limit}.`);
  }
}

const WORK_BETWEEN_CLOCK_READINGS = 2000;

/** Counts a search's work, and ends the search by throwing `LimitReached`. */
export class Quota {
  private done = 0;
  private nextReading = 0;

  constructor(
    private readonly budget: Budget,
    private readonly most = Number.POSITIVE_INFINITY,
  ) {}

  spend(work = 1): void {
    this.done += work;
    if (this.done < this.nextReading) return;
    if (this.budget.isSpent()) throw new LimitReached('time');
    if (this.done > this.most) throw new LimitReached('work');
    this.nextReading = this.done + WORK_BETWEEN_CLOCK_READINGS;
  }
}

/** The result of a search, or what stopped it. */
export function attempt<Result>(search: () => Result): Result | LimitReached {
  try {
    return search();
  } catch (error) {
    if (error instanceof LimitReached) return error;
    throw error;
  }
}
