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
  /** The places that the player can move among freely. */
  readonly region: ReadonlySet<StateNode>;
  readonly gains: Facts;
  readonly trail: GainTrail | undefined;
  /** The steps that can be taken and have no way back, those that end the game among them. */
  readonly exits: readonly GraphStep[];
}

export interface Start {
  readonly place: StateNode;
  readonly gains: Facts;
  readonly trail?: GainTrail | undefined;
}

type MayTake = (step: GraphStep) => boolean;

function follow({ gains, trail }: Omit<Start, 'place'>, step: GraphStep): Start {
  const isGain = !includes(gains, step.gains);
  return {
    place: step.to!,
    gains: gains | step.gains,
    trail: isGain ? { step, before: gains, earlier: trail } : trail,
  };
}

function saturate(places: StateGraph, start: Start, mayTake: MayTake): Closure {
  const region = new Set([start.place]);
  let now = start;
  // A gain that may meet the goal could end the game, so it is left for a stage of its own.
  const isNearGoal = holdsIn(places.goalNeeds, start.gains);
  let waiting = [...places.stepsFrom(start.place)];

  const makeRoundTrip = (out: GraphStep, hopeless: Set<StateNode>): boolean => {
    if (!out.to || out.isFinal) return false;
    const gains = now.gains | out.gains;
    const isOpen: MayTake = (step) => !step.isFinal && holdsIn(step.needs, gains) && mayTake(step);
    const back = places.findPath(out.to, (place) => region.has(place), isOpen, hopeless);
    if (!back) return false;
    const trip = [out, ...back];
    const after = trip.reduce(follow, now);
    if (!isNearGoal && after.gains !== now.gains && holdsIn(places.goalNeeds, after.gains)) return false;
    now = after;
    for (const { to } of trip) {
      if (region.has(to!)) continue;
      region.add(to!);
      for (const step of places.stepsFrom(to!)) waiting.push(step);
    }
    return true;
  };

  // A step that is shut is not tried again until something that it asks for is gained.
  const shut = new Map<Action, GraphStep[]>();
  const readers = readersOf(places.game.actions);
  for (;;) {
    const before = now.gains;
    const hopeless = new Set<StateNode>();
    const exits: GraphStep[] = [];
    for (const step of waiting) {
      places.quota.spend();
      if (!holdsIn(step.needs, now.gains)) addTo(shut, step.action, step);
      else if (mayTake(step) && !makeRoundTrip(step, hopeless)) exits.push(step);
    }
    if (now.gains === before) return { region, gains: now.gains, trail: now.trail, exits };
    waiting = exits;
    for (const action of listFacts(now.gains ^ before).flatMap((fact) => readers.get(is(fact)) ?? [])) {
      places.quota.spend();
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
 * Stages that between them outdo every state that play reaches from `start`, going on past the goal.
 * Only steps with no way back make the search branch.
 */
export function* closuresFrom(places: StateGraph, start: Start, mayTake: MayTake = () => true): Generator<Closure> {
  const bestGains = new Map<StateNode, Facts[]>();
  const stack: { entrance: StateNode; stage: Closure; untried: GraphStep[] }[] = [];
  for (let next: Start | undefined = start; next; ) {
    const stage = saturate(places, next, mayTake);
    yield stage;
    places.reserve(1 + stage.region.size / 10);
    for (const place of stage.region) addTo(bestGains, place, stage.gains);
    // Coming back with more makes the choices that were left there pointless.
    while (stack.length > 0 && stage.region.has(stack.at(-1)!.entrance)) stack.pop();
    const onward = stage.exits.filter(({ to }) => to !== undefined);
    const untried = onward.sort((a, b) => rankOf(a, stage.gains) - rankOf(b, stage.gains)).reverse();
    stack.push({ entrance: next.place, stage, untried });

    next = undefined;
    while (!next && stack.length > 0) {
      const top = stack.at(-1)!;
      const step = top.untried.pop();
      if (!step) {
        stack.pop();
        continue;
      }
      const arrival = follow(top.stage, step);
      const rivals = bestGains.get(arrival.place) ?? [];
      places.quota.spend(1 + rivals.length / 4);
      if (!rivals.some((gains) => includes(gains, arrival.gains))) next = arrival;
    }
  }
}

export const winOf = ({ exits }: Closure): GraphStep | undefined =>
  exits.find(({ action }) => action.outcome === 'win');

export const firstStart = ({ start, startGains }: StateGraph): Start => ({ place: start, gains: startGains });

export function openSteps(places: StateGraph, { region, gains }: Closure): GraphStep[] {
  return [...region].flatMap((place) => places.stepsFrom(place).filter(({ needs }) => holdsIn(needs, gains)));
}
