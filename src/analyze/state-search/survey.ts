// Shares the work of judging a map among the searches. The verdict comes first, then the expectations.
import { begin } from '../../engine/reducer.js';
import { Ending } from '../../model/world.js';
import { type Budget, DEFAULT_BUDGET_SECONDS } from '../../util/budget.js';
import { type Asked, EVERY_QUESTION, type FurtherQuestion } from '../answers.js';
import type { Foresight } from '../planner/foresight.js';
import type { Effort } from './effort.js';
import { type FatalPaths, findBehindForcedDrops, findWithoutDrops } from './graph-soft-locks.js';
import { SoftLockLister } from './listed-soft-locks.js';
import type { Machine } from './machine.js';
import { PlayGraph } from './play-graph.js';
import { isDrop, type Program, type Target, WIN } from './program.js';
import { SoftLockSampler } from './sampled-soft-locks.js';
import { Seeker, winSeekerOf } from './seeker.js';
import { pathBy, tidyWin } from './shorten.js';
import { Sightings } from './sightings.js';
import type { PackedState } from './variables.js';
import { Winnability } from './winnability.js';

/** The work allowed for each stage. The verdict may take the whole budget. */
export const SURVEY_WORK = {
  glance: 150_000,
  listing: 5_000_000,
  smallMap: 150_000_000,
  forcedDrops: 2_000_000,
  expectation: 5_000_000,
  expectations: 12_000_000,
  otherTarget: 500_000,
  otherTargets: 3_000_000,
  everyState: 4_000_000,
  sampling: 2_500_000,
};

export type SurveyWork = typeof SURVEY_WORK;

/** A larger budget buys more work in proportion, so that the output still does not depend on the machine. */
export function surveyWorkFor({ seconds }: Budget): SurveyWork {
  const scale = seconds > DEFAULT_BUDGET_SECONDS ? seconds / DEFAULT_BUDGET_SECONDS : 1;
  const { glance, forcedDrops, sampling, ...scalable } = SURVEY_WORK;
  const scaled = Object.entries(scalable).map(([stage, work]) => [stage, work * scale]);
  return { ...SURVEY_WORK, ...Object.fromEntries(scaled) };
}

const FIRST_ROUND = 4_000_000;
/** A map within all of these is worth the whole budget, however many states it has. */
const HAND_SIZED = { rooms: 12, looseItems: 8, counterRange: 1000 };

const isHandSized = ({ rooms, loose }: Program, { kept }: Machine): boolean =>
  rooms.length <= HAND_SIZED.rooms &&
  loose.size <= HAND_SIZED.looseItems &&
  kept.every(({ top }) => top <= HAND_SIZED.counterRange);

const QUESTIONS: Record<Target['kind'], FurtherQuestion | undefined> = {
  win: undefined,
  step: undefined,
  entered: 'reach',
  carried: 'reach',
  'at hand': 'reach',
  situation: 'expectations',
  applies: 'idle-parts',
  loss: 'losses',
};

export class Survey {
  readonly sightings: Sightings;
  readonly fatalPaths: FatalPaths = new Map();
  hasAllSoftLocks = false;
  /** Every stage has had its share, and what is left of the budget is going on what they left open. */
  isPersevering = false;
  private readonly seeker: Seeker;
  private lister: SoftLockLister | undefined;

  constructor(
    private readonly program: Program,
    private readonly effort: Effort,
    private readonly work: SurveyWork,
    private readonly asked: Asked = EVERY_QUESTION,
    private readonly foresight?: Foresight,
  ) {
    this.sightings = new Sightings(program);
    this.seeker = new Seeker(program, this.sightings.isWanted);
  }

  run(): void {
    const root = this.playOutset();
    if (!root) {
      this.close();
      return;
    }
    const { work, sightings, seeker } = this;
    const graph = new PlayGraph(seeker.machine, root, sightings);
    if (seeker.isSmall && this.exhaust(graph, work.glance)) return;

    const mayReach = seeker.mayReach(root, this.effort);
    for (const target of sightings.open()) if (!mayReach(target)) sightings.ruleOut(target);
    this.seekWin(root);
    const situations = this.openTargets().filter((target) => this.program.targets[target]!.kind === 'situation');
    this.seek(root, situations, work.expectation, work.expectations);
    if (this.isDone || this.exhaust(graph, seeker.isSmall ? work.listing : work.glance)) return;
    const others = this.openTargets().filter((target) => target !== WIN && !situations.includes(target));
    this.seek(root, others, work.otherTarget, work.otherTargets);
    if (this.lacksSoftLocks) this.seekSoftLocks();
    if (seeker.isSmall || isHandSized(this.program, seeker.machine))
      this.effort.within(work.smallMap, () => this.persevere(root, graph));
  }

  private seekWin(root: PackedState): void {
    const { foresight, sightings } = this;
    const { machine } = this.seeker;
    if (foresight === false) sightings.ruleOut(WIN);
    const path = foresight ? pathBy(machine, root, foresight) : [];
    const state = root.slice();
    for (const [at, transition] of path.entries()) {
      machine.probe(state, machine.play(machine.readyTransition(transition).strokes, state, state));
      sightings.note(machine, () => path.slice(0, at + 1));
    }
    this.seek(root, [WIN], Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
  }

  /** Gives each search that may still answer something twice as much work in each round. */
  private persevere(root: PackedState, graph: PlayGraph): void {
    this.isPersevering = true;
    for (let work = FIRST_ROUND; !this.isDone && !this.effort.isSpent && work < this.work.smallMap; work *= 2) {
      if (this.seeker.isSmall && this.exhaust(graph, work)) return;
      this.seek(root, this.openTargets(), work, work);
      if (this.lacksSoftLocks) this.listSoftLocks(2 * work, 2 * work, work);
    }
  }

  /** The state before the first command, unless the game is over by then. */
  playOutset(): PackedState | undefined {
    const { world, outset } = this.program;
    const { machine } = this.seeker;
    const state = machine.pack({
      ...begin(world).state,
      visited: new Uint8Array(world.roomIds.length),
      carried: new Set(world.inventory),
      gone: new Set(),
      placed: new Map(),
      flags: new Set(),
      counters: world.counters.map(({ start }) => start),
    });
    const ending = machine.play(machine.ready(outset), state, state);
    machine.probe(state, ending);
    this.sightings.note(machine, () => []);
    return ending === Ending.none ? state : undefined;
  }

  /** Those that were asked about. */
  private openTargets(): number[] {
    return this.sightings.open().filter((target) => {
      const question = QUESTIONS[this.program.targets[target]!.kind];
      return question === undefined || this.asked.has(question);
    });
  }

  private get lacksSoftLocks(): boolean {
    return this.asked.has('soft-locks') && !this.hasAllSoftLocks;
  }

  private get isDone(): boolean {
    return !this.lacksSoftLocks && this.openTargets().length === 0;
  }

  /** For when all play has been seen. */
  private close(): void {
    for (const target of this.sightings.open()) this.sightings.ruleOut(target);
    this.hasAllSoftLocks = true;
  }

  /** Answers everything from the graph of all play, if so much work is enough to finish it. */
  private exhaust(graph: PlayGraph, work: number): boolean {
    const { effort, fatalPaths } = this;
    if (!effort.within(work, () => graph.explore(effort))) return false;
    this.close();
    this.hasAllSoftLocks = false;
    if (!this.lacksSoftLocks) return true;
    fatalPaths.clear();
    const isWinnable = graph.findWinnable();
    this.hasAllSoftLocks = findWithoutDrops(graph, isWinnable, () => true, fatalPaths);
    if (this.program.world.canDrop)
      effort.within(this.work.forcedDrops, () => findBehindForcedDrops(graph, isWinnable, fatalPaths, effort));
    return true;
  }

  private seek(root: PackedState, targets: readonly number[], workForEach: number, workForAll: number): void {
    const { effort, sightings, seeker } = this;
    const seekOne = (target: number, work: number): void => {
      const sought = this.program.targets[target]!;
      const expected = sought.kind === 'situation' && sought.rule.kind === 'never' ? 'unreachable' : 'reached';
      const way = effort.within(work, () => seeker.decide(root, { target, sightings, expected }, effort));
      if (way) sightings.reach(target, () => way);
      if (way === false) sightings.ruleOut(target);
    };
    effort.within(workForAll, () => {
      // A first pass with equal shares keeps one hard target from starving the rest.
      const share = Math.max(workForEach / 2, workForAll / targets.length);
      for (const work of new Set([Math.min(share, workForEach), workForEach])) {
        for (const target of targets) if (!effort.isSpent && sightings.isOpen(target)) seekOne(target, work);
      }
    });
  }

  private listSoftLocks(work: number, workForListing: number, workForState?: number): void {
    const { effort, lister } = this;
    if (lister) this.hasAllSoftLocks = effort.within(work, () => lister.run(workForListing, workForState)) ?? false;
  }

  private seekSoftLocks(): void {
    const { program, effort, sightings, fatalPaths } = this;
    const win = sightings.reached.get(WIN);
    this.hasAllSoftLocks = sightings.unreachable.has(WIN);
    if (!win) return;
    const { everyState, sampling } = this.work;
    const winnability = new Winnability(winSeekerOf(program));
    const { machine } = winnability.seeker;
    const root = machine.pack(begin(program.world).state);
    winnability.learn(root, win);
    this.lister = new SoftLockLister(winnability, root, fatalPaths, effort);
    this.listSoftLocks(everyState, everyState / 3);
    if (this.hasAllSoftLocks && !program.world.canDrop) return;
    const tidied = tidyWin(machine, root, win, effort, sampling / 5);
    if (this.hasAllSoftLocks && !tidied.some(isDrop)) return;
    winnability.learn(root, tidied);
    new SoftLockSampler(winnability, root, fatalPaths, effort).run(tidied, sampling);
  }
}
