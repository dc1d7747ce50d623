// Plays a `Program` on packed states, exactly or under an abstraction.
import type { GameState } from '../../engine/state.js';
import { Ending, STAY } from '../../model/world.js';
import { clamp } from '../../util/clamp.js';
import { IntList } from '../../util/int-list.js';
import { memoised } from '../../util/memo.js';
import { type Abstraction, Detail, representative, weakener } from './abstraction.js';
import { negated, type Predicate, predicateOf, type StateExpression, TRUE } from './expression.js';
import { type Assignment, isIncidental, type Probe, type Program, type Stroke, type Transition } from './program.js';
import { type PackedState, read, type StateVariable, write } from './variables.js';

interface ReadyStroke extends Omit<Stroke, 'when'> {
  readonly source: Stroke;
  /** Undefined if it always happens. */
  readonly mayFail: Predicate | undefined;
  readonly mayHold: Predicate;
  /** The abstraction keeps all that its condition reads, so `mayFail` is just the opposite of `mayHold`. */
  readonly isCertain: boolean;
}

export interface ReadyTransition {
  readonly source: Transition;
  readonly isAllowed: Predicate;
  readonly strokes: readonly ReadyStroke[];
  /** It does nothing but pass a turn. */
  readonly isWait: boolean;
}

interface ReadyProbe extends Omit<Probe, 'when'> {
  readonly mayHold: Predicate;
}

export function applyAssignment(state: PackedState, { variable, amount, isRelative }: Assignment): void {
  const { floor, ceiling } = variable;
  write(state, variable, isRelative ? clamp(read(state, variable) + amount, floor, ceiling) : amount);
}

export class Machine {
  readonly width: number;
  readonly kept: readonly StateVariable[];
  /** The wanted targets that the last `play`, and any `probe` after it, came upon. */
  readonly hits = new IntList();
  /** If this is set, it is told of each stroke that happens. */
  onStroke: ((stroke: Stroke) => void) | undefined;
  readonly weaken: (expression: StateExpression) => StateExpression;
  private readonly transitions: (ReadyTransition[] | undefined)[];
  private readonly passages: (ReadyTransition[] | undefined)[];
  private readonly probes: (ReadyProbe[] | undefined)[];
  private readonly readied = new Map<Stroke, ReadyStroke | undefined>();
  private readonly readySequel = memoised((strokes: readonly Stroke[]) => this.ready(strokes));
  /** For each condition so far in this turn that the abstraction cannot settle, whether it is taken to hold. */
  private readonly guesses: boolean[] = [];

  /** `isWanted` is by target. A target may stop being wanted at any time, but may not begin to be. */
  constructor(
    readonly program: Program,
    readonly abstraction: Abstraction,
    readonly isWanted: Uint8Array,
  ) {
    this.width = program.variables.width;
    this.kept = program.variables.all.filter(({ index }) => abstraction[index] !== Detail.none);
    this.weaken = weakener(abstraction);
    this.transitions = program.rooms.map(() => undefined);
    this.passages = program.rooms.map(() => undefined);
    this.probes = program.rooms.map(() => undefined);
  }

  pack(state: GameState): PackedState {
    return this.build(state.room, (variable) => variable.readFrom(state));
  }

  /** The state that stands here for one of a machine that keeps more. */
  project(state: PackedState): PackedState {
    return this.build(state[0]!, (variable) => read(state, variable));
  }

  transitionsIn(room: number): readonly ReadyTransition[] {
    this.transitions[room] ??= this.program.rooms[room]!.transitions.map((source) => {
      const own = this.ready(source.own);
      const isWait = own.length === 0 && source.branch.to === STAY;
      const strokes = own.concat(this.readySequel(source.sequel));
      return { source, isAllowed: predicateOf(this.weaken(source.guard)), strokes, isWait };
    });
    return this.transitions[room];
  }

  /** The commands that lead to a room. */
  passagesIn(room: number): readonly ReadyTransition[] {
    this.passages[room] ??= this.transitionsIn(room).filter(({ source: { branch } }) => branch.to !== STAY);
    return this.passages[room];
  }

  /** Whether a passage is a mere step in a state, as a door is once it has done all that it does. */
  isStep(state: PackedState, { own }: Transition): boolean {
    const isIdle = (each: Assignment): boolean =>
      isIncidental(each) ||
      this.abstraction[each.variable.index] === Detail.none ||
      read(state, each.variable) === each.amount;
    return own.every(({ when, assignments }) => assignments.every(isIdle) || !predicateOf(when)(state));
  }

  readyTransition(source: Transition): ReadyTransition {
    return this.transitionsIn(source.room)[source.placeInRoom]!;
  }

  ready(strokes: readonly Stroke[]): ReadyStroke[] {
    return strokes.flatMap((stroke) => {
      if (!this.readied.has(stroke)) this.readied.set(stroke, this.readyStroke(stroke));
      return this.readied.get(stroke) ?? [];
    });
  }

  /** Leaves in `next` the state after a turn, and gives its `Ending`. Under an abstraction, see `guessAgain`. */
  play(strokes: readonly ReadyStroke[], state: PackedState, next: PackedState): number {
    const { guesses, isWanted, hits } = this;
    for (let word = 0; word < this.width; word++) next[word] = state[word]!;
    hits.length = 0;
    let guessed = 0;
    for (let at = 0; at < strokes.length; at++) {
      const stroke = strokes[at]!;
      if (stroke.mayFail) {
        if (!stroke.mayHold(next)) continue;
        if (!stroke.isCertain && stroke.mayFail(next)) {
          if (guessed === guesses.length) guesses.push(false);
          if (!guesses[guessed++]) continue;
        }
      }
      this.onStroke?.(stroke.source);
      const { assignments, targets } = stroke;
      for (let each = 0; each < assignments.length; each++) applyAssignment(next, assignments[each]!);
      if (stroke.to !== STAY) next[0] = stroke.to;
      for (let each = 0; each < targets.length; each++) if (isWanted[targets[each]!]) hits.push(targets[each]!);
      if (stroke.ending !== Ending.none) return stroke.ending;
    }
    return Ending.none;
  }

  /** Whether the turn just played may go another way. If so, the next `play` of it does. */
  guessAgain(): boolean {
    const { guesses } = this;
    while (guesses.length > 0 && guesses[guesses.length - 1]) guesses.pop();
    if (guesses.length === 0) return false;
    guesses[guesses.length - 1] = true;
    return true;
  }

  forgetGuesses(): void {
    this.guesses.length = 0;
  }

  /** Adds to `hits` the wanted targets that hold in a state. */
  probe(state: PackedState, ending: number): void {
    const room = state[0]!;
    this.probes[room] ??= [...this.program.rooms[room]!.probes, ...this.program.probes]
      .filter(({ target }) => this.isWanted[target])
      .map(({ target, countsAtEnd, when }) => ({ target, countsAtEnd, mayHold: predicateOf(this.weaken(when)) }));
    for (const { target, countsAtEnd, mayHold } of this.probes[room]) {
      if (this.isWanted[target] && (countsAtEnd || ending === Ending.none) && mayHold(state)) this.hits.push(target);
    }
  }

  private build(room: number, valueOfVariable: (variable: StateVariable) => number): PackedState {
    const packed = new Int32Array(this.width);
    packed[0] = room;
    for (const variable of this.kept)
      write(packed, variable, representative(variable, this.abstraction[variable.index]!, valueOfVariable(variable)));
    return packed;
  }

  /** Undefined for a stroke that changes nothing that is kept. */
  private readyStroke(source: Stroke): ReadyStroke | undefined {
    const { when, to, ending } = source;
    const assignments = source.assignments
      .filter(({ variable }) => this.abstraction[variable.index] !== Detail.none)
      .map((each) => {
        const amount = representative(each.variable, this.abstraction[each.variable.index]!, each.amount);
        return amount === each.amount ? each : { ...each, amount };
      });
    const targets = source.targets.filter((target) => this.isWanted[target]);
    if (assignments.length + targets.length === 0 && to === STAY && ending === Ending.none) return undefined;
    const [holding, failing] = [this.weaken(when), this.weaken(negated(when))];
    const mayFail = when === TRUE ? undefined : predicateOf(failing);
    const isCertain = holding === when && failing === negated(when);
    return { source, assignments, to, targets, ending, mayHold: predicateOf(holding), mayFail, isCertain };
  }
}
