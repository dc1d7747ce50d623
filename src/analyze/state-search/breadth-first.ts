import { Ending } from '../../model/world.js';
import { IntList } from '../../util/int-list.js';
import type { Effort } from './effort.js';
import type { Machine } from './machine.js';
import type { Transition } from './program.js';
import { ABSENT, StateTable } from './state-table.js';
import type { PackedState } from './variables.js';

/** In place of a state's number: the game is over. */
export const WON = -1;
export const LOST = -2;

export interface Visitor {
  /** Whether a transition is tried at all. */
  readonly allows?: (transition: Transition) => boolean;
  /** Whether a state is left unexpanded. */
  readonly prunes?: (state: PackedState) => boolean;
  /** Of the commands that only pass a turn, one is enough. */
  readonly waitsOnce?: boolean;
  /** Told of each turn, while `Machine.hits` and `BreadthFirst.next` are of that turn. True ends the search. */
  visit(from: number, transition: Transition, to: number): boolean;
}

/** A breadth-first search. One that runs out of work can be run again, and goes on from where it stopped. */
export class BreadthFirst {
  readonly states: StateTable;
  /** The state that the latest turn led to. */
  readonly next: PackedState;
  /** The states before this one have been expanded. */
  expanded = 0;
  /** The number of commands that lead to state `expanded`. */
  depth = 0;
  private firstDeeper = 1;
  private readonly parents = new IntList();
  private readonly arrivals = new IntList();

  constructor(
    readonly machine: Machine,
    root: PackedState,
    private readonly visitor: Visitor,
  ) {
    this.states = new StateTable(machine.width);
    this.next = new Int32Array(machine.width);
    this.states.add(root);
    this.parents.push(ABSENT);
    this.arrivals.push(ABSENT);
  }

  /** True if every state has been expanded, and false if the visitor ended the search. */
  run(effort: Effort): boolean {
    const { machine, states, visitor, next } = this;
    const state = new Int32Array(machine.width);
    machine.forgetGuesses();
    for (; this.expanded < states.size; this.expanded++) {
      const from = this.expanded;
      if (from === this.firstDeeper) [this.depth, this.firstDeeper] = [this.depth + 1, states.size];
      const transitions = machine.transitionsIn(states.load(from, state)[0]!);
      effort.spend(2 + (transitions.length >> 1) + (machine.width >> 1));
      if (visitor.prunes?.(state)) continue;
      let hasWaited = false;
      for (const { source, isAllowed, isWait, strokes } of transitions) {
        if ((isWait && hasWaited) || !isAllowed(state) || visitor.allows?.(source) === false) continue;
        hasWaited ||= isWait && visitor.waitsOnce === true;
        for (;;) {
          const ending = machine.play(strokes, state, next);
          const { size } = states;
          const to = ending === Ending.none ? states.add(next) : ending === Ending.win ? WON : LOST;
          if (to === size) {
            this.parents.push(from);
            this.arrivals.push(source.index);
          }
          if (to === size || to < 0) machine.probe(next, ending);
          if (visitor.visit(from, source, to)) return false;
          if (!machine.guessAgain()) break;
          effort.spend(1 + strokes.length);
        }
      }
    }
    return true;
  }

  /** The states on a shortest way to one, from the root to itself. */
  lineTo(id: number): number[] {
    const line: number[] = [];
    for (let at = id; at !== ABSENT; at = this.parents.values[at]!) line.push(at);
    return line.reverse();
  }

  pathTo(id: number): Transition[] {
    const { transitions } = this.machine.program;
    return this.lineTo(id)
      .slice(1)
      .map((at) => transitions[this.arrivals.values[at]!]!);
  }
}
