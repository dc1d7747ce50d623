// Plays that share their beginnings, and the walks that extend them.
import { Ending } from '../../model/world.js';
import type { Effort } from './effort.js';
import type { Machine, ReadyTransition } from './machine.js';
import type { Transition } from './program.js';
import type { PackedState } from './variables.js';

export interface Trail {
  readonly state: PackedState;
  /** An `Ending`. */
  readonly ending: number;
  readonly length: number;
  readonly parent: Trail | undefined;
  readonly transition: Transition | undefined;
}

export function trailFrom(state: PackedState): Trail {
  return { state, ending: Ending.none, length: 0, parent: undefined, transition: undefined };
}

export function pathOf(trail: Trail): Transition[] {
  const path: Transition[] = [];
  for (let at = trail; at.parent; at = at.parent) path.push(at.transition!);
  return path.reverse();
}

/** Undefined if the command is refused. */
export function extended(machine: Machine, parent: Trail, transition: ReadyTransition): Trail | undefined {
  const { source, isAllowed, strokes } = transition;
  if (parent.ending !== Ending.none || source.room !== parent.state[0] || !isAllowed(parent.state)) return undefined;
  const state = new Int32Array(machine.width);
  const ending = machine.play(strokes, parent.state, state);
  return { state, ending, length: parent.length + 1, parent, transition: source };
}

/** The first arrival in each room that walking reaches, nearest first. `turn` gives a play that goes on, or nothing. */
export function* walksFrom(
  machine: Machine,
  start: Trail,
  effort: Effort,
  turn: (trail: Trail, transition: ReadyTransition) => Trail | undefined,
): Generator<Trail> {
  const arrivals = new Map([[start.state[0]!, start]]);
  for (const [room, trail] of arrivals) {
    yield trail;
    effort.spend(4);
    for (const transition of machine.passagesIn(room)) {
      const { to } = transition.source.branch;
      const next =
        arrivals.has(to) || !machine.isStep(trail.state, transition.source) ? undefined : turn(trail, transition);
      if (next?.ending === Ending.none) arrivals.set(to, next);
    }
  }
}
