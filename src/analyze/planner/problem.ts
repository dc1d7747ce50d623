// A grounded planning problem: STRIPS, with any propositional formula as a precondition (here, a guard).
import type { JsonPath } from '../../model/document.js';
import { type Exit, type ItemPlace, STAY, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import type { Zones } from '../graph/zones.js';
import { bitsOf, type Facts, type Formula, factOf, holdsIn, literalsOf } from './formula.js';

/** One thing that a state remembers. `toured` says that a zone has been entered, and serves only to cover rooms. */
export type Fact =
  | { readonly kind: 'carried' | 'gone' | 'flag'; readonly name: string }
  /** The item has been placed or dropped there, and lies there still. */
  | { readonly kind: 'placed'; readonly name: string; readonly place: ItemPlace }
  | { readonly kind: 'visited'; readonly room: number }
  | { readonly kind: 'toured'; readonly zone: number };

/** No fact is in both lists. */
export interface FactChanges {
  readonly sets: readonly number[];
  readonly clears: readonly number[];
}

export interface ConditionalEffect extends FactChanges {
  readonly when: Formula;
}

/** A command in one of its outcomes, of which events can make several, as a guard and changes to the facts. */
export interface Action extends FactChanges {
  /** Its place in the grounded problem's list. Simplifying keeps it. */
  readonly id: number;
  /** A `terminal` one leads to no further play. It shows only that a deadly room or a fixed item can be got at. */
  readonly outcome: 'play' | 'win' | 'terminal';
  /** Undefined for meeting the goal, which takes no command. */
  readonly command: Command | undefined;
  /** A room index or `ANYWHERE`. */
  readonly room: number;
  /** The rooms that `ANYWHERE` leaves out. */
  readonly except?: ReadonlySet<number>;
  /** The index of its exit, if it is one of a room's exits or alternatives. */
  readonly exit?: number;
  /** The one of the map's `actions` that it plays, if it does. */
  readonly mapAction?: Exit;
  /** Its place in its item's `uses`, if it is a use. */
  readonly use?: number;
  /** True for a probe that also counts in a state in which the goal has ended the game. */
  readonly outlastsGoal?: true;
  /** Where its event is written, in a relaxed problem that makes an action of each. */
  readonly event?: JsonPath;
  readonly guard: Formula;
  /** The share of the guard that comes from the hazard of the room entered. */
  readonly hazard?: Formula;
  /** They follow `sets` and `clears`, each tested in the state that the one before left. Only `play` has any. */
  readonly conditional?: readonly ConditionalEffect[] | undefined;
  /** A room index or `STAY`. */
  readonly to: number;
  /** The items that it puts in the player's hands. */
  readonly gives: readonly string[];
}

/** A map as facts and actions. Plain exits inside a zone have no action, since they change nothing. */
export interface Problem {
  readonly world: World;
  readonly zones: Zones;
  /** By room. No play comes back from an action that leads to another region. */
  readonly regionOf: Int32Array;
  readonly facts: readonly Fact[];
  readonly actions: readonly Action[];
  readonly startRoom: number;
  readonly startFacts: Facts;
  /** True if the actions would not fit in memory. Some are then missing, and nothing may be concluded. */
  readonly isTooLarge: boolean;
}

/** An action, and the zone that it is done in. */
export interface Move {
  readonly zone: number;
  readonly action: Action;
}

/** A play, without the walks inside zones. */
export type Plan = readonly Move[];

export const startZone = ({ zones, startRoom }: Problem): number => zones.zoneOf[startRoom]!;

export function zoneAfter({ zones }: Problem, { zone, action }: Move): number {
  return action.to === STAY ? zone : zones.zoneOf[action.to]!;
}

function changed(facts: Facts, { sets, clears }: FactChanges): Facts {
  const kept = clears.length === 0 ? facts : facts & ~bitsOf(clears);
  return sets.length === 0 ? kept : kept | bitsOf(sets);
}

export const changesNothing = ({ sets, clears }: FactChanges, holds: (fact: number) => boolean): boolean =>
  sets.every(holds) && !clears.some(holds);

export function factsAfter(facts: Facts, action: Action): Facts {
  let now = changed(facts, action);
  if (action.conditional)
    for (const effect of action.conditional) if (holdsIn(effect.when, now)) now = changed(now, effect);
  return now;
}

/** The action with each of its conditional effects rewritten, less those that then do nothing. */
export function mapConditional(action: Action, rewrite: (effect: ConditionalEffect) => ConditionalEffect): Action {
  if (!action.conditional) return action;
  const left = action.conditional
    .map(rewrite)
    .filter(({ when, sets, clears }) => when !== false && sets.length + clears.length > 0);
  return { ...action, conditional: left.length > 0 ? left : undefined };
}

/** All that an action may change. A fact can be listed twice. */
export const factsChangedBy = (action: Action): number[] =>
  [action, ...(action.conditional ?? [])].flatMap(({ sets, clears }) => sets.concat(clears));

export const factsReadBy = ({ guard, conditional = [] }: Action): number[] =>
  [guard, ...conditional.map(({ when }) => when)].flatMap(literalsOf).map(factOf);

/** The facts that some conditional effect reads or changes. */
export const conditionalFactsOf = memoised(
  (actions: Problem['actions']): ReadonlySet<number> =>
    new Set(
      actions
        .flatMap(({ conditional = [] }) => conditional)
        .flatMap(({ when, sets, clears }) => literalsOf(when).map(factOf).concat(sets, clears)),
    ),
);

export function leavesRegion({ regionOf }: Problem, { room, to }: Action): boolean {
  return room !== ANYWHERE && to !== STAY && regionOf[room] !== regionOf[to];
}

export function isDoneIn(action: Action, room: number): boolean {
  return action.room === ANYWHERE ? !action.except?.has(room) : action.room === room;
}

const roomsByZone = memoised(({ zoneOf }: Zones) => groupBy(zoneOf.keys(), (room) => [zoneOf[room]!]));

export function isDoneInZone({ zones }: Problem, action: Action, zone: number): boolean {
  if (action.room !== ANYWHERE) return zones.zoneOf[action.room] === zone;
  return roomsByZone(zones)
    .get(zone)!
    .some((room) => isDoneIn(action, room));
}

/** The rooms of its zone in which a move can be made. */
export function roomsOfMove({ zones }: Problem, { zone, action }: Move): number[] {
  if (action.room !== ANYWHERE) return [action.room];
  return roomsByZone(zones)
    .get(zone)!
    .filter((room) => isDoneIn(action, room));
}

/** The zone that an action is done in, or `ANYWHERE`. */
export function zoneOfAction({ zones }: Problem, { room }: Action): number {
  return room === ANYWHERE ? ANYWHERE : zones.zoneOf[room]!;
}

// Kept by the list of actions, which problems that differ only in their start share.
const groupedByZone = new WeakMap<Problem['actions'], Map<number, Action[]>>();

export function actionsByZone(problem: Problem): ReadonlyMap<number, readonly Action[]> {
  const groups =
    groupedByZone.get(problem.actions) ?? groupBy(problem.actions, (action) => [zoneOfAction(problem, action)]);
  groupedByZone.set(problem.actions, groups);
  return groups;
}

export function actionsIn(problem: Problem, zone: number): readonly Action[] {
  const local = actionsByZone(problem).get(zone) ?? [];
  const anywhere = actionsByZone(problem).get(ANYWHERE);
  if (!anywhere) return local;
  return local.concat(anywhere.filter((action) => isDoneInZone(problem, action, zone)));
}

/** By exit: 1 if it is plain, stays in its zone and sets off no events, and so has no action. */
export const innerExits = memoised(({ world, zones: { zoneOf } }: Pick<Problem, 'world' | 'zones'>): Uint8Array => {
  const { firstExit, exitTargets, exitHasLogic } = world;
  const hasEvents = new Set(world.eventRooms);
  const isInner = new Uint8Array(exitTargets.length);
  for (let room = 0; room < zoneOf.length; room++) {
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      const to = exitTargets[exit]!;
      if (to >= 0 && exitHasLogic[exit] === 0 && zoneOf[to] === zoneOf[room] && !hasEvents.has(to)) isInner[exit] = 1;
    }
  }
  return isInner;
});

/** The action of meeting the goal, if there is one that can be met. */
export const goalOf = memoised(({ actions }: Problem) => actions.find(({ command }) => command === undefined));

/** The formula under which play in a zone is over because the goal is met. */
export function goalIn(problem: Problem, zone: number): Formula {
  const goal = goalOf(problem);
  return goal !== undefined && (goal.room === ANYWHERE || problem.zones.zoneOf[goal.room] === zone) && goal.guard;
}

export const isStoppedByGoal = ({ command, outlastsGoal }: Action): boolean => command !== undefined && !outlastsGoal;

/** How many of a plan's moves are made before the goal ends the game. */
function countPlayed(problem: Problem, plan: Plan): number {
  let facts = problem.startFacts;
  const end = plan.findIndex(({ zone, action }) => {
    const isOver = isStoppedByGoal(action) && holdsIn(goalIn(problem, zone), facts);
    facts = factsAfter(facts, action);
    return isOver;
  });
  return end === -1 ? plan.length : end;
}

/** Whether the goal would end the game before the plan's last move. */
export const isCutShort = (problem: Problem, plan: Plan): boolean => countPlayed(problem, plan) < plan.length;

/** A plan that may go on past the goal, ended where it first meets it. */
export function endAtGoal(problem: Problem, plan: Plan): Plan {
  const played = countPlayed(problem, plan);
  return played === plan.length
    ? plan
    : [...plan.slice(0, played), { zone: plan[played]!.zone, action: goalOf(problem)! }];
}
