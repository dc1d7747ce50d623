import type { GameState } from '../engine/state.js';
import type { Verdict } from '../model/finding.js';
import type { Command } from '../semantics/command.js';
import type { Budget } from '../util/budget.js';

export interface SearchOptions {
  readonly budget: Budget;
  /** Solve from the middle of a game; the verdict then says whether that game can still be won. */
  readonly from?: GameState | undefined;
  /** Visit as many rooms as one winning play can. */
  readonly cover?: 'rooms' | undefined;
}

export interface Solution {
  readonly verdict: Verdict;
  /** A winning play, if the verdict is `winnable`. */
  readonly commands: readonly Command[];
  /** True only if it is proved that no shorter play does the same. */
  readonly optimal: boolean;
  /** No winning play has fewer commands. */
  readonly lowerBound: number;
  /** True if the budget cut the search short, so that another run may give another answer. */
  readonly outOfBudget: boolean;
}
