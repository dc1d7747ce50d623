import type { Status } from '../engine/state.js';
import { formatNumber, quote } from '../util/text.js';

/** The first turn at which a game and its transcript part. */
export interface Difference {
  /** The number of commands played by then: 0 is the opening. */
  readonly turn: number;
  /** In the transcript, counted from 1. */
  readonly line: number;
  readonly message: string;
  /** Up to and including the one that differs. */
  readonly commands: readonly string[];
  readonly expected: readonly string[];
  readonly actual: readonly string[];
}

export interface Replayed {
  readonly form: 'mapkit' | 'classic';
  readonly commandCount: number;
  /** How the game stands after the last command. */
  readonly outcome: Status;
  readonly difference: Difference | undefined;
  /** The transcript with the game's present text, in the same form. */
  readonly updated: string;
  /** Commands that come after the ending, for which a classic transcript has no place. */
  readonly dropped: readonly string[];
}

/** A difference in what the game says to the last of `commands`. */
export function differenceAt(
  commands: readonly string[],
  facts: Pick<Difference, 'line' | 'expected' | 'actual'> & { readonly message?: string },
): Difference {
  const turn = commands.length;
  const what = turn === 0 ? 'The opening' : `The reply to command ${formatNumber(turn)}, ${quote(commands.at(-1)!)},`;
  return { turn, message: `${what} differs.`, ...facts, commands: [...commands] };
}
