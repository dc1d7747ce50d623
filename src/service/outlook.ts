// Whether a game under way can still be won.

import { solve, verdictFrom } from '../analyze/index.js';
import type { GameState } from '../engine/state.js';
import type { Verdict } from '../model/finding.js';
import { Ending, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import type { Budget } from '../util/budget.js';
import { countOf } from '../util/text.js';
import { mendPlan } from './mend-plan.js';

export interface Winnable {
  readonly kind: 'winnable';
  readonly moves: number;
  /** It is proved that no fewer moves will do. */
  readonly optimal: boolean;
  /** The first of those moves; not always all, since a long list is slow to pass between threads. */
  readonly plan: readonly Command[];
}

/** `in-ending` and `at-goal` are for a game that would be over, had a move and not the tester brought it there. */
export type Outlook =
  Winnable | { readonly kind: Exclude<Verdict, 'winnable'> | 'won' | 'lost' | 'in-ending' | 'at-goal' | 'in-doubt' };

export function requiredLeftIn(world: World, state: GameState): number[] {
  return world.requiredRooms.filter((room) => state.visited[room] === 0);
}

/** The outlook where it takes no search. */
export function evidentOutlook(world: World, { status, room }: GameState): Outlook | undefined {
  if (status !== 'playing') return { kind: status };
  if (world.isInDoubt) return { kind: 'in-doubt' };
  return world.endings[room] === Ending.none ? undefined : { kind: 'in-ending' };
}

/** `earlier` is a plan that won from some other state, to fall back on if the search runs out of time. */
export function findOutlook(
  world: World,
  state: GameState,
  budget: Budget,
  maxPlanned: number,
  earlier?: readonly Command[],
): Outlook {
  const { verdict, commands, optimal, outOfBudget } = solve(world, { from: state, budget });
  const isOpen = verdict === 'unknown' || (verdict === 'winnable' && outOfBudget && !optimal);
  const mended = isOpen && earlier ? mendPlan(world, state, earlier) : undefined;
  if (mended && (verdict === 'unknown' || mended.length < commands.length)) {
    return { kind: 'winnable', moves: mended.length, optimal: false, plan: mended.slice(0, maxPlanned) };
  }
  if (verdict !== 'winnable') return { kind: verdict };
  if (commands.length === 0) return { kind: 'at-goal' };
  return { kind: 'winnable', moves: commands.length, optimal, plan: commands.slice(0, maxPlanned) };
}

/** Quicker than `findOutlook`, where the number of moves does not matter. */
export function findVerdict(world: World, state: GameState, budget: Budget): Verdict {
  if (world.isInDoubt) return 'unknown';
  return verdictFrom(world, state, budget);
}

/** A sentence without its full stop. */
export function describeOutlook(outlook: Outlook): string {
  switch (outlook.kind) {
    case 'winnable':
      return `Can be won in ${outlook.optimal ? '' : 'at most '}${countOf(outlook.moves, 'move')}`;
    case 'unwinnable':
    case 'invalid':
      return 'Cannot be won from here';
    case 'unknown':
      return 'Not known whether it can be won';
    case 'in-doubt':
      return 'No verdict until the unknown field is mended';
    case 'sandbox':
      return 'A sandbox, with nothing to win';
    case 'in-ending':
      return 'Entering this room ends the game';
    case 'at-goal':
      return 'The goal is met; now make a move';
    case 'won':
      return 'You have won';
    case 'lost':
      return 'You have lost';
  }
}
