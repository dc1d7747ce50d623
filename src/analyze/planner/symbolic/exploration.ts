// Symbolic reachability, as in model checking: every state that play reaches, and a short play to any of them.
import { ANYWHERE } from '../../../semantics/rule.js';
import { type Facts, has, holdsIn } from '../formula.js';
import { factsAfter, isStoppedByGoal, type Plan } from '../problem.js';
import type { Quota } from '../quota.js';
import { type Bdd, Diagrams, type Valuation } from './bdd.js';
import { relationOf, valuationOf } from './encoding.js';
import type { FoldedProblem, FoldedStep } from './folded-problem.js';
import { orderVariables } from './order.js';
import { Saturation } from './saturation.js';
import type { SymbolicTransition } from './schedule.js';

/** The most steps that are replayed in looking for those that one play can do without. */
const MAX_REPLAYED_STEPS = 30_000;

export class Exploration {
  readonly diagrams: Diagrams;
  /** One for each step. */
  readonly transitions: readonly SymbolicTransition[];
  readonly reached: Bdd;
  readonly start: Valuation;
  /** The reached states in which the goal has not ended the game. */
  readonly playing: Bdd;
  private readonly saturation: Saturation;

  /** Each `variant` has its own order of variables. */
  constructor(
    readonly folded: FoldedProblem,
    quota: Quota,
    readonly variant = 0,
  ) {
    const { steps, firstZone } = folded;
    const diagrams = new Diagrams(orderVariables(folded, variant, quota), firstZone, quota);
    const isPlaying = diagrams.relations.test(folded.isPlaying);
    this.diagrams = diagrams;
    this.transitions = steps.map((step) => ({
      relation: relationOf(diagrams, step),
      needsZone: step.zone !== ANYWHERE,
    }));
    this.start = valuationOf(diagrams, folded.start);
    this.saturation = new Saturation(diagrams, this.transitions, diagrams.only(this.start), 'leaves', isPlaying);
    this.reached = this.saturation.reached;
    this.playing = diagrams.image(this.reached, isPlaying);
  }

  allows(step: FoldedStep): boolean {
    const { diagrams } = this;
    return diagrams.meets(isStoppedByGoal(step) ? this.playing : this.reached, diagrams.relations.test(step.guard));
  }

  /** The reached states from which a step can be made. */
  sourcesOf(step: FoldedStep): Bdd {
    const { diagrams } = this;
    return diagrams.image(isStoppedByGoal(step) ? this.playing : this.reached, diagrams.relations.test(step.guard));
  }

  /** A play that makes a step from one of these reached states, and changes little on the way. No limit stops it. */
  planThrough(last: FoldedStep, sources: () => Bdd = () => this.sourcesOf(last)): Plan {
    const { diagrams, folded } = this;
    diagrams.liftLimits();
    const set = sources();
    const steps = this.saturation.trace(diagrams.cheapest(set, this.start)).map((at) => folded.steps[at]!);
    const isEnd = (facts: Facts): boolean => diagrams.contains(set, (level) => has(facts, diagrams.variables[level]!));
    return folded.unfold([...this.withoutNeedless(steps, isEnd), last]);
  }

  /** Greedy action elimination: leaves out each step, with those that then fail, if the play still ends well. */
  private withoutNeedless(given: readonly FoldedStep[], isEnd: (facts: Facts) => boolean): readonly FoldedStep[] {
    const { start, isPlaying } = this.folded;
    let steps = given;
    let before = start;
    for (let at = 0, replayed = 0; at < steps.length && replayed < MAX_REPLAYED_STEPS; ) {
      let facts = before;
      replayed += steps.length - at;
      const rest = steps.slice(at + 1).filter((step) => {
        const isMade = holdsIn(step.guard, facts) && holdsIn(isPlaying, facts);
        if (isMade) facts = factsAfter(facts, step);
        return isMade;
      });
      if (isEnd(facts)) steps = steps.slice(0, at).concat(rest);
      else before = factsAfter(before, steps[at++]!);
    }
    return steps;
  }
}
