import { structureOf } from '../../analyze/graph/structure.js';
import { type Exit, exitAt, roomOfExit, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { createRoomGuesser, type RoomMeant } from './room-meant.js';

/** An exit to a room that is not defined. */
export interface Dangler {
  readonly room: number;
  readonly exit: Exit;
  readonly meant: RoomMeant | undefined;
}

export function findDanglers(world: World): Dangler[] {
  if (!world.exitTargets.includes(UNDEFINED_ROOM)) return [];
  const { graph } = structureOf(world);
  const exits = graph
    .filterNodes((_node, { undefinedRoom }) => undefinedRoom !== undefined)
    .flatMap((node) => graph.mapInEdges(node, (_edge, { exit }) => exit))
    .sort((a, b) => a - b);
  const guess = createRoomGuesser(world);
  return exits.map((index) => {
    const [room, exit] = [roomOfExit(world, index), exitAt(world, index)];
    return { room, exit, meant: guess(room, exit) };
  });
}
