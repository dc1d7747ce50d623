// What the search over states proves about a map.
import type { GameState } from '../../engine/state.js';
import type { Verdict } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Branch } from '../../semantics/rule.js';
import type { Budget } from '../../util/budget.js';
import type { ExpectationResult, IdlePart, WayToLose } from '../answers.js';
import type { Limit } from '../planner/quota.js';

/** One for each room, command and branch that can be fatal, so a lamp that runs out makes many. */
export interface SearchSoftLock {
  /** The fatal command, which is given in `before.room`. */
  readonly command: Command;
  /** The exit, alternative or use that it plays. */
  readonly branch: Branch;
  /** The commands from the start, the fatal one last. The game forced each `drop` and `put` among them. */
  readonly route: readonly Command[];
  /** Proved winnable. */
  readonly before: GameState;
  /** Still playing, and proved unwinnable. */
  readonly after: GameState;
}

/** `reach` is that of rooms and items. An expectation or a way to lose says itself whether it is open. */
export type SearchQuestion = 'verdict' | 'soft-locks' | 'reach' | 'idle-parts';

export interface SearchJudgement {
  readonly kind: 'states';
  readonly verdict: Verdict;
  /** True if entering the start room loses the game. */
  readonly isLostAtOnce: boolean;
  /** True if the game is won before the first command. */
  readonly isWonAtOnce: boolean;
  /** A winning play, if the verdict is `winnable`. It need not be the shortest. */
  readonly win: readonly Command[] | undefined;
  /** Those with no drop first, and then the shortest routes first. */
  readonly softLocks: readonly SearchSoftLock[];
  /** The rooms that exits lead to and no play enters. Win rooms are left out unless the game is winnable. */
  readonly lockedOutRooms: readonly number[];
  /** The items that no play carries. */
  readonly neverCarried: ReadonlySet<string>;
  /** The fixed items that no play can use where they lie. */
  readonly neverAtHand: ReadonlySet<string>;
  /** One for each of `expectationRules`. */
  readonly expectations: readonly ExpectationResult[];
  /** Whatever the cause: those in rooms that no play enters are here too, and so are those that say "never". */
  readonly idleParts: readonly IdlePart[];
  readonly waysToLose: readonly WayToLose[];
  /** What a limit left unanswered. Everything above is certain, but the lists for these may be too short. */
  readonly open: readonly SearchQuestion[];
  /** Defined if anything is open, an expectation or a way to lose included. */
  readonly limit: Limit | undefined;
  /** The world as it was judged, and the budget, for working out reasons. */
  readonly world: World;
  readonly budget: Budget;
  /**
   * Whether the game can be won from any state, even one that no play reaches, such as `after` with an item given
   * back. Undefined if a short search cannot tell. All calls share a fixed amount of work.
   */
  canWinFrom(state: GameState): boolean | undefined;
}
