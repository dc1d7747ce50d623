// Saturation to a fixed point, inside a depth-first search with dominance pruning: more gains dominate fewer.
import { addTo } from '../../../util/groups.js';
import { type Facts, holdsIn, includes, is, listFacts } from '../formula.js';
import type { Action } from '../problem.js';
import { readersOf } from '../relaxed-graph.js';
import type { GraphStep, StateGraph, StateNode } from './state-graph.js';

/** The steps that gained something, latest first. */
export interface GainTrail {
  readonly step: GraphStep;
  /** The gains before it. */
  readonly before: Facts;
  readonly earlier: GainTrail | undefined;
}

/** Where a player stands after taking all that round trips reach. */
export interface Closure {
  /** The nodes that the player can move among freely. */
  readonly nodes: ReadonlySet<StateNode>;
  readonly gains: Facts;
  readonly trail: GainTrail | undefined;
  /** The steps that can be taken and have no way back, those that end the game among them. */
  readonly oneWaySteps: readonly GraphStep[];
}

export interface Start {
  readonly node: StateNode;
  readonly gains: Facts;
  readonly trail?: GainTrail | undefined;
}

type MayTake = (step: GraphStep) => boolean;

function follow({ gains, trail }: Omit<Start, 'node'>, step: GraphStep): Start {
  const isGain = !includes(gains, step.gains);
  return {
    node: step.to!,
    gains: gains | step.gains,
    trail: isGain ? { step, before: gains, earlier: trail } : trail,
  };
}

function saturate(graph: StateGraph, start: Start, mayTake: MayTake): Closure {
  const nodes = new Set([start.node]);
  let now = start;
  // A gain that may meet the goal could end the game, so it is left for a closure of its own.
  const isNearGoal = holdsIn(graph.goalNeeds, start.gains);
  let waiting = [...graph.stepsFrom(start.node)];

  const makeRoundTrip = (out: GraphStep, hopeless: Set<StateNode>): boolean => {
    if (!out.to || out.isFinal) return false;
    const gains = now.gains | out.gains;
    const isOpen: MayTake = (step) => !step.isFinal && holdsIn(step.needs, gains) && mayTake(step);
    const back = graph.findPath(out.to, (node) => nodes.has(node), isOpen, hopeless);
    if (!back) return false;
    const trip = [out, ...back];
    const after = trip.reduce(follow, now);
    if (!isNearGoal && after.gains !== now.gains && holdsIn(graph.goalNeeds, after.gains)) return false;
    now = after;
    for (const { to } of trip) {
      if (nodes.has(to!)) continue;
      nodes.add(to!);
      for (const step of graph.stepsFrom(to!)) waiting.push(step);
    }
    return true;
  };

  // A step that is shut is not tried again until something that it asks for is gained.
  const shut = new Map<Action, GraphStep[]>();
  const readers = readersOf(graph.problem.actions);
  for (;;) {
    const before = now.gains;
    const hopeless = new Set<StateNode>();
    const oneWaySteps: GraphStep[] = [];
    for (const step of waiting) {
      graph.quota.spend();
      if (!holdsIn(step.needs, now.gains)) addTo(shut, step.action, step);
      else if (mayTake(step) && !makeRoundTrip(step, hopeless)) oneWaySteps.push(step);
    }
    if (now.gains === before) return { nodes, gains: now.gains, trail: now.trail, oneWaySteps };
    waiting = oneWaySteps;
    for (const action of listFacts(now.gains ^ before).flatMap((fact) => readers.get(is(fact)) ?? [])) {
      graph.quota.spend();
      for (const step of shut.get(action) ?? []) waiting.push(step);
      shut.delete(action);
    }
  }
}

/** Lower is tried first: picking things up, then gaining, then moving on, and spending for nothing last. */
function rankOf({ action, gains, from, to }: GraphStep, held: Facts): number {
  if (action.clears.length === 0 && from.zone === to?.zone) return 0;
  if (!includes(held, gains)) return 1;
  return action.clears.length === 0 ? 2 : 3;
}

/**
 * Closures that between them outdo every state that play reaches from `start`, going on past the goal.
 * Only steps with no way back make the search branch.
 */
export function* closuresFrom(graph: StateGraph, start: Start, mayTake: MayTake = () => true): Generator<Closure> {
  const bestGains = new Map<StateNode, Facts[]>();
  const stack: { entrance: StateNode; closure: Closure; untried: GraphStep[] }[] = [];
  for (let next: Start | undefined = start; next; ) {
    const closure = saturate(graph, next, mayTake);
    yield closure;
    graph.reserve(1 + closure.nodes.size / 10);
    for (const node of closure.nodes) addTo(bestGains, node, closure.gains);
    // Coming back with more makes the choices that were left there pointless.
    while (stack.length > 0 && closure.nodes.has(stack.at(-1)!.entrance)) stack.pop();
    const onward = closure.oneWaySteps.filter(({ to }) => to !== undefined);
    const untried = onward.sort((a, b) => rankOf(a, closure.gains) - rankOf(b, closure.gains)).reverse();
    stack.push({ entrance: next.node, closure, untried });

    next = undefined;
    while (!next && stack.length > 0) {
      const top = stack.at(-1)!;
      const step = top.untried.pop();
      if (!step) {
        stack.pop();
        continue;
      }
      const arrival = follow(top.closure, step);
      const rivals = bestGains.get(arrival.node) ?? [];
      graph.quota.spend(1 + rivals.length / 4);
      if (!rivals.some((gains) => includes(gains, arrival.gains))) next = arrival;
    }
  }
}

export const winOf = ({ oneWaySteps }: Closure): GraphStep | undefined =>
  oneWaySteps.find(({ action }) => action.outcome === 'win');

export const firstStart = ({ start, startGains }: StateGraph): Start => ({ node: start, gains: startGains });

export function openSteps(graph: StateGraph, { nodes, gains }: Closure): GraphStep[] {
  return [...nodes].flatMap((node) => graph.stepsFrom(node).filter(({ needs }) => holdsIn(needs, gains)));
}
