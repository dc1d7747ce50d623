import { STAY } from '../../model/world.js';
import type { Action, Game, Move, Plan } from './game.js';

/** A move that can leave the player alive and unable to win. */
export interface Trap extends Move {
  /** A play from the start that ends with this move, from a state that could still be won. */
  readonly plan: () => Plan;
}

/** What a method has proved so far. It fills this in as it goes, so that a search that is stopped loses nothing. */
export interface Survey {
  /** Undefined while it is not known. */
  isWinnable?: boolean;
  win?: () => Plan;
  /** Actions that between them show everything that some play gets at. Undefined while that is not known. */
  possible?: readonly Action[];
  traps: readonly Trap[];
  hasAllTraps: boolean;
}

export const emptySurvey = (): Survey => ({ traps: [], hasAllTraps: false });

export const isComplete = ({ isWinnable, possible, hasAllTraps }: Survey): boolean =>
  isWinnable !== undefined && possible !== undefined && hasAllTraps;

/** A zone, by its number, or an item that is carried or within reach. */
export type Sight = number | `${'carried' | 'at hand'} ${string}`;

/** What a player gets at by doing an action. */
export function sightsOf({ zones }: Game, { to, gives, command }: Action): Sight[] {
  const sights = gives.map((item): Sight => `carried ${item}`);
  if (to !== STAY) sights.push(zones.zoneOf[to]!);
  if (command?.verb === 'take' && gives.length === 0) sights.push(`at hand ${command.item}`);
  return sights;
}
