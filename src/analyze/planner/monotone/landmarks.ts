// Fact landmarks by label propagation (Zhu and Givan): a label is what all the ways to a node have in common.
import { bit, type Facts, type Formula, factOf, holdsIn, listFacts } from '../formula.js';
import { goalIn, isStoppedByGoal } from '../problem.js';
import type { GraphStep, StateGraph, StateNode } from './state-graph.js';

/** For each node and each gain, the gains that a player must hold there, or along with it. */
export class Landmarks {
  private readonly ofNode = new Map<StateNode, Facts>();
  private readonly ofGain = new Map<number, Facts>();

  /** Counts only the plays that keep to `steps`. */
  constructor(
    private readonly graph: StateGraph,
    steps: readonly GraphStep[],
  ) {
    graph.reserve(steps.length);
    this.ofNode.set(graph.start, graph.startGains);
    for (const fact of listFacts(graph.startGains)) this.ofGain.set(fact, graph.startGains);
    for (let isChanged = true; isChanged; ) {
      isChanged = false;
      for (const step of steps) {
        graph.quota.spend(2);
        const before = this.before(step);
        if (before === undefined || !step.to) continue;
        const after = before | step.gains;
        if (narrow(this.ofNode, step.to, after)) isChanged = true;
        for (const fact of step.action.sets) if (narrow(this.ofGain, fact, after)) isChanged = true;
      }
    }
  }

  /** The gains held on every way into a step; undefined if there is none, or the goal always comes first. */
  before({ from, needs, action }: GraphStep): Facts | undefined {
    const here = this.ofNode.get(from);
    const needed = here === undefined ? undefined : this.ofFormula(needs);
    if (here === undefined || needed === undefined) return undefined;
    const held = here | needed;
    return isStoppedByGoal(action) && holdsIn(goalIn(this.graph.problem, from.zone), held | from.switches)
      ? undefined
      : held;
  }

  /** These gains, and all that must come with them. */
  along(gains: Facts): Facts {
    return listFacts(gains).reduce((all, fact) => all | (this.ofGain.get(fact) ?? bit(fact)), 0n);
  }

  private ofFormula(formula: Formula): Facts | undefined {
    if (typeof formula === 'boolean') return formula ? 0n : undefined;
    if (typeof formula === 'number') return this.ofGain.get(factOf(formula));
    if (formula.kind === 'atLeast') {
      const met = formula.parts.flatMap((part) => this.ofFormula(part) ?? []);
      // Each way to meet it leaves out only so many parts, so it has whatever more than that many of them have.
      return met.length < formula.count ? undefined : sharedByMoreThan(met.length - formula.count, met);
    }
    let result = formula.kind === 'all' ? 0n : undefined;
    for (const part of formula.parts) {
      const landmarks = this.ofFormula(part);
      if (formula.kind === 'any') result = landmarks === undefined ? result : (result ?? landmarks) & landmarks;
      else if (landmarks === undefined) return undefined;
      else result = result! | landmarks;
    }
    return result;
  }
}

function sharedByMoreThan(count: number, sets: readonly Facts[]): Facts {
  const inMoreThan = new Array<Facts>(count + 1).fill(0n);
  for (const set of sets) for (let at = count; at >= 0; at--) inMoreThan[at]! |= set & (inMoreThan[at - 1] ?? set);
  return inMoreThan[count]!;
}

/** Keeps only what one more way there has in common with the others, and says whether that changed anything. */
function narrow<Key>(landmarks: Map<Key, Facts>, key: Key, held: Facts): boolean {
  const known = landmarks.get(key);
  const common = (known ?? held) & held;
  landmarks.set(key, common);
  return common !== known;
}
