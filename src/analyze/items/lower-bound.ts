import type { Budget } from '../../model/budget.js';
import { STAY } from '../../model/world.js';
import { distancesFrom, NO_WAY } from '../routes.js';
import { type Costs, IMPOSSIBLE } from '../tour/costs.js';
import { tourLowerBound } from '../tour/lower-bound.js';
import { has, is, type Literal } from './formula.js';
import { type Action, ANYWHERE, type Game, type Plan } from './game.js';
import { makersOf, Outlook } from './outlook.js';
import type { Quota } from './quota.js';

/** Milestones times the size of the map. Past this, only the last ones count, which still gives a true bound. */
const EFFORT = 30_000_000;
const MOST_MILESTONES = 400;

/** A fact that every winning play makes true. */
interface Milestone {
  readonly literal: Literal;
  readonly makers: readonly Action[];
  /** Whether a literal can be had before this one. */
  readonly reaches: (literal: Literal) => boolean;
}

const roomAfter = ({ room, to }: Action): number => (to === STAY ? room : to);

function findMilestones(game: Game, plan: Plan, quota: Quota): Milestone[] {
  const { world, actions, facts } = game;
  const size = 20 * (actions.length + facts.length) + world.exitTargets.length;
  const inOrder = [...new Set(plan.flatMap(({ action }) => action.sets))].filter((fact) => !has(game.startFacts, fact));
  return inOrder.slice(-Math.min(MOST_MILESTONES, Math.ceil(EFFORT / size))).flatMap((fact) => {
    quota.spend(actions.length);
    const without = new Outlook(game, ({ outcome, sets }) => outcome === 'play' && sets.includes(fact));
    if (without.win) return [];
    const earlier = new Set(inOrder.map(is).filter(without.reaches));
    return [
      { literal: is(fact), makers: makersOf(actions).get(is(fact))!, reaches: (each: Literal) => earlier.has(each) },
    ];
  });
}

/** How many commands that do not move the player it takes to reach the milestones. */
function countStays(milestones: readonly Milestone[]): number {
  const counted = new Set<Action>();
  return milestones.filter(({ makers }) => {
    if (makers.some((maker) => maker.to !== STAY || counted.has(maker))) return false;
    for (const maker of makers) counted.add(maker);
    return true;
  }).length;
}

/** The milestones that are each reached in one room, less those that always come together with another. */
function findStops(milestones: readonly Milestone[]): Milestone[] {
  const stops: Milestone[] = [];
  for (const milestone of milestones) {
    const rooms = new Set(milestone.makers.map(roomAfter));
    const isTwin = (other: Milestone): boolean =>
      !other.reaches(milestone.literal) && !milestone.reaches(other.literal);
    if (rooms.size === 1 && !rooms.has(ANYWHERE) && !stops.some(isTwin)) stops.push(milestone);
  }
  return stops;
}

/** The fewest moves between the stops, with every door open. A leg that would break their order is impossible. */
function measure(game: Game, stops: readonly Milestone[], quota: Quota): Costs {
  const { world, actions } = game;
  const rooms = [game.startRoom, ...stops.map(({ makers }) => roomAfter(makers[0]!))];
  const ends = actions.filter(({ outcome }) => outcome === 'win').map(roomAfter);
  const distancesOf = (from: number): number[] => {
    quota.spend(world.exitTargets.length);
    const distances = distancesFrom(world, from);
    const to = (room: number): number =>
      room === ANYWHERE ? 0 : distances[room] === NO_WAY ? IMPOSSIBLE : distances[room]!;
    return [...rooms.map(to), ends.reduce((least, room) => Math.min(least, to(room)), IMPOSSIBLE)];
  };
  // A way that uses a `moveTo` takes at least that command and the walk after the last one.
  const landings = new Set(actions.flatMap(({ exit, to }) => (exit === undefined && to !== STAY ? [to] : [])));
  let byJump = new Array<number>(rooms.length + 1).fill(IMPOSSIBLE);
  for (const landing of landings) byJump = distancesOf(landing).map((far, at) => Math.min(far + 1, byJump[at]!));

  const count = rooms.length + 1;
  const precedes = (a: number, b: number): boolean =>
    a !== b &&
    b !== 0 &&
    a !== count - 1 &&
    (a === 0 || b === count - 1 || !stops[a - 1]!.reaches(stops[b - 1]!.literal));
  const all = Array.from({ length: count }, (_, stop) => stop);
  const legs = new Int32Array(count * count).fill(IMPOSSIBLE);
  for (const [from, room] of rooms.entries()) {
    const later = all.filter((stop) => precedes(from, stop));
    for (const [to, distance] of distancesOf(room).entries()) {
      if (precedes(to, from) || later.some((between) => precedes(between, to))) continue;
      legs[from * count + to] = Math.min(distance, byJump[to]!);
    }
  }
  return { stops: count, legs };
}

/** A number of commands that no winning play can beat, given a winning plan that takes `length`. */
export function findLowerBound(game: Game, plan: Plan, length: number, quota: Quota, budget: Budget): number {
  const milestones = findMilestones(game, plan, quota);
  const stays = countStays(milestones);
  return stays + tourLowerBound(measure(game, findStops(milestones), quota), length - stays, budget);
}
