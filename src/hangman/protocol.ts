// The hangman protocol, which the service and the bot share. Other people's programs depend on every name here.

export const STATUSES = ['ALIVE', 'DEAD', 'FREE'] as const;

export interface HangmanReply {
  /** The phrase, with `_` for each hidden letter. */
  readonly state: string;
  readonly status: (typeof STATUSES)[number];
  readonly remaining_guesses: number;
  /** With `games`, in the reply to a guess. */
  readonly win_rate?: number | undefined;
  readonly games?: number | undefined;
  /** The phrase, once the game is over. */
  readonly lyrics?: string | undefined;
}

export interface Score {
  readonly won: number;
  readonly lost: number;
}

export const NO_GAMES: Score = { won: 0, lost: 0 };
export const PASS_MARK = { percent: 20, games: 100 } as const;

export function gamesIn({ won, lost }: Score): number {
  return won + lost;
}

export function withGame({ won, lost }: Score, isWon: boolean): Score {
  return isWon ? { won: won + 1, lost } : { won, lost: lost + 1 };
}

export function winRateOf(tally: Score): number {
  return tally.won / Math.max(1, gamesIn(tally));
}

/** Rounded down, so that nobody who is short of a mark is shown as on it. */
export function shownRateOf(tally: Score): number {
  return Math.floor((tally.won * 1000) / Math.max(1, gamesIn(tally))) / 1000;
}

export function percentOf(tally: Score): string {
  return `${(shownRateOf(tally) * 100).toFixed(1)}%`;
}

export function hasPassed(tally: Score): boolean {
  return gamesIn(tally) >= PASS_MARK.games && tally.won * 100 >= gamesIn(tally) * PASS_MARK.percent;
}
