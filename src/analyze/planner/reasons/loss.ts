// Explains a fatal move by comparing the relaxed graphs before and after it.
import type { GameState } from '../../../engine/state.js';
import type { World } from '../../../model/world.js';
import { holdsIn, type Literal } from '../formula.js';
import { ground } from '../ground.js';
import { startZone } from '../problem.js';
import { RelaxedGraph } from '../relaxed-graph.js';

/** What a fatal command puts out of reach for good, of the things that one way to win relies on. */
export interface Loss {
  /** What held until the command. */
  readonly undone: readonly Literal[];
  /** What did not hold yet. */
  readonly missed: readonly Literal[];
  /** True if the player can never get back to where the command was given. */
  readonly isOneWay: boolean;
}

export function findLoss(world: World, before: GameState, after: GameState): Loss {
  const earlier = new RelaxedGraph(ground(world, before));
  const later = new RelaxedGraph(ground(world, after));
  const isOneWay = !later.zones.has(startZone(earlier.problem));
  // Handing things back in the order in which a play meets them blames the key, and not the door that it opens.
  const granted: Literal[] = [];
  for (const literal of earlier.literals.keys()) {
    if (later.win) break;
    if (later.reaches(literal)) continue;
    granted.push(literal);
    later.grant(literal);
  }
  const needs = later.needs();
  const lost = granted.filter((literal) => needs.has(literal));
  const held = (literal: Literal): boolean => holdsIn(literal, earlier.problem.startFacts);
  return { undone: lost.filter(held), missed: lost.filter((literal) => !held(literal)), isOneWay };
}
