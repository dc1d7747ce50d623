// Routes for the plays, each a list of exits from the start.

import { findGroupsAhead, NO_GROUP } from '../../analyze/graph/chain.js';
import { regionsLeadingTo } from '../../analyze/graph/reach.js';
import { findRoute } from '../../analyze/graph/routes.js';
import { byBranch, byRegion, structureOf } from '../../analyze/graph/structure.js';
import { Walk } from '../../analyze/unconditional/walk.js';
import { redirected } from '../../model/redirect.js';
import { Ending, UNDEFINED_ROOM, type World, winRooms } from '../../model/world.js';

export const endOf = (world: World, exits: readonly number[]): number =>
  exits.length === 0 ? world.start : world.exitTargets[exits.at(-1)!]!;

export function exitsOf({ firstExit }: World, room: number): number[] {
  return Array.from({ length: firstExit[room + 1]! - firstExit[room]! }, (_, at) => firstExit[room]! + at);
}

/** Goes on from a route to a room, if there is a way. */
export function onTo(world: World, exits: readonly number[], target: number): number[] | undefined {
  const leg = findRoute(world, endOf(world, exits), (room) => room === target);
  return leg && exits.concat(leg.exits);
}

export function onToWin(world: World, exits: readonly number[]): number[] | undefined {
  const leg = findRoute(world, endOf(world, exits), (room) => world.endings[room] === Ending.win);
  return leg && exits.concat(leg.exits);
}

/** Visits all the required rooms that it can without losing the way to a win room. */
export function pastRequiredRooms(world: World): number[] {
  const structure = structureOf(world);
  const leadsToWin = regionsLeadingTo(structure, winRooms(world));
  const { regionOf } = structure;
  const passable = world.requiredRooms.filter(
    (room) => world.endings[room] === Ending.none && leadsToWin[regionOf[room]!] === 1,
  );
  const groups = byBranch(structure, byRegion(structure, passable));
  const { onEntering, beyond } = findGroupsAhead(structure, groups);
  const walk = new Walk(world, world.start);
  for (let next = onEntering[regionOf[world.start]!]!; next !== NO_GROUP; ) {
    const rooms = groups[next]!;
    walk.visitAll(rooms);
    next = beyond[regionOf[rooms[0]!]!]!;
  }
  return walk.exits;
}

/** The same world with no way into a room. */
export function shutOff(world: World, room: number): World {
  const shut = new Map<number, number>();
  for (const [exit, to] of world.exitTargets.entries()) if (to === room) shut.set(exit, UNDEFINED_ROOM);
  return redirected(world, shut);
}

function loopFrom(world: World, room: number): number[] | undefined {
  const isWayBack = (exit: number): boolean => world.exitTargets[exit] === room;
  const out = findRoute(world, room, (at) => world.endings[at] === Ending.none && exitsOf(world, at).some(isWayBack));
  return out && [...out.exits, exitsOf(world, out.end).find(isWayBack)!];
}

/** The route, with the first required room that allows it entered again as often as the map has required rooms. */
export function withRepeats(world: World, exits: readonly number[]): { room: number; exits: number[] } | undefined {
  for (let at = 0; at < exits.length; at++) {
    const room = at === 0 ? world.start : world.exitTargets[exits[at - 1]!]!;
    const loop = world.isRequired[room] === 1 ? loopFrom(world, room) : undefined;
    if (loop)
      return {
        room,
        exits: exits.toSpliced(at).concat(
          world.requiredRooms.flatMap(() => loop),
          exits.slice(at),
        ),
      };
  }
  return undefined;
}

/** Routes that between them take every exit which a player can, but for those into endings. */
export function tours(world: World): number[][] {
  const { regionOf } = structureOf(world);
  const { exitTargets, endings } = world;
  const isLeft = exitTargets.map((to) => Number(to >= 0 && endings[to] === Ending.none));
  const legFrom = (from: number, mayEnter: (room: number) => boolean): number[] | undefined => {
    const untaken = (room: number): number | undefined =>
      endings[room] === Ending.none
        ? exitsOf(world, room).find((exit) => isLeft[exit] === 1 && mayEnter(exitTargets[exit]!))
        : undefined;
    const route = findRoute(
      world,
      from,
      (room) => untaken(room) !== undefined,
      (_exit, to) => mayEnter(to),
    );
    return route && [...route.exits, untaken(route.end)!];
  };
  const found: number[][] = [];
  for (let tour: number[] = []; ; ) {
    const here = endOf(world, tour);
    // A region is finished before it is left, since there is no way back.
    const leg = legFrom(here, (room) => regionOf[room] === regionOf[here]) ?? legFrom(here, () => true);
    if (leg === undefined && tour.length === 0) return found;
    if (leg === undefined) {
      found.push(tour);
      tour = [];
    }
    for (const exit of leg ?? []) {
      isLeft[exit] = 0;
      tour.push(exit);
    }
  }
}
