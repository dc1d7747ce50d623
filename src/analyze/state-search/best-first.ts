// Best-first search guided by relaxed plans. Walking is made part of each command, and the plan's own commands are
// tried first ("helpful actions"). Every other command is tried later, so the search is complete.
import { Ending } from '../../model/world.js';
import { memoised } from '../../util/memo.js';
import { LimitReached } from '../planner/quota.js';
import type { Effort } from './effort.js';
import type { Machine, ReadyTransition } from './machine.js';
import { MinHeap } from './min-heap.js';
import { isDrop, strokesOf, type Transition } from './program.js';
import { isWalk, type Relaxation, type RelaxedPlan } from './relaxation.js';
import type { Sightings } from './sightings.js';
import { StateTable } from './state-table.js';
import { type PackedState, read, type Variable, write } from './variables.js';

/** Each is an object of some 200 bytes. */
const MAX_KEPT_TURNS = 1_000_000;
/** Puts a state that another outdoes behind the states that none does. */
const DOMINATED_PENALTY = 1000;

/** What a state's place in the queue counts besides its estimate. */
export interface Temper {
  readonly perCommand: number;
  /** For each unit of a supply that has been used. */
  readonly perSupply: number;
}

export interface Quest {
  readonly target: number;
  readonly temper: Temper;
  /** Only paths with fewer commands are sought. */
  readonly shorterThan?: number;
  readonly sightings?: Sightings | undefined;
  /** What is already known of whether a state leads to the target. A path may end at one that does. */
  readonly recall?: ((state: PackedState) => boolean | undefined) | undefined;
}

interface Trail {
  readonly state: PackedState;
  readonly length: number;
  readonly parent: Trail | undefined;
  readonly transition: Transition | undefined;
}

interface Candidate {
  readonly trail: Trail;
  readonly key: number;
  readonly cost: number;
  isFresh: boolean;
}

function pathOf(trail: Trail): Transition[] {
  const path: Transition[] = [];
  for (let at = trail; at.parent; at = at.parent) path.push(at.transition!);
  return path.reverse();
}

/** The counters that play seems to use up, with 1 where more is better and -1 where less is. This only orders the search. */
const suppliesOf = memoised(({ program, kept }: Machine): [Variable, number][] => {
  const adding = (strokes: ReturnType<typeof strokesOf>, sign: number): Variable[] =>
    strokes.flatMap(({ assignments }) =>
      assignments.flatMap(({ variable, amount, isRelative }) => (isRelative && amount * sign > 0 ? [variable] : [])),
    );
  const clocks = new Set(
    adding(
      program.rooms.flatMap(({ onStaying }) => onStaying),
      1,
    ),
  );
  const spent = new Set(adding(strokesOf(program), -1));
  return kept.filter((each) => spent.has(each) || clocks.has(each)).map((each) => [each, spent.has(each) ? 1 : -1]);
});

export class BestFirst {
  /** Every state that it has weighed. If the search fails with no `shorterThan`, none leads to the target. */
  readonly states: StateTable;
  private readonly lengths: number[] = [];
  private readonly queue = new MinHeap<Candidate>();
  /** The states with their supplies left out, and the best that each has been met with. */
  private readonly outlines: StateTable;
  private readonly bests: { wealth: number; cost: number }[] = [];
  private readonly supplies: [Variable, number][];
  private keptTurns = 0;
  private found: Trail | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly relaxation: Relaxation,
    private readonly quest: Quest,
    private readonly effort: Effort,
  ) {
    this.states = new StateTable(machine.width);
    this.outlines = new StateTable(machine.width);
    this.supplies = suppliesOf(machine);
  }

  /** A path to the target, or false if there is none. */
  run(root: PackedState): Transition[] | false {
    this.offer({ state: root, length: 0, parent: undefined, transition: undefined });
    while (!this.found) {
      const candidate = this.queue.pop();
      if (!candidate) return false;
      if (candidate.isFresh) {
        this.tryHelpful(candidate);
        candidate.isFresh = false;
        this.queue.push(candidate.key, candidate);
      } else this.tryAll(candidate.trail);
    }
    return pathOf(this.found);
  }

  /** The nearest part of the relaxed plan that brings the target closer, and any tried on the way to finding it. */
  private tryHelpful({ trail, cost }: Candidate): void {
    const { tasks, stops } = this.plan(trail.state)!;
    for (const there of this.walks(trail)) {
      if (!stops.has(there.state[0]!)) continue;
      const helpful = this.machine.transitionsIn(there.state[0]!).filter(({ source }) => tasks.has(source));
      for (const transition of helpful) if (this.offer(this.turn(there, transition)) < cost || this.found) return;
      if (this.offer(there) < cost) return;
    }
  }

  private tryAll(trail: Trail): void {
    for (const there of this.walks(trail)) {
      for (const transition of this.machine.transitionsIn(there.state[0]!)) {
        const { source, isWait } = transition;
        if (there === trail || !(isWait || isWalk(source) || isDrop(source))) this.offer(this.turn(there, transition));
      }
    }
  }

  /** The first arrival in each room that walking reaches, nearest first. */
  private *walks(start: Trail): Generator<Trail> {
    const arrivals = new Map([[start.state[0]!, start]]);
    for (const [room, trail] of arrivals) {
      if (this.found) return;
      yield trail;
      const transitions = this.machine.transitionsIn(room);
      this.effort.spend(2 + (transitions.length >> 2));
      for (const transition of transitions) {
        const { source } = transition;
        if (source.branch.to < 0 || arrivals.has(source.branch.to) || !isWalk(source)) continue;
        const next = this.turn(trail, transition);
        if (next) arrivals.set(source.branch.to, next);
      }
    }
  }

  /** Undefined if the command is refused, ends the game or makes the path too long. */
  private turn(parent: Trail, { isAllowed, strokes, source }: ReadyTransition): Trail | undefined {
    const { machine, quest } = this;
    if (this.found || parent.length + 1 === quest.shorterThan || !isAllowed(parent.state)) return undefined;
    this.effort.spend(4);
    const trail = { state: new Int32Array(machine.width), length: parent.length + 1, parent, transition: source };
    const ending = machine.play(strokes, parent.state, trail.state);
    machine.probe(trail.state, ending);
    if (machine.hits.length > 0) {
      if (machine.hits.toArray().includes(quest.target)) this.found = trail;
      quest.sightings?.note(machine, () => pathOf(trail));
    }
    return ending === Ending.none ? trail : undefined;
  }

  private plan(state: PackedState): RelaxedPlan | undefined {
    const plan = this.relaxation.plan(state, this.quest.target);
    this.effort.spend(this.relaxation.work);
    return plan;
  }

  /** Queues a state if it is worth it, and gives its estimate if so, or else infinity. */
  private offer(trail: Trail | undefined): number {
    if (!trail || this.found) return Number.POSITIVE_INFINITY;
    const { state, length } = trail;
    const { temper, shorterThan, recall } = this.quest;
    const id = this.states.add(state);
    if (id < this.lengths.length && (shorterThan === undefined || this.lengths[id]! <= length))
      return Number.POSITIVE_INFINITY;
    this.lengths[id] = length;
    const known = recall?.(state);
    if (known) this.found = trail;
    const cost = known === undefined ? this.plan(state)?.cost : undefined;
    if (cost === undefined) return Number.POSITIVE_INFINITY;
    this.keptTurns += 4 + (this.machine.width >> 3);
    if (this.keptTurns > MAX_KEPT_TURNS) throw new LimitReached('memory');

    const outline = state.slice();
    let wealth = 0;
    for (const [variable, sign] of this.supplies) {
      wealth += sign * read(state, variable);
      write(outline, variable, 0);
    }
    const place = this.outlines.add(outline);
    const best = this.bests[place];
    const isDominated = best !== undefined && wealth < best.wealth && cost >= best.cost;
    if (!isDominated) this.bests[place] = { wealth, cost };
    const key = cost + temper.perCommand * length - temper.perSupply * wealth + (isDominated ? DOMINATED_PENALTY : 0);
    this.queue.push(key, { trail, key, cost, isFresh: true });
    return isDominated ? Number.POSITIVE_INFINITY : cost;
  }
}
