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
  traps: readonly FatalMove[];
  hasAllTraps: boolean;
}

export const emptyResult = (): SearchResult => ({ traps: [], hasAllTraps: false });

export const isComplete = ({ isWinnable, possible, hasAllTraps }: SearchResult): boolean =>
  isWinnable !== undefined && possible !== undefined && hasAllTraps;

/** A zone, by its number, or an item that is carried or within reach. */
export type Attainment = number | `${'carried' | 'at hand'} ${string}`;

/** What a player gets at by doing an action. */
export function attainmentsOf({ zones }: Problem, { to, gives, command }: Action): Attainment[] {
  const sights = gives.map((item): Attainment => `carried ${item}`);
  if (to !== STAY) sights.push(zones.zoneOf[to]!);
  if (command?.verb === 'take' && gives.length === 0) sights.push(`at hand ${command.item}`);
  return sights;
}
