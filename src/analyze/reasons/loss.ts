// Names the step that a fatal move has made impossible.
import type { GameState } from '../../engine/state.js';
import type { World } from '../../model/world.js';
import { holdsInState } from '../planner/fact-table.js';
import { bitsOf, type Literal } from '../planner/formula.js';
import { ground, suitsPlanner } from '../planner/ground.js';
import { Pairs } from '../planner/pairs.js';
import type { Action, Problem } from '../planner/problem.js';
import { attempt, LimitReached, type Quota } from '../planner/quota.js';
import { RelaxedGraph } from '../planner/relaxed-graph.js';
import { LossFinder } from './loss-finder.js';
import { type Hindrance, type LostStep, namesakesOf } from './lost-step.js';
import { relaxFrom } from './relaxed-problem.js';
import { findSetBack } from './set-back.js';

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
