import { Ending, type World, winRooms } from '../model/world.js';
import { findBreaks } from './graph/chain.js';
import { reachableFrom, reachableRooms, regionsLeadingTo } from './graph/reach.js';
import { byBranch, byRegion, structureOf } from './graph/structure.js';

/**
 * What keeps a game from being won, going by the exits alone. Each holds whatever the conditions are,
 * and a map without conditions has no others.
 */
export interface Obstacles {
  /** Required rooms that are `win` or `lose`. */
  readonly endingRequired: readonly number[];
  readonly unreachableRequired: readonly number[];
  /** True if no win room can be reached, nor the goal's room. */
  readonly isWinCutOff: boolean;
  /** Groups of required rooms from which no win room can be reached. */
  readonly deadEnds: readonly (readonly number[])[];
  /** Pairs of required rooms of which neither leads to the other. */
  readonly conflicts: readonly (readonly [number, number])[];
}

/** The obstacles for a player in `from` who has yet to visit `required`. */
export function findObstacles(world: World, from: number, required: readonly number[]): Obstacles {
  const structure = structureOf(world);
  const { regionOf } = structure;
  const isReached = from === world.start ? reachableRooms(world) : reachableFrom(world, from);
  const wins = winRooms(world);
  const { goal } = world;
  const mayReachGoal = goal !== undefined && (goal.in === undefined || isReached[world.indexOf(goal.in)] === 1);
  const isWinCutOff = !mayReachGoal && !wins.some((room) => isReached[room] === 1);

  const ordinary = required.filter((room) => world.endings[room] === Ending.none);
  const groups = byRegion(
    structure,
    ordinary.filter((room) => isReached[room] === 1),
  );
  const leadsToWin = regionsLeadingTo(structure, wins);
  const isDeadEnd = ([room]: number[]): boolean => !goal && !isWinCutOff && leadsToWin[regionOf[room!]!] === 0;

  const chain = groups.filter((group) => !isDeadEnd(group));
  const isBroken = findBreaks(structure, chain).length > 0;
  return {
    endingRequired: required.filter((room) => world.endings[room] !== Ending.none),
    unreachableRequired: ordinary.filter((room) => isReached[room] === 0),
    isWinCutOff,
    deadEnds: byBranch(structure, groups.filter(isDeadEnd)),
    // Taken branch by branch, a fork is one conflict, however many required rooms lie on each side.
    conflicts: isBroken ? findBreaks(structure, byBranch(structure, chain)) : [],
  };
}

export function hasObstacle({ isWinCutOff, ...lists }: Obstacles): boolean {
  return isWinCutOff || Object.values(lists).some((list) => list.length > 0);
}
