// Makes a win shorter, by greedy action elimination and by Or-opt moves on the order of its errands.
import { Ending, STAY } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { Detail } from './abstraction.js';
import { BestFirst } from './best-first.js';
import type { Effort } from './effort.js';
import type { Machine } from './machine.js';
import { isSameCommand, isWalk, type Transition, WIN } from './program.js';
import type { Seeker } from './seeker.js';
import { extended, pathOf, type Trail, trailFrom, walksFrom } from './trail.js';
import { type PackedState, read } from './variables.js';

/** How much later searches weigh the commands so far against the estimate of those to come. */
const WEIGHTS_OF_LENGTH = [0.2, 0.5, 0.9];
const MAX_MOVED_ERRANDS = 5;

/** The state before each transition of a path, and the one after the last. */
export function statesAlong(machine: Machine, root: PackedState, path: readonly Transition[]): PackedState[] {
  const states = [root];
  for (const transition of path) {
    const next = root.slice();
    machine.play(machine.readyTransition(transition).strokes, states.at(-1)!, next);
    states.push(next);
  }
  return states;
}

/** The transitions that some commands take, each of which is accepted. */
export function pathBy(machine: Machine, root: PackedState, commands: readonly Command[]): Transition[] {
  const state = root.slice();
  return commands.map((command) => {
    const { source, strokes } = machine
      .transitionsIn(state[0]!)
      .find((each) => isSameCommand(each.source.command, command) && each.isAllowed(state))!;
    machine.play(strokes, state, state);
    return source;
  });
}

/** Plays those of some transitions that are allowed when their turn comes, if that wins. Changes `state`. */
export function winAmong(
  machine: Machine,
  state: PackedState,
  transitions: readonly Transition[],
): Transition[] | undefined {
  const played: Transition[] = [];
  for (const transition of transitions) {
    if (transition.room !== state[0]) continue;
    const { isAllowed, strokes } = machine.readyTransition(transition);
    if (!isAllowed(state)) continue;
    played.push(transition);
    const ending = machine.play(strokes, state, state);
    if (ending !== Ending.none) return ending === Ending.win ? played : undefined;
  }
  return undefined;
}

const roomAfter = ({ branch, room }: Transition): number => (branch.to === STAY ? room : branch.to);

class Shortener {
  /** By room, how many steps lead to each other room if no exit is shut. */
  private readonly distances = new Map<number, Map<number, number>>();

  constructor(
    private readonly machine: Machine,
    private readonly root: PackedState,
    public path: readonly Transition[],
    private readonly effort: Effort,
  ) {}

  run(): void {
    for (let length = -1; length !== this.path.length; ) {
      length = this.path.length;
      this.reorder();
      this.eliminate();
    }
  }

  /** Tries leaving out each command in turn, with all that then can no longer be done. */
  private eliminate(): void {
    const { machine } = this;
    const state = this.root.slice();
    for (let at = 0; at < this.path.length; ) {
      this.effort.spend(this.path.length - at);
      const rest = winAmong(machine, state.slice(), this.path.slice(at + 1));
      if (rest) this.path = [...this.path.slice(0, at), ...rest];
      else machine.play(machine.readyTransition(this.path[at++]!).strokes, state, state);
    }
  }

  /** An errand is a command that is not a mere step. Leaves runs of them out, or moves them, and walks anew. */
  private reorder(): void {
    const { machine, path } = this;
    const states = statesAlong(machine, this.root, path);
    const isFirstVisit = (at: number): boolean => {
      const visit = machine.program.variables.visit(roomAfter(path[at]!));
      return machine.abstraction[visit.index] !== Detail.none && read(states[at]!, visit) === 0;
    };
    let errands = path.filter((each, at) => !isWalk(each) || at === path.length - 1 || isFirstVisit(at));
    let trails = [trailFrom(this.root)];
    const adopts = (order: Transition[], unchanged: number): boolean => {
      const tried = this.perform(order, trails.slice(0, unchanged + 1));
      if (tried.at(-1)!.ending !== Ending.win) return false;
      [errands, trails, this.path] = [order.slice(0, tried.length - 1), tried, pathOf(tried.at(-1)!)];
      return true;
    };
    trails = this.perform(errands, trails);
    adopts(errands, errands.length);
    for (let count = 1; count <= MAX_MOVED_ERRANDS; count++) {
      for (let from = 0; from + count < errands.length; from++) {
        const [run, rest] = [errands.slice(from, from + count), errands.toSpliced(from, count)];
        if (adopts(rest, from)) {
          from--;
          continue;
        }
        const detourAt = (at: number): number => {
          const [before, after] = [at === 0 ? this.root[0]! : roomAfter(rest[at - 1]!), rest[at]!.room];
          const through = this.distance(before, run[0]!.room) + this.distance(roomAfter(run.at(-1)!), after);
          return through - this.distance(before, after);
        };
        this.effort.spend(rest.length);
        const detour = detourAt(from);
        rest.some((_, to) => detourAt(to) < detour && adopts(rest.toSpliced(to, 0, ...run), Math.min(from, to)));
      }
    }
  }

  /** Carries on from the last of `trails`, adding one for each errand, while the play is shorter than the best. */
  private perform(errands: readonly Transition[], trails: Trail[]): Trail[] {
    const { machine, effort } = this;
    for (const errand of errands.slice(trails.length - 1)) {
      const start = trails.at(-1)!;
      let done: Trail | undefined;
      for (const there of walksFrom(machine, start, effort, (trail, step) => extended(machine, trail, step))) {
        if (there.state[0] !== errand.room) continue;
        done = extended(machine, there, machine.readyTransition(errand));
        break;
      }
      if (!done || done.length >= this.path.length + Number(done.ending === Ending.none)) break;
      trails.push(done);
      if (done.ending !== Ending.none) break;
    }
    return trails;
  }

  private distance(from: number, to: number): number {
    if (!this.distances.has(from)) {
      const steps = new Map([[from, 0]]);
      for (const [room, count] of steps) {
        for (const { source } of this.machine.passagesIn(room))
          if (!steps.has(source.branch.to)) steps.set(source.branch.to, count + 1);
      }
      this.effort.spend(2 * steps.size);
      this.distances.set(from, steps);
    }
    return this.distances.get(from)!.get(to) ?? this.machine.program.rooms.length;
  }
}

/** A win that is no longer than `path`, and is made from it. */
export function tidyWin(
  machine: Machine,
  root: PackedState,
  path: readonly Transition[],
  effort: Effort,
  work: number,
): readonly Transition[] {
  const shortener = new Shortener(machine, root, path, effort);
  effort.within(work, () => shortener.run());
  return shortener.path;
}

/** Tidies a win, and then others that searches find while the work lasts. */
export function shortenWin(
  seeker: Seeker,
  root: PackedState,
  path: readonly Transition[],
  effort: Effort,
  work: number,
): readonly Transition[] {
  const { machine, relaxation } = seeker;
  let best = path;
  effort.within(work, () => {
    best = tidyWin(machine, root, path, effort, work);
    for (const perCommand of WEIGHTS_OF_LENGTH) {
      const search = new BestFirst(machine, relaxation, root, { target: WIN, temper: { perCommand, perSupply: 0 } });
      const found = effort.within(work / 3, () => search.run(effort));
      const tidied = found && tidyWin(machine, root, found, effort, work);
      if (tidied && tidied.length < best.length) best = tidied;
    }
  });
  return best;
}
