import type { World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Reachability, WayToLose } from '../answers.js';
import { reachableRooms } from '../graph/reach.js';
import { commandsOf, findRoute } from '../graph/routes.js';
import { loseRoomsOf, pathOfLoss } from '../parts.js';

/** An unconditional map is lost only in its lose rooms. They can be many, so a route is found when it is read. */
export function findLoseRooms(world: World): WayToLose[] {
  const reached = (room: number): Reachability => ({
    answer: 'reached',
    get commands(): Command[] {
      return commandsOf(world, findRoute(world, world.start, (other) => other === room)!.exits);
    },
  });
  return loseRoomsOf(world).map((room) => ({
    by: 'room',
    path: pathOfLoss(world, 'room', room),
    loss: reachableRooms(world)[room] === 1 ? reached(room) : { answer: 'unreachable' },
  }));
}
