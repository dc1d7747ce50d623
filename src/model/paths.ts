import type { JsonPath } from './document.js';
import { type Exit, MAP_ACTION, type World } from './world.js';

export function roomPath(world: World, room: number, ...rest: JsonPath): JsonPath {
  const id = world.roomIds[room]!;
  return world.form === 'classic' ? [id, ...rest] : ['rooms', id, ...rest];
}

/** Where an exit's name is written. The alternatives of a list share it. */
export function exitNamePath(world: World, room: number, exit: Exit): JsonPath {
  return exit.index === MAP_ACTION ? ['actions', exit.name] : roomPath(world, room, 'exits', exit.name);
}

export function exitPath(world: World, room: number, exit: Exit): JsonPath {
  const named = exitNamePath(world, room, exit);
  return exit.alternative === undefined ? named : [...named, exit.alternative];
}

/** Where an exit's target is written. */
export function targetPath(world: World, room: number, exit: Exit): JsonPath {
  return exit.detailed ? [...exitPath(world, room, exit), 'to'] : exitPath(world, room, exit);
}

/** The id of the room that a path lies in, if it does. */
export function roomIdAt(form: World['form'], path: JsonPath): string | undefined {
  const id = form === 'classic' ? path[0] : path[0] === 'rooms' ? path[1] : undefined;
  return id === undefined ? undefined : String(id);
}
