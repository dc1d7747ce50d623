// The variable order, by agglomerative clustering with average linkage. Variables that one action touches belong
// close together, since a diagram must remember the one until it comes to the other.
import { STAY } from '../../../model/world.js';
import { createRng } from '../../../util/rng.js';
import { factOf, literalsOf } from '../formula.js';
import { type Action, type Changes, factsChangedBy, type Problem, startZone } from '../problem.js';
import type { Quota } from '../quota.js';
import { RelaxedGraph } from '../relaxed-graph.js';

/** An action that touches more variables than this hardly draws any two together. */
const MAX_ATTRACTED = 40;
/** A variable is shared if this many actions touch it, and this share of them all. */
const SHARED = { actions: 12, share: 0.15 };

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
function supportsOf(actions: readonly Action[]): number[][] {
  const supportOf = (read: number[], { sets, clears }: Changes): number[] =>
    [...new Set(read.map(factOf).concat(sets, clears))].sort((a, b) => a - b);
  const supports = actions.flatMap((action) => [
    supportOf(literalsOf(action.guard), action),
    ...(action.conditional ?? []).map((effect) => supportOf(literalsOf(effect.when), effect)),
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
export function orderVariables(
  variables: readonly number[],
  actions: readonly Action[],
  times: ReadonlyMap<number, number>,
  variant: number,
  quota: Quota,
): number[] {
  const timeOf = (variable: number): number => times.get(variable) ?? 0;
  const supports = supportsOf(actions);
  const uses = new Map(variables.map((variable) => [variable, 0]));
  for (const variable of supports.flat()) uses.set(variable, uses.get(variable)! + 1);
  const isShared = (variable: number): boolean =>
    uses.get(variable)! >= Math.max(SHARED.actions, SHARED.share * supports.length);

  const singles = new Map<number, Cluster>();
  for (const variable of variables.filter((each) => !isShared(each)).sort((a, b) => timeOf(a) - timeOf(b)))
    singles.set(variable, { variables: [variable], time: timeOf(variable), attractions: new Map() });
  const rng = createRng(variant);
  for (const support of supports) {
    const members = support.flatMap((variable) => singles.get(variable) ?? []);
    if (members.length > MAX_ATTRACTED) continue;
    const weight = (variant === 0 ? 1 : 4 ** rng.float()) / (members.length - 1) ** 2;
    for (const a of members) {
      for (const b of members) if (a !== b) a.attractions.set(b, (a.attractions.get(b) ?? 0) + weight);
    }
  }
  const clusters = cluster([...singles.values()], quota).sort((a, b) => meanTime(a) - meanTime(b));
  const shared = variables.filter(isShared).sort((a, b) => uses.get(b)! - uses.get(a)!);
  return shared.concat(clusters.flatMap((each) => each.variables)).reverse();
}
