import { commandsOf, findRoute } from '../analyze/graph/routes.js';
import { isUnconditional } from '../analyze/unconditional/verdict.js';
import { replay } from '../engine/replay.js';
import type { Finding } from '../model/finding.js';
import type { World } from '../model/world.js';

/** The commands for a route of exits, checked by playing them. */
export function movesAlong(world: World, exits: readonly number[]): string[] {
  return replay(world, commandsOf(world, exits)).lines;
}

const isOpenGround = (world: World): boolean => world.puzzleExits.length === 0 && isUnconditional(world);

const exitsTo = (world: World, target: number): readonly number[] =>
  target === world.start ? [] : findRoute(world, world.start, (room) => room === target)!.exits;

/** A finding's `moves` to a reachable room that does not end the game. None where conditions might bar the way. */
export function movesTo(world: World, target: number): Pick<Finding, 'moves'> {
  if (target === world.start || !isOpenGround(world)) return {};
  return { moves: () => movesAlong(world, exitsTo(world, target)) };
}

/** The same, ending with an exit of that room. */
export function movesThrough(world: World, room: number, exit: number): Pick<Finding, 'moves'> {
  return isOpenGround(world) ? { moves: () => movesAlong(world, [...exitsTo(world, room), exit]) } : {};
}
