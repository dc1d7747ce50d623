// Plays of a game in which some steps are forbidden. Each step gets a target, and a variable that bans it.

import { begin } from '../../engine/reducer.js';
import { Ending, STAY } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { groupBy } from '../../util/groups.js';
import type { Effort } from '../state-search/effort.js';
import { allOf, equals, TRUE } from '../state-search/expression.js';
import type { Machine } from '../state-search/machine.js';
import { isWalk, type Program, type Stroke, type Target, type Transition, WIN } from '../state-search/program.js';
import { type Refinements, Seeker, type Way } from '../state-search/seeker.js';
import { extended, pathOf, type Trail, trailFrom, walksFrom } from '../state-search/trail.js';
import { type PackedState, type StateVariable, write } from '../state-search/variables.js';
import type { PlanStep } from './planned.js';
import type { PuzzleStep } from './steps.js';

const WORK_TO_PLAN_A_TRANSITION = 30;

/** The turns of a play that do any step, each with the steps that it does, in order. */
export type Deeds = readonly { readonly transition: Transition; readonly steps: readonly number[] }[];

/** The searches know a `take` or a `drop` by its first stroke, so the mark joins that if it can. */
function withMark(strokes: readonly Stroke[], mark: Stroke): Stroke[] {
  const [first, ...rest] = strokes;
  return first?.when === TRUE
    ? [{ ...first, targets: [...first.targets, ...mark.targets] }, ...rest]
    : [mark, ...strokes];
}

function withSteps(program: Program, steps: readonly PuzzleStep[], bans: readonly StateVariable[]): Program {
  const idle = { when: TRUE, assignments: [], to: STAY, targets: [], ending: Ending.none };
  const marks = steps.map((_, step): Stroke => ({ ...idle, targets: [program.targets.length + step] }));
  const isVisit = (step: number): boolean => steps[step]!.kind === 'visit';
  const stepsOf = groupBy(steps.keys(), (step) => (isVisit(step) ? [] : steps[step]!.transitions));
  const visits = groupBy(steps.keys(), (step) => (isVisit(step) ? [steps[step]!.transitions[0]!.branch.to] : []));
  const rooms = program.rooms.map((room, index) => {
    // A visit comes after the way in and the hazard, and a play that may not make it ends there.
    const strokes = (visits.get(index) ?? []).flatMap((step) => [
      { ...idle, when: equals(bans[step]!, 1), ending: Ending.lose },
      marks[step]!,
    ]);
    const onArriving = room.onArriving.toSpliced(program.world.room(index).hazard ? 2 : 1, 0, ...strokes);
    return { ...room, onArriving, transitions: [] as Transition[] };
  });
  const transitions = program.transitions.map((transition) => {
    const { guard, own, sequel, branch } = transition;
    const [step] = stepsOf.get(transition) ?? [];
    const marked = {
      ...transition,
      ...(step !== undefined && { guard: allOf([guard, equals(bans[step]!, 0)]), own: withMark(own, marks[step]!) }),
      sequel: branch.to === STAY ? sequel : rooms[branch.to]!.onArriving,
    };
    rooms[transition.room]!.transitions.push(marked);
    return marked;
  });
  const { world, variables, probes, loose, freeHand, outset } = program;
  const targets = program.targets.concat(steps.map((): Target => ({ kind: 'step' })));
  return { world, variables, targets, transitions, rooms, probes, loose, freeHand, outset };
}

/** Steps go by their index, and the win is the one after the last. */
export class Trials {
  readonly win: number;
  private readonly bans: StateVariable[];
  private readonly firstTarget: number;
  private readonly seeker: Seeker;
  private readonly machine: Machine;
  private readonly start: PackedState;
  private readonly refinements = new Map<number, Refinements>();

  /** It adds variables to `program`, which must therefore be its own. */
  constructor(
    program: Program,
    private readonly steps: readonly PuzzleStep[],
    private readonly effort: Effort,
    private readonly planStep: PlanStep | undefined,
  ) {
    this.win = steps.length;
    this.firstTarget = program.targets.length;
    this.bans = program.variables.addSpare(steps.length);
    const marked = withSteps(program, steps, this.bans);
    const isWanted = Uint8Array.from(marked.targets, ({ kind }) => Number(kind === 'win' || kind === 'step'));
    this.seeker = new Seeker(marked, isWanted);
    this.machine = this.seeker.machine;
    this.start = this.machine.pack(begin(program.world).state);
  }

  /** Says of each step whether it might be done without the banned ones. A "no" is certain. Use it at once. */
  mayDo(banned: Iterable<number>): (step: number) => boolean {
    const { relaxation } = this.seeker;
    const reaches = relaxation.reachFrom(this.rootWithout(banned));
    this.effort.spend(relaxation.work);
    return (step) => reaches(this.targetOf(step));
  }

  /** A play that does a step without the banned ones, or false if there is none. Undefined if the work runs out. */
  seek(step: number, banned: readonly number[], work: number): Way | undefined {
    const planned = this.plan(step, banned);
    if (planned !== undefined) return planned;
    const target = this.targetOf(step);
    const refinements = this.refinements.get(step) ?? this.seeker.refinementsFor(target);
    this.refinements.clear();
    this.refinements.set(step, refinements);
    const quest = { target, expected: banned.length > 0 ? 'either' : 'reached' } as const;
    return this.effort.within(work, () =>
      this.seeker.decide(this.rootWithout(banned), quest, this.effort, refinements),
    );
  }

  deedsOf(play: readonly Transition[]): Deeds {
    let trail = trailFrom(this.start);
    return play.flatMap((transition) => {
      trail = extended(this.machine, trail, this.machine.readyTransition(transition))!;
      const steps = this.lastSteps();
      return steps.length > 0 ? [{ transition, steps }] : [];
    });
  }

  /** The transitions that some commands play. One that is refused is passed over. */
  follow(commands: readonly Command[]): Transition[] {
    let trail = trailFrom(this.start);
    for (const command of commands) {
      const spelling = JSON.stringify(command);
      const isMeant = ({ source }: { source: Transition }): boolean => JSON.stringify(source.command) === spelling;
      const ready = this.machine.transitionsIn(trail.state[0]!).filter(isMeant);
      trail = ready.map((each) => extended(this.machine, trail, each)).find((next) => next) ?? trail;
    }
    return pathOf(trail);
  }

  /** Does what it can of a play's errands, in order, without a step. This is far quicker than a search. */
  replayWithout(
    play: readonly Transition[],
    banned: number,
    isLost: (transition: Transition) => boolean,
  ): Transition[] {
    const { machine, effort } = this;
    const turn = extended.bind(undefined, machine);
    const isMark = ({ targets }: Stroke): boolean => targets.some((target) => target >= this.firstTarget);
    let trail = trailFrom(this.rootWithout([banned]));
    for (const [at, transition] of play.entries()) {
      const ready = machine.readyTransition(transition);
      const isErrand = !isWalk(transition) || transition.own.length > 0 || transition.sequel.some(isMark);
      let next: Trail | undefined = turn(trail, ready);
      if (!next && (isErrand || at === play.length - 1) && !isLost(transition)) {
        for (const arrival of walksFrom(machine, trail, effort, turn)) {
          if (arrival.state[0] !== transition.room) continue;
          next = turn(arrival, ready);
          break;
        }
      }
      if (next && next.ending !== Ending.lose) trail = next;
    }
    effort.spend(play.length);
    return pathOf(trail);
  }

  /** The planner's probes flatter the player, so a plan counts only once it has been played. */
  private plan(step: number, banned: readonly number[]): Way | undefined {
    const { steps, planStep } = this;
    if (!planStep || !this.effort.within(Number.POSITIVE_INFINITY, () => this.chargeForPlanning())) return undefined;
    const commands = planStep(
      steps[step],
      banned.map((ban) => steps[ban]!),
    );
    if (!commands) return commands;
    const play = this.follow(commands);
    const done = this.deedsOf(play).flatMap((deed) => deed.steps);
    return done.find((each) => each === step || banned.includes(each)) === step ? play : undefined;
  }

  private chargeForPlanning(): true {
    this.effort.spend(WORK_TO_PLAN_A_TRANSITION * this.seeker.program.transitions.length);
    return true;
  }

  private lastSteps(): number[] {
    const { hits } = this.machine;
    return Array.from(hits.values.subarray(0, hits.length), (hit) => (hit === WIN ? this.win : hit - this.firstTarget));
  }

  private targetOf(step: number): number {
    return step === this.win ? WIN : this.firstTarget + step;
  }

  private rootWithout(banned: Iterable<number>): PackedState {
    const root = this.start.slice();
    for (const step of banned) write(root, this.bans[step]!, 1);
    return root;
  }
}
