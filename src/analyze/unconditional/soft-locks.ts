import { Ending, roomOfExit, type World } from '../../model/world.js';
import { lazy } from '../../util/memo.js';
import { NO_GROUP } from '../graph/chain.js';
import { findRoute } from '../graph/routes.js';
import { structureOf } from '../graph/structure.js';
import { findSkippable, type Skipped } from './skippable.js';
import type { Stages } from './stages.js';
import { Walk } from './walk.js';

/** An exit that can leave the player alive but unable to win. */
export interface UnconditionalSoftLock {
  readonly exit: number;
  /**
   * `trap`: no win room lies beyond it. `bypass`: it leads past required rooms that cannot have been visited yet.
   * `too-early`: it is fatal only while a required room behind it is unvisited.
   */
  readonly cause: 'trap' | 'bypass' | 'too-early';
  readonly skipped: Skipped;
  /** The exits from the start up to and including this one. */
  route(): number[];
}

const NOTHING: Skipped = { count: 0, some: [] };

/** The rooms by which a player who can still win comes into each region, and an exit that leads in there. */
function findEntrances(world: World, { isOnCourse, onEntering, onLeaving }: Stages): Map<number, number | undefined> {
  const entrances = new Map<number, number | undefined>([[world.start, undefined]]);
  for (const { from, to, exit } of structureOf(world).crossings) {
    const room = world.exitTargets[exit]!;
    if (isOnCourse[from] === 1 && onEntering[to] === onLeaving[from] && !entrances.has(room)) entrances.set(room, exit);
  }
  return entrances;
}

/** Every soft-lock of a winnable unconditional map. Only an exit that leaves a region can be one. */
export function findSoftLocks(world: World, stages: Stages): UnconditionalSoftLock[] {
  const { crossings, regionOf } = structureOf(world);
  const { required, onEntering, onLeaving, isOnCourse } = stages;
  const entrances = lazy(() => findEntrances(world, stages));
  const skippableBefore = lazy(() => findSkippable(world, stages, [...entrances().keys()]));

  const walkUpTo = (region: number): Walk => {
    const walk = new Walk(world, world.start);
    for (const rooms of required.slice(0, onEntering[region])) walk.visitAll(rooms);
    return walk;
  };
  const routeThrough = (exit: number): number[] => {
    const room = roomOfExit(world, exit);
    const walk = walkUpTo(regionOf[room]!);
    walk.goTo(room);
    return [...walk.exits, exit];
  };
  const routeAvoiding = (skipped: number, exit: number): number[] => {
    const room = roomOfExit(world, exit);
    const isOpen = (other: number): boolean => other !== skipped && regionOf[other] === regionOf[room];
    const origins = [...entrances().keys()].filter(isOpen);
    const { exits } = findRoute(
      world,
      origins,
      (other) => other === room,
      (_exit, to) => isOpen(to),
    )!;
    const wayIn = entrances().get(roomOfExit(world, exits[0] ?? exit));
    const walk = walkUpTo(regionOf[room]!);
    if (wayIn !== undefined) {
      walk.goTo(roomOfExit(world, wayIn));
      walk.follow([wayIn]);
    }
    return [...walk.exits, ...exits, exit];
  };

  const softLocks: UnconditionalSoftLock[] = [];
  for (const { from, to, exit } of crossings) {
    if (isOnCourse[from] === 0 || world.endings[world.exitTargets[exit]!] !== Ending.none) continue;
    if (onEntering[to] === NO_GROUP) {
      softLocks.push({ exit, cause: 'trap', skipped: NOTHING, route: () => routeThrough(exit) });
    } else if (onEntering[to]! > onLeaving[from]!) {
      const skipped = { count: 1, some: [required[onLeaving[from]!]![0]!] };
      softLocks.push({ exit, cause: 'bypass', skipped, route: () => routeThrough(exit) });
    } else if (onLeaving[from] !== onEntering[from]) {
      const skipped = skippableBefore()(roomOfExit(world, exit));
      if (skipped.count === 0) continue;
      softLocks.push({ exit, cause: 'too-early', skipped, route: () => routeAvoiding(skipped.some[0]!, exit) });
    }
  }
  return softLocks;
}
