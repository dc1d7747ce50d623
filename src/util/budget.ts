export const DEFAULT_BUDGET_SECONDS = 10;

/** A limit on the time that a search may take, counted from its creation. */
export interface Budget {
  /** What it began with. */
  readonly seconds: number;
  secondsLeft(): number;
  /** Reads the clock, so a hot loop should ask only now and then. */
  isSpent(): boolean;
}

let checkpoint = (): void => {};

/** Has every budget on this thread call `check` when it is asked, so that `check` can end any search by throwing. */
export function setCheckpoint(check: () => void): void {
  checkpoint = check;
}

export function createBudget(seconds: number = DEFAULT_BUDGET_SECONDS): Budget {
  const end = performance.now() + seconds * 1000;
  const secondsLeft = (): number => {
    checkpoint();
    return Math.max(0, end - performance.now()) / 1000;
  };
  return { seconds, secondsLeft, isSpent: () => secondsLeft() === 0 };
}
