// Counterexample-guided abstraction refinement (CEGAR). The search begins by keeping only the player's room. While
// its shortest way to the target is one that the real game would not allow, it keeps more of what stood in the way.
import { Ending, STAY } from '../../model/world.js';
import { type Abstraction, Detail } from './abstraction.js';
import { BreadthFirst } from './breadth-first.js';
import type { Effort } from './effort.js';
import { isTrueIn, negated, type StateExpression } from './expression.js';
import { applyAssignment, Machine } from './machine.js';
import type { Program, Stroke, Transition } from './program.js';
import { StateTable } from './state-table.js';
import { suppliesOf } from './supplies.js';
import type { PackedState, StateVariable } from './variables.js';

/** A way to the target in the abstraction. `states` has the state before each transition. */
interface AbstractPath {
  readonly transitions: readonly Transition[];
  readonly states: readonly PackedState[];
}

/** A machine with the abstract states that it has shown not to lead to the target. */
interface Level {
  readonly machine: Machine;
  readonly hopeless: StateTable;
}

/**
 * Which fault of an abstract path is mended. The last most likely bears on the target itself, and the first on what
 * holds the player back now, such as a lamp that is nearly dry.
 */
export type Focus = 'first' | 'last';

const MAX_KEPT_LEVELS = 3;

export class Refinement {
  /** No path from the root of the last `decide` has fewer commands. */
  lowerBound = 0;
  private level: Level;
  private paused: { root: PackedState; search: (effort: Effort) => AbstractPath | undefined } | undefined;
  /** The levels that have ruled something out, the latest last. At first it is the coarsest. */
  private readonly provenLevels: Level[];
  private readonly isWanted: Uint8Array;

  /** `exact` must keep all that bears on the target. The abstraction is carried over from one root to the next. */
  constructor(
    private readonly exact: Machine,
    private readonly target: number,
    private readonly focus: Focus = 'last',
  ) {
    const { program } = exact;
    this.isWanted = new Uint8Array(program.targets.length);
    this.isWanted[target] = 1;
    const abstraction = new Uint8Array(exact.abstraction.length);
    if (focus === 'first') for (const [{ index }] of suppliesOf(exact)) abstraction[index] = Detail.exact;
    this.level = this.levelOf(program, abstraction);
    this.provenLevels = [this.level];
  }

  /** Whether an earlier proof covers a state. */
  rulesOut(state: PackedState): boolean {
    const covers = ({ machine, hopeless }: Level): boolean => hopeless.size > 0 && hopeless.has(machine.project(state));
    return this.provenLevels.some(covers);
  }

  /** Gives up the detail that has been added since the last proof. */
  rewind(): void {
    this.level = this.provenLevels.at(-1)!;
    this.paused = undefined;
  }

  /** A shortest path to the target. False if there is none, or none with fewer commands than `shorterThan`. */
  decide(root: PackedState, effort: Effort, shorterThan = Number.POSITIVE_INFINITY): readonly Transition[] | false {
    if (this.paused?.root !== root) [this.paused, this.lowerBound] = [undefined, 0];
    for (;;) {
      this.paused ??= { root, search: this.searchFrom(root, shorterThan) };
      const path = this.paused.search(effort);
      this.paused = undefined;
      if (!path) return false;
      const culprits = this.findFlaw(root, path);
      if (!culprits) return path.transitions;
      const { machine } = this.level;
      const finer = machine.abstraction.slice();
      for (const { index, kind } of new Set(culprits))
        finer[index] = kind === 'item' ? finer[index]! + 1 : Detail.exact;
      this.level = this.levelOf(machine.program, finer);
      // Readying its rules costs far more than trying them.
      effort.spend(5 * machine.program.transitions.length);
    }
  }

  private levelOf(program: Program, abstraction: Abstraction): Level {
    const machine = new Machine(program, abstraction, this.isWanted);
    return { machine, hopeless: new StateTable(machine.width) };
  }

  /** Gives a search for a shortest abstract path, which goes on from where it stopped if it is run again. */
  private searchFrom(root: PackedState, shorterThan: number): (effort: Effort) => AbstractPath | undefined {
    const { machine, hopeless } = this.level;
    const start = machine.project(root);
    machine.hits.length = 0;
    machine.probe(start, Ending.none);
    if (machine.hits.length > 0) return () => ({ transitions: [], states: [] });
    let path: AbstractPath | undefined;
    const search: BreadthFirst = new BreadthFirst(machine, start, {
      waitsOnce: true,
      prunes: (state) => hopeless.size > 0 && hopeless.has(state),
      visit: (from, transition) => {
        this.lowerBound = Math.max(this.lowerBound, search.depth + 1);
        if (search.depth + 1 >= shorterThan) return true;
        if (machine.hits.length === 0) return false;
        const states = search.lineTo(from).map((id) => search.states.load(id));
        path = { transitions: [...search.pathTo(from), transition], states };
        return true;
      },
    });
    return (effort) => {
      if (!search.run(effort)) return path;
      for (let id = 0; id < search.states.size; id++) hopeless.add(search.states.load(id, start));
      const { provenLevels, level } = this;
      if (provenLevels.at(-1) !== level && provenLevels.push(level) > MAX_KEPT_LEVELS) provenLevels.shift();
      return undefined;
    };
  }

  /** The strokes that happen in an abstract turn that leads to `wanted`, or with none to the target. */
  private strokesOfTurn(transition: Transition, state: PackedState, wanted: PackedState | undefined): Set<Stroke> {
    const { machine } = this.level;
    const [happened, next] = [new Set<Stroke>(), state.slice()];
    machine.forgetGuesses();
    machine.onStroke = (stroke) => happened.add(stroke);
    do {
      happened.clear();
      const ending = machine.play(machine.readyTransition(transition).strokes, state, next);
      machine.probe(next, ending);
      if (wanted ? ending === Ending.none && wanted.every((word, at) => word === next[at]) : machine.hits.length > 0)
        break;
    } while (machine.guessAgain());
    machine.onStroke = undefined;
    return happened;
  }

  /** Forces a path through the real game, and gives the variables behind a condition that fails, if one does. */
  private findFlaw(root: PackedState, { transitions, states }: AbstractPath): StateVariable[] | undefined {
    const { machine } = this.level;
    const { program, abstraction } = this.exact;
    const state = root.slice();
    let culprits: StateVariable[] | undefined;
    let isOver = false;
    const demand = (expression: StateExpression): void => {
      if (isTrueIn(state, expression) || (culprits && this.focus === 'first')) return;
      culprits = this.blame(expression, state, machine.project(state));
    };
    for (const [at, transition] of transitions.entries()) {
      demand(transition.guard);
      const happened = this.strokesOfTurn(transition, states[at]!, states[at + 1]);
      for (const stroke of [...transition.own, ...transition.sequel]) {
        const isKept = machine.ready([stroke]).length > 0;
        if (isKept) demand(happened.has(stroke) ? stroke.when : negated(stroke.when));
        if (!(isKept ? happened.has(stroke) : isTrueIn(state, stroke.when))) continue;
        if (stroke.targets.includes(this.target)) return culprits;
        for (const each of stroke.assignments) if (abstraction[each.variable.index]) applyAssignment(state, each);
        if (stroke.to !== STAY) state[0] = stroke.to;
        isOver = stroke.ending !== Ending.none;
        if (isOver) break;
      }
    }
    const probes = [...program.rooms[state[0]!]!.probes, ...program.probes].filter(
      ({ target, countsAtEnd, when }) =>
        target === this.target && (countsAtEnd || !isOver) && isTrueIn(machine.project(state), machine.weaken(when)),
    );
    if (!probes.some(({ when }) => isTrueIn(state, when))) demand(probes[0]!.when);
    return culprits;
  }

  /** Variables that make an expression false in a real state, though it may hold in the abstract one. */
  private blame(expression: StateExpression, state: PackedState, abstract: PackedState): StateVariable[] {
    if (expression.kind === 'comparison') return [expression.variable];
    const blamed = expression.parts
      .filter((part) => !isTrueIn(state, part) && isTrueIn(abstract, this.level.machine.weaken(part)))
      .map((part) => this.blame(part, state, abstract));
    if (expression.count < expression.parts.length) return blamed.flat();
    // One false part refutes "all", so the one that adds the fewest states will do.
    const bits = (variables: StateVariable[]): number =>
      variables.reduce((sum, { top }) => sum + Math.log2(top + 1), 0);
    return blamed.reduce((least, each) => (bits(each) < bits(least) ? each : least));
  }
}
