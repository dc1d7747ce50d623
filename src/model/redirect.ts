import { memoised } from '../util/memo.js';
import { canBePassed } from './puzzles.js';
import { type Exit, exitAt, type Room, UNDEFINED_ROOM, type World } from './world.js';

/** The same world, with some exits leading elsewhere. `targets` gives, by exit, a room index or `UNDEFINED_ROOM`. */
export function redirected(world: World, targets: ReadonlyMap<number, number>): World {
  if (targets.size === 0) return world;
  const exitTargets = world.exitTargets.slice();
  for (const [exit, to] of targets) exitTargets[exit] = to;
  const redirect = memoised((room: Room): Room => {
    const exits = room.exits.map((exit) => {
      const to = targets.get(exit.index);
      return to === undefined ? exit : { ...exit, to, toId: world.roomIds[to] ?? exit.toId };
    });
    return { ...room, exits };
  });
  return { ...world, exitTargets, room: (index) => redirect(world.room(index)) };
}

/** Analysis assumes a player who knows the answers, but even they cannot pass a puzzle that has none. */
export const withImpassablePuzzlesShut = memoised((world: World): World => {
  const isShut = ({ puzzle }: Exit): boolean => puzzle !== undefined && !canBePassed(world, puzzle);
  const shut = world.puzzleExits.filter((exit) => isShut(exitAt(world, exit)));
  const playable = redirected(world, new Map(shut.map((exit) => [exit, UNDEFINED_ROOM])));
  if (!world.actions.some(isShut)) return playable;
  return { ...playable, actions: world.actions.map((exit) => (isShut(exit) ? { ...exit, to: UNDEFINED_ROOM } : exit)) };
});
