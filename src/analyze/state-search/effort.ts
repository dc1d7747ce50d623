import type { Budget } from '../../util/budget.js';
import { attempt, type Limit, LimitReached } from '../planner/quota.js';

const WORK_BETWEEN_CLOCK_READINGS = 5000;

/** Counts work, in units of about one command tried, and shares it among searches that run one inside another. */
export class Effort {
  done = 0;
  /** What last stopped a search. The clock is never forgotten, since it makes the answers differ between runs. */
  limit: Limit | undefined;
  private ceiling = Number.POSITIVE_INFINITY;
  private nextReading = 0;

  constructor(private readonly budget: Budget) {}

  /** Throws `LimitReached` if the search must stop. */
  spend(work: number): void {
    this.done += work;
    if (this.done > this.ceiling) throw new LimitReached('work');
    if (this.done < this.nextReading) return;
    if (this.budget.isSpent()) throw new LimitReached('time');
    this.nextReading = this.done + WORK_BETWEEN_CLOCK_READINGS;
  }

  /** Whether the clock, or the work allowed by the innermost `within`, has run out. */
  get isSpent(): boolean {
    return this.limit === 'time' || this.done > this.ceiling;
  }

  /** Runs a search with no more than so much work. Undefined if a limit stops it. */
  within<Result>(work: number, search: () => Result): Result | undefined {
    const outer = this.ceiling;
    this.ceiling = Math.min(outer, this.done + work);
    const outcome = attempt(search);
    this.ceiling = outer;
    if (!(outcome instanceof LimitReached)) return outcome;
    if (this.limit !== 'time') this.limit = outcome.limit;
    return undefined;
  }
}
