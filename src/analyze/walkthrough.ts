import type { GameOptions } from '../engine/game.js';
import { replay } from '../engine/replay.js';
import { withAnswers } from '../engine/with-answers.js';
import type { Verdict } from '../model/finding.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { solve } from './index.js';
import type { SearchOptions } from './solution.js';

/** What `mapkit solve --format json` prints. */
export interface Walkthrough {
  readonly verdict: Verdict;
  /** The lines to type, puzzles' answers included. Empty if there is no walkthrough. */
  readonly moves: readonly string[];
  /** True only if it is proved that none is shorter. */
  readonly optimal: boolean;
  /** No walkthrough has fewer commands. Answers do not count. */
  readonly lowerBound: number;
  /** Present if the budget cut the search short, so that another run may give another answer. */
  readonly outOfBudget?: true;
  /** What an `unknown` verdict on a foreign file hangs on. Any moves take that to go the player's way. */
  readonly proviso?: string;
  /** The passage that a story's walkthrough ends in. */
  readonly ending?: string;
}

export type WalkthroughOptions = Omit<SearchOptions, 'from'> & Pick<GameOptions, 'seed'>;

export interface PlayedWalkthrough {
  readonly walkthrough: Walkthrough;
  /** False where there is none. A game that is won as it begins has one, of no commands. */
  readonly exists: boolean;
  /** Without the answers. */
  readonly commands: readonly Command[];
  readonly roomsVisited: number;
  /** True if it was asked to visit as many rooms as it can. */
  readonly isTour: boolean;
  /** True if none was sought, because the world is in doubt. */
  readonly isInDoubt?: boolean;
  /** True if its moves are the clicks of a Twine story. */
  readonly isStory?: boolean;
}

function withoutSolving(verdict: Verdict): PlayedWalkthrough {
  const walkthrough = { verdict, moves: [], optimal: false, lowerBound: 0 };
  return { walkthrough, exists: false, commands: [], roomsVisited: 0, isTour: false };
}

/** Solves a map from its start, and plays the result through the engine before giving it. */
export function findWalkthrough(world: World | undefined, options: WalkthroughOptions): PlayedWalkthrough {
  if (world === undefined || world.start === UNDEFINED_ROOM) return withoutSolving('invalid');
  if (world.isInDoubt) return { ...withoutSolving('unknown'), isInDoubt: true };
  const { budget, cover, seed } = options;
  const { verdict, commands, optimal, lowerBound, outOfBudget } = solve(world, { budget, cover });
  const { state, lines } = replay(world, commands);
  if (verdict === 'winnable' && state.status !== 'won') throw new Error('A computed walkthrough does not win.');
  const moves = world.puzzles.size === 0 ? lines : withAnswers(world, commands, { seed });
  return {
    walkthrough: { verdict, moves, optimal, lowerBound, ...(outOfBudget && { outOfBudget }) },
    exists: verdict === 'winnable' || (verdict === 'sandbox' && cover !== undefined),
    commands,
    roomsVisited: state.visited.reduce((count, isVisited) => count + isVisited, 0),
    isTour: cover !== undefined,
  };
}
