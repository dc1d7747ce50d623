// What every search of the portfolio reports. They are anytime algorithms: a stopped one keeps what it proved.
import { STAY } from '../../model/world.js';
import type { Action, Move, Plan, Problem } from './problem.js';

/** A move that can leave the player alive and unable to win. */
export interface FatalMove extends Move {
  /** A play from the start that ends with this move, from a state that could still be won. */
  readonly plan: () => Plan;
}

/** What a method has proved so far. It fills this in as it goes, so that a search that is stopped loses nothing. */
export interface SearchResult {
  /** Undefined while it is not known. */
  isWinnable?: boolean;
  win?: () => Plan;
  /** Actions that between them show everything that some play gets at. Undefined while that is not known. */
  possible?: readonly Action[];
  fatalMoves: readonly FatalMove[];
  hasAllFatalMoves: boolean;
}

export const emptyResult = (): SearchResult => ({ fatalMoves: [], hasAllFatalMoves: false });

export const isComplete = ({ isWinnable, possible, hasAllFatalMoves }: SearchResult): boolean =>
  isWinnable !== undefined && possible !== undefined && hasAllFatalMoves;

/** A zone, by its number, or an item that is carried or within reach. */
export type Attainment = number | `${'carried' | 'at hand'} ${string}`;

/** What a player gets at by doing an action. */
export function attainmentsOf({ zones }: Problem, { to, gives, command }: Action): Attainment[] {
  const attainments = gives.map((item): Attainment => `carried ${item}`);
  if (to !== STAY) attainments.push(zones.zoneOf[to]!);
  if (command?.verb === 'take' && gives.length === 0) attainments.push(`at hand ${command.item}`);
  return attainments;
}
