// Names the step that a fatal move has made impossible. A relaxed plan from the state before is followed back from the
// win, through what is out of reach in the state after, to the step at which the trouble begins.
import type { GameState } from '../../engine/state.js';
import { exitPath } from '../../model/paths.js';
import { exitAt, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { holdsInState } from '../planner/fact-table.js';
import {
  all,
  bitsOf,
  cheapestSupport,
  conjunctsOf,
  type Formula,
  factOf,
  holdsIn,
  is,
  isMet,
  isNegative,
  type Literal,
  opposite,
} from '../planner/formula.js';
import { ground, suitsPlanner } from '../planner/ground.js';
import { Pairs } from '../planner/pairs.js';
import { type Action, type Problem, zoneOfAction } from '../planner/problem.js';
import { attempt, LimitReached, type Quota } from '../planner/quota.js';
import { BlockerFinder } from '../planner/reasons/blockers.js';
import { RelaxedGraph, resultsOf } from '../planner/relaxed-graph.js';
import { relaxFrom } from './relaxed-problem.js';

/** How many steps are tried for being one that every win takes. */
const MAX_LANDMARK_TRIALS = 4;

export type Hindrance =
  /** It needs what is out of reach for good. `wasHeld` if that was so in the state before. */
  | { readonly kind: 'lacks'; readonly literal: Literal; readonly wasHeld: boolean }
  /** Its room is out of reach. The gate is on a way there, and lacks the literal. */
  | { readonly kind: 'cut-off'; readonly gate?: { readonly action: Action; readonly literal: Literal } }
  /** It needs two things that never hold together, or one that never holds in its room. */
  | { readonly kind: 'clash'; readonly literals: readonly Literal[] }
  /** Not proved impossible by itself: it needs what the move undid, and that may yet be had again. */
  | { readonly kind: 'set-back'; readonly literal: Literal }
  /** The step wins, and nothing more is known. */
  | { readonly kind: 'unknown' };

/** A step of a way to win, with what it is there for. */
export interface LostStep {
  readonly action: Action;
  /** What it was to bring about. Undefined for a step that leads somewhere, or wins. */
  readonly product?: Literal | undefined;
  /** The step that waits for it. */
  readonly next?: LostStep | undefined;
}

export interface Loss {
  /** From the state after. */
  readonly problem: Problem;
  readonly step: LostStep;
  readonly hindrance: Hindrance;
  /** It is shown that every win from the state before takes the step. */
  readonly isLandmark: boolean;
  /** Its command may still be given, but not to this end. */
  readonly isPartly: boolean;
  /** It has to follow a task that is done, and holds up every other. */
  readonly isInChain: boolean;
  /** What is lost that could have been got before the fatal move, less what only leads up to the rest. */
  readonly skipped: readonly Literal[];
}

export interface LossQuestion {
  readonly before: GameState;
  /** Proved unwinnable. */
  readonly after: GameState;
  /** The planner's problem, if it found the two states, and the move between them. */
  readonly planned?: { readonly problem: Problem; readonly fatal: Action };
  /** For pairs. Without it, the quickest answer is given. */
  readonly quota?: Quota | undefined;
}

export function taskOf(world: World, { exit, mapAction, room }: Action): string | undefined {
  const way = mapAction ?? (exit === undefined ? undefined : exitAt(world, exit));
  return way && world.terms?.taskAt(exitPath(world, room, way));
}

/** Whether a literal is about the flag that says that a sequence of tasks is under way. */
export function isChainFlag({ world, facts }: Problem, literal: Literal): boolean {
  const fact = facts[factOf(literal)]!;
  return fact.kind === 'flag' && world.terms?.isTask(fact.name) === false;
}

/** Tells the actions that an author knows by the same name as this one. */
function namesakesOf(world: World, action: Action): (other: Action) => boolean {
  const { command, exit, mapAction, event, room } = action;
  const task = taskOf(world, action);
  if (task !== undefined) return (other) => taskOf(world, other) === task;
  if (event) return (other) => String(other.event) === String(event);
  if (command === undefined) return (other) => other.command === undefined;
  if (command.verb === 'go')
    return (other) => other.exit === exit && other.mapAction === mapAction && other.command?.verb === 'go';
  const isAnywhere = command.verb === 'take' || room === ANYWHERE;
  return (other) =>
    other.command?.verb === command.verb &&
    other.command.item === command.item &&
    (isAnywhere || other.room === room || other.room === ANYWHERE) &&
    JSON.stringify(other.command) === JSON.stringify(command);
}

/** The planner's problem for both states, if one will do. Pairs are sound for no other. */
function groundBoth(world: World, before: GameState, after: GameState): Problem | undefined {
  if (!suitsPlanner(world, before) || !suitsPlanner(world, after)) return undefined;
  const problem = ground(world, after);
  return before === after || ground(world, before).actions === problem.actions ? problem : undefined;
}

function startingAt(problem: Problem, state: GameState): Problem {
  const held = [...problem.facts.keys()].filter((fact) => holdsInState(problem.facts[fact]!, state));
  return { ...problem, startRoom: state.room, startFacts: bitsOf(held) };
}

class LossFinder {
  /** The lost steps, each after those that it waits for. */
  private readonly steps: LostStep[] = [];
  /** Those that wait for no other. */
  private readonly roots: LostStep[] = [];

  constructor(
    private readonly earlier: RelaxedGraph,
    private readonly later: RelaxedGraph,
    private readonly pairs: Pairs | undefined,
  ) {}

  private readonly wasHeld = (literal: Literal): boolean => holdsIn(literal, this.earlier.problem.startFacts);

  /** With the condition of the effect that yields the product. */
  private guardOf({ action, product }: LostStep): Formula {
    if (product === undefined || resultsOf(action).includes(product)) return action.guard;
    const effect = action.conditional?.find(
      (each) => resultsOf(each).includes(product) && isMet(each.when, this.earlier.reaches),
    );
    return all([action.guard, effect?.when ?? true]);
  }

  private lackedBy(step: LostStep): Literal[] {
    const { earlier, later } = this;
    const costOf = (literal: Literal): number =>
      later.reaches(literal) ? -1 : (earlier.literals.get(literal)?.time ?? Number.POSITIVE_INFINITY);
    return cheapestSupport(this.guardOf(step), costOf).filter((literal) => !later.reaches(literal));
  }

  private isCutOff(action: Action): boolean {
    return !this.later.zones.has(zoneOfAction(this.later.problem, action));
  }

  /** The step that shuts the earlier way to an action. There is none if the player has left that way behind. */
  private gateBefore(action: Action): Action | undefined {
    const { zones, problem } = this.earlier;
    let gate: Action | undefined = action;
    while (gate && this.isCutOff(gate)) gate = zones.get(zoneOfAction(problem, gate));
    return gate === action ? undefined : gate;
  }

  /** What the ways between the player and an action ask for counts too. */
  private stepsBefore(step: LostStep): LostStep[] {
    const { zones, literals, problem } = this.earlier;
    const gate = this.gateBefore(step.action);
    const found: LostStep[] = gate ? [{ action: gate, next: step }] : [];
    let way: Action | undefined = step.action;
    while (way && way !== gate) {
      const next = way === step.action ? step : { action: way, next: step };
      for (const product of this.lackedBy(next)) {
        const action = literals.get(product)?.by;
        if (action) found.push({ action, product, next });
      }
      way = this.isCutOff(way) ? zones.get(zoneOfAction(problem, way)) : undefined;
    }
    return found;
  }

  trace(win: Action): void {
    const seen = new Set([win]);
    const steps: LostStep[] = [{ action: win }];
    for (const step of steps) {
      const before = this.stepsBefore(step);
      if (before.length === 0 || this.lackedBy(step).some((literal) => this.isUndone(literal))) this.roots.push(step);
      for (const each of before) if (seen.size < seen.add(each.action).size) steps.push(each);
    }
    const times = new Map([...this.earlier.actions].map((action, time) => [action, time]));
    const byTime = (a: LostStep, b: LostStep): number => times.get(a.action)! - times.get(b.action)!;
    this.steps.push(...steps.sort(byTime));
    // A conditional effect can make a step wait for itself.
    if (this.roots.length === 0) this.roots.push(steps[0]!);
    // What the move itself undid says more than what it left behind.
    const rankOf = (step: LostStep): number => Number(this.isCutOff(step.action));
    this.roots.sort((a, b) => rankOf(a) - rankOf(b) || byTime(a, b));
  }

  private isUndone(literal: Literal): boolean {
    return this.wasHeld(literal) && !isChainFlag(this.later.problem, literal);
  }

  /** In a chain of tasks that can never end, the task that is due and cannot be done. */
  stuckFollower(): LostStep | undefined {
    const { problem, actions, reaches, literals } = this.later;
    const { world, facts } = problem;
    const isBusy = (literal: Literal): boolean =>
      !isNegative(literal) && isChainFlag(this.later.problem, literal) && !reaches(opposite(literal));
    if (!world.terms || ![...literals.keys()].some(isBusy)) return undefined;
    const isDue = (part: Formula): boolean =>
      typeof part !== 'number' || facts[factOf(part)]!.kind !== 'flag' || reaches(part);
    const doable = new Set([...actions].map((action) => taskOf(world, action))).add(undefined);
    const followers = problem.actions.filter((action) => !doable.has(taskOf(world, action)));
    const action = followers.find(({ guard }) => conjunctsOf(guard).every(isDue));
    return action && { action };
  }

  hindranceOf(step: LostStep): Hindrance {
    const { action } = step;
    const lacked = this.lackedBy(step);
    const undone = lacked.find((literal) => this.isUndone(literal));
    if (undone === undefined && this.isCutOff(action)) return this.cutOff(action);
    const literal = undone ?? lacked[0];
    if (literal !== undefined) return { kind: 'lacks', literal, wasHeld: this.wasHeld(literal) };
    return { kind: 'clash', literals: this.clashIn(step) };
  }

  /** No exit leads towards the win, whether shut or open, so nothing done beforehand would have helped. */
  isStranded(win: Action): boolean {
    if (this.pairs || !this.isCutOff(win)) return false;
    const wins = this.later.problem.actions.filter(({ outcome }) => outcome === 'win');
    return new BlockerFinder(this.later).find(wins) === undefined;
  }

  private cutOff(action: Action): Hindrance {
    const { world, facts } = this.later.problem;
    const link = new BlockerFinder(this.later).find([action])?.links[0];
    if (!link || link.gate === action) return { kind: 'cut-off' };
    const fact = facts[factOf(link.literal)]!;
    // A task that has been done is no way back.
    const isSpent = fact.kind === 'flag' && fact.name === taskOf(world, link.gate);
    if (isSpent || isChainFlag(this.later.problem, link.literal)) return { kind: 'cut-off' };
    return { kind: 'cut-off', gate: { action: link.gate, literal: link.literal } };
  }

  private clashIn(step: LostStep): Literal[] {
    const { pairs, later } = this;
    if (!pairs) return [];
    const zone = zoneOfAction(later.problem, step.action);
    const needs = conjunctsOf(this.guardOf(step)).filter((part) => typeof part === 'number');
    const stray = needs.find((literal) => !pairs.mayHold(literal, zone));
    if (stray !== undefined) return [stray];
    for (const literal of needs) {
      const admits = pairs.along(literal, zone)!;
      const other = needs.find((each) => !admits(each));
      if (other !== undefined) return [literal, other];
    }
    return [];
  }

  private takesDestroyed(step: LostStep): boolean {
    const { facts } = this.later.problem;
    const isGone = (literal: Literal): boolean => facts[factOf(literal)]!.kind === 'gone';
    return step.action.command?.verb === 'take' && this.lackedBy(step).some(isGone);
  }

  private isLandmark({ action }: LostStep): boolean {
    const { problem } = this.earlier;
    return !new RelaxedGraph(problem, namesakesOf(problem.world, action)).win;
  }

  /** The first root that every win needs, if one of the first few is. */
  choose(isThorough: boolean): { step: LostStep; isLandmark: boolean } {
    // That a destroyed thing cannot be taken goes without saying. What it was for does not.
    const roots = this.roots.map((root) => (this.takesDestroyed(root) ? (root.next ?? root) : root));
    const step = roots.slice(0, isThorough ? MAX_LANDMARK_TRIALS : 0).find((root) => this.isLandmark(root));
    return { step: step ?? roots[0]!, isLandmark: step !== undefined };
  }

  /** Whether the move itself hinders the step, and not some other step that it has made impossible. */
  private isDirect(step: LostStep): boolean {
    if (this.lackedBy(step).some((literal) => this.isUndone(literal))) return true;
    const gate = this.gateBefore(step.action);
    return gate ? this.isDirect({ action: gate }) : this.isCutOff(step.action);
  }

  skippedBy(fatal: Action, named: LostStep): Literal[] {
    const { problem } = this.earlier;
    const { actions } = new RelaxedGraph(problem, namesakesOf(problem.world, fatal));
    const isEarly = ({ action, product }: LostStep): boolean => actions.has(action) && product !== undefined;
    const early = this.steps.filter((step) => isEarly(step) && this.isDirect(step) && !this.takesDestroyed(step));
    const leading = new Set(early.flatMap((step) => this.stepsBefore(step).map(({ action }) => action)));
    const last = [...[named].filter(isEarly), ...early.filter(({ action }) => !leading.has(action))];
    return [...new Set(last.map(({ product }) => product!))].filter(
      (literal) => !isChainFlag(this.later.problem, literal),
    );
  }
}

/** Where a win is not ruled out step by step: a step that needs what the move undid, or else the win. */
function findSetBack(
  earlier: RelaxedGraph,
  later: RelaxedGraph,
  fatal: Action | undefined,
): Pick<Loss, 'step' | 'hindrance'> {
  const { world, facts, startFacts } = earlier.problem;
  const isFatal = fatal ? namesakesOf(world, fatal) : () => false;
  const isSetBack = (part: Formula): part is Literal => {
    if (typeof part !== 'number' || !holdsIn(part, startFacts) || holdsIn(part, later.problem.startFacts)) return false;
    return facts[factOf(part)]!.kind !== 'gone' && !isChainFlag(earlier.problem, part);
  };
  const setBackOf = ({ guard }: Action): Literal | undefined => conjunctsOf(guard).find(isSetBack);
  const isFetching = ({ command, sets }: Action): boolean =>
    command?.verb === 'take' && sets.some((fact) => holdsIn(is(fact), later.problem.startFacts));
  const readers = [...earlier.actions].filter(
    (action) =>
      action.outcome !== 'terminal' && !isFetching(action) && setBackOf(action) !== undefined && !isFatal(action),
  );
  const [needs, entries] = [earlier.needs(), new Set(earlier.zones.values())];
  const isNeeded = (action: Action): boolean =>
    action === earlier.win || resultsOf(action).some((literal) => needs.has(literal));
  const action = readers.find(isNeeded) ?? readers.find((each) => entries.has(each)) ?? readers[0];
  if (!action) return { step: { action: earlier.win! }, hindrance: { kind: 'unknown' } };
  const literal = setBackOf(action)!;
  const hindrance: Hindrance = later.reaches(literal)
    ? { kind: 'set-back', literal }
    : { kind: 'lacks', literal, wasHeld: true };
  return { step: { action }, hindrance };
}

/** Undefined if even a player who loses nothing could not win from the state before. */
export function findLoss(world: World, { before, after, planned, quota }: LossQuestion): Loss | undefined {
  const fatal = planned?.fatal;
  const exact = planned?.problem ?? groundBoth(world, before, after);
  const problems = exact ? [before, after].map((state) => startingAt(exact, state)) : relaxFrom(world, [before, after]);
  const [earlier, relaxed] = problems.map((each) => new RelaxedGraph(each)) as [RelaxedGraph, RelaxedGraph];
  if (!earlier.win) return undefined;
  const { problem } = relaxed;
  const tried = relaxed.win && exact && quota ? attempt(() => new Pairs(problem, quota)) : undefined;
  const pairs = tried instanceof LimitReached ? undefined : tried;
  const later = pairs ? new RelaxedGraph(problem, (action) => !pairs.allows(action)) : relaxed;
  const lossOf = (found: Pick<Loss, 'step' | 'hindrance'> & Partial<Loss>): Loss => ({
    problem,
    isLandmark: false,
    isPartly: [...later.actions].some(namesakesOf(world, found.step.action)),
    isInChain: false,
    skipped: [],
    ...found,
  });
  if (later.win) return lossOf(findSetBack(earlier, later, fatal));

  const finder = new LossFinder(earlier, later, pairs);
  const follower = finder.stuckFollower();
  if (follower) return lossOf({ step: follower, hindrance: finder.hindranceOf(follower), isInChain: true });
  if (finder.isStranded(earlier.win)) return lossOf({ step: { action: earlier.win }, hindrance: { kind: 'cut-off' } });
  finder.trace(earlier.win);
  const { step, isLandmark } = finder.choose(quota !== undefined);
  const skipped = fatal ? finder.skippedBy(fatal, step) : [];
  return lossOf({ step, hindrance: finder.hindranceOf(step), isLandmark, skipped });
}
