// The variable order, by agglomerative clustering with average linkage. Variables that one action touches belong
// close together, since a diagram must remember the one until it comes to the other.
import { STAY } from '../../../model/world.js';
import { ANYWHERE } from '../../../semantics/rule.js';
import { increment } from '../../../util/groups.js';
import { createRng } from '../../../util/rng.js';
import { type Formula, factOf, literalsOf } from '../formula.js';
import { type Action, type FactChanges, factsChangedBy, type Problem, startZone } from '../problem.js';
import { LimitReached, type Quota } from '../quota.js';
import { RelaxedGraph } from '../relaxed-graph.js';
import { MAX_LEVELS } from './bdd.js';

/** An action that touches more variables than this hardly draws any two together. */
const MAX_ATTRACTED = 40;
/** A variable is shared if this many actions touch it, and this share of them all. */
const SHARED = { actions: 12, share: 0.15 };

/** Being done in the same zone ties two things less than reading the same fact does. */
const PULL_OF_A_ZONE = 0.3;

/** What is to be ordered. */
interface Orderable {
  readonly variables: ReadonlySet<number>;
  /** The first variable that stands for a zone. */
  readonly firstZone: number;
  readonly steps: readonly Action[];
  /** By variable: how soon play can first change it. */
  readonly times: ReadonlyMap<number, number>;
}

interface Cluster {
  /** From the bottom up. */
  readonly variables: readonly number[];
  /** The sum of the times at which play first changes them. */
  readonly time: number;
  readonly attractions: Map<Cluster, number>;
}

const meanTime = ({ time, variables }: Cluster): number => time / variables.length;

/** By variable: how soon play can first change it. Without `variableOf`, zones are left out. */
export function firstChanges(problem: Problem, variableOf?: (zone: number) => number): Map<number, number> {
  const times = new Map<number, number>(variableOf ? [[variableOf(startZone(problem)), 0]] : []);
  for (const [time, action] of [...new RelaxedGraph(problem).actions].entries()) {
    const entered = variableOf && action.to !== STAY ? [variableOf(problem.zones.zoneOf[action.to]!)] : [];
    for (const variable of [...factsChangedBy(action), ...entered]) if (!times.has(variable)) times.set(variable, time);
  }
  return times;
}

/** The variables of each action, and of each of its conditional effects. */
function supportsOf({ steps, firstZone }: Orderable): number[][] {
  const supportOf = (when: Formula, { sets, clears }: FactChanges): number[] =>
    [...new Set(literalsOf(when).map(factOf).concat(sets, clears))].sort((a, b) => a - b);
  const supports = steps.flatMap((step) => [
    // A jump that can be made from any zone says nothing of which zones belong together.
    supportOf(step.guard, step).filter(
      (each) => step.room !== ANYWHERE || each < firstZone || step.sets.includes(each),
    ),
    ...(step.conditional ?? []).map((effect) => supportOf(effect.when, effect)),
  ]);
  return [...new Map(supports.map((support) => [String(support), support])).values()];
}

function join(a: Cluster, b: Cluster): Cluster {
  const [lower, upper] = meanTime(a) <= meanTime(b) ? [a, b] : [b, a];
  const joined: Cluster = {
    variables: lower.variables.concat(upper.variables),
    time: a.time + b.time,
    attractions: new Map(),
  };
  for (const part of [a, b]) {
    for (const [other, weight] of part.attractions) {
      if (other === a || other === b) continue;
      const total = (joined.attractions.get(other) ?? 0) + weight;
      joined.attractions.set(other, total);
      other.attractions.set(joined, total).delete(part);
    }
  }
  return joined;
}

/** Joins the two clusters that attract each other most, again and again, by following chains of nearest neighbours. */
function cluster(singles: readonly Cluster[], quota: Quota): Cluster[] {
  const left = new Set(singles);
  const finished: Cluster[] = [];
  const chain: Cluster[] = [];
  while (left.size > 0) {
    if (chain.length === 0) chain.push(left.values().next().value!);
    const last = chain.at(-1)!;
    const previous = chain.at(-2);
    const pull = (other: Cluster): number =>
      last.attractions.get(other)! / (last.variables.length * other.variables.length);
    let nearest = previous;
    for (const other of last.attractions.keys()) if (!nearest || pull(other) > pull(nearest)) nearest = other;
    quota.spend(1 + last.attractions.size);
    if (nearest !== previous) {
      chain.push(nearest!);
      continue;
    }
    for (const each of chain.splice(-2)) left.delete(each);
    if (nearest) left.add(join(last, nearest));
    else finished.push(last);
  }
  return finished;
}

/**
 * Lists variables from the top down: what is played earlier goes lower, and what nearly everything reads lowest.
 * Each `variant` but 0 shakes the weights, for a second try where an order turns out badly.
 */
export function orderVariables(orderable: Orderable, variant: number, quota: Quota): number[] {
  const { firstZone, times } = orderable;
  const variables = [...orderable.variables];
  if (variables.length > MAX_LEVELS) throw new LimitReached('memory');
  const timeOf = (variable: number): number => times.get(variable) ?? 0;
  const supports = supportsOf(orderable);
  const uses = new Map(variables.map((variable) => [variable, 0]));
  for (const variable of supports.flat()) uses.set(variable, uses.get(variable)! + 1);
  const isShared = (variable: number): boolean =>
    uses.get(variable)! >= Math.max(SHARED.actions, SHARED.share * supports.length);

  const singles = new Map<number, Cluster>();
  for (const variable of variables.filter((each) => !isShared(each)).sort((a, b) => timeOf(a) - timeOf(b)))
    singles.set(variable, { variables: [variable], time: timeOf(variable), attractions: new Map() });
  const rng = createRng(variant);
  for (const support of supports) {
    const members = support.filter((variable) => singles.has(variable));
    if (members.length > MAX_ATTRACTED) continue;
    const weight = (variant === 0 ? 1 : 4 ** rng.float()) / (members.length - 1) ** 1.5;
    for (const a of members) {
      const { attractions } = singles.get(a)!;
      for (const b of members) {
        const [other, pull] = [singles.get(b)!, Math.max(a, b) < firstZone ? weight : weight * PULL_OF_A_ZONE];
        if (a !== b) increment(attractions, other, pull);
      }
    }
  }
  const clusters = cluster([...singles.values()], quota).sort((a, b) => meanTime(a) - meanTime(b));
  const shared = variables.filter(isShared).sort((a, b) => uses.get(b)! - uses.get(a)!);
  return shared.concat(clusters.flatMap((each) => each.variables)).reverse();
}
