import { Ending, type World, winRooms } from '../../model/world.js';
import type { Budget } from '../../util/budget.js';
import { commandsOf, distancesFrom, findRoute, NO_WAY } from '../graph/routes.js';
import { byRegion, structureOf } from '../graph/structure.js';
import type { SearchOptions, Solution } from '../solution.js';
import { type Costs, IMPOSSIBLE, lengthOf } from '../tour/costs.js';
import { MAX_EXACT_STOPS, shortestTour } from '../tour/exact.js';
import { improveTour } from '../tour/improve.js';
import { tourLowerBound } from '../tour/lower-bound.js';
import { coverRooms } from './cover.js';
import { unconditionalVerdict } from './verdict.js';
import { Walk } from './walk.js';

/** Past either of these a table of all distances costs too much, and the nearest room is taken each time. */
const MAX_TABLED_STOPS = 1500;
const MAX_TABLE_STEPS = 1e9;

interface Walkthrough {
  readonly exits: readonly number[];
  readonly lowerBound: number;
  readonly outOfBudget?: boolean;
}

/** The distances between the given rooms, and from each to a last stop that stands for the nearest win room. */
function measure(world: World, rooms: readonly number[], budget?: Budget): Costs | undefined {
  const stops = rooms.length + 1;
  const legs = new Int32Array(stops * stops).fill(IMPOSSIBLE);
  const wins = winRooms(world);
  for (const [stop, from] of rooms.entries()) {
    if (budget?.isSpent()) return undefined;
    const distances = distancesFrom(world, from);
    const costTo = (room: number): number => (distances[room] === NO_WAY ? IMPOSSIBLE : distances[room]!);
    legs.set(rooms.map(costTo), stop * stops);
    legs[stop * stops + stops - 1] = wins.reduce((least, room) => Math.min(least, costTo(room)), IMPOSSIBLE);
  }
  return { stops, legs };
}

function walkTour(world: World, rooms: readonly number[], tour: readonly number[]): number[] {
  const walk = new Walk(world, rooms[0]!);
  for (const stop of tour.slice(1, -1)) walk.goTo(rooms[stop]!);
  walk.win();
  return walk.exits;
}

/** Each required room takes a move of its own, and the farthest must be reached and left for a win room. */
function roughLowerBound(world: World, from: number, required: readonly number[]): number {
  const distances = distancesFrom(world, from);
  const farthest = required.reduce((far, room) => (distances[room]! > distances[far]! ? room : far));
  const onwards = findRoute(world, farthest, (room) => world.endings[room] === Ending.win)!;
  return Math.max(required.length + 1, distances[farthest]! + onwards.exits.length);
}

function exactWalkthrough(world: World, from: number, required: readonly number[]): Walkthrough {
  const rooms = [from, ...required];
  const exits = walkTour(world, rooms, shortestTour(measure(world, rooms)!));
  return { exits, lowerBound: exits.length };
}

function goodWalkthrough(world: World, from: number, required: readonly number[], budget: Budget): Walkthrough {
  const greedy = new Walk(world, from);
  const rooms = [from, ...byRegion(structureOf(world), required).flatMap((group) => greedy.visitAll(group))];
  greedy.win();
  const rough = { exits: greedy.exits, lowerBound: roughLowerBound(world, from, required) };
  const steps = rooms.length * (world.roomIds.length + world.exitTargets.length);
  if (rough.exits.length === rough.lowerBound || rooms.length > MAX_TABLED_STOPS || steps > MAX_TABLE_STEPS)
    return rough;

  const costs = measure(world, rooms, budget);
  if (!costs) return { ...rough, outOfBudget: true };
  const tour = improveTour(costs, [...rooms.keys(), rooms.length], budget);
  const lowerBound = Math.max(rough.lowerBound, tourLowerBound(costs, lengthOf(costs, tour), budget));
  const outOfBudget = budget.isSpent();
  return { exits: walkTour(world, rooms, tour), lowerBound, outOfBudget };
}

export function solveUnconditional(world: World, { from: state, cover, budget }: SearchOptions): Solution {
  const from = state?.room ?? world.start;
  const required = world.requiredRooms.filter((room) => room !== from && state?.visited[room] !== 1);
  const verdict = unconditionalVerdict(world, from, required);
  const isOver = world.endings[from] !== Ending.none;

  let found: Walkthrough = { exits: [], lowerBound: 0 };
  if (cover && !isOver && verdict !== 'unwinnable') {
    const { exits, roomCount } = coverRooms(world, from, verdict === 'sandbox' ? undefined : required);
    found = { exits, lowerBound: roomCount - 1 };
  } else if (!isOver && verdict === 'winnable') {
    const isFew = required.length <= MAX_EXACT_STOPS;
    found = isFew ? exactWalkthrough(world, from, required) : goodWalkthrough(world, from, required, budget);
  }
  const { exits, lowerBound, outOfBudget = false } = found;
  const optimal = (verdict === 'winnable' || exits.length > 0) && exits.length === lowerBound;
  return { verdict, commands: commandsOf(world, exits), optimal, lowerBound, outOfBudget };
}
