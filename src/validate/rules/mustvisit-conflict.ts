import { findGroupsAhead, NO_GROUP } from '../../analyze/graph/chain.js';
import { findRoute } from '../../analyze/graph/routes.js';
import { structureOf } from '../../analyze/graph/structure.js';
import { roomPath } from '../../model/paths.js';
import { exitAt, roomOfExit, type World } from '../../model/world.js';
import { movesTo } from '../moves.js';
import { idsOf, nameExit, quoteRoom } from '../naming.js';
import { obstaclesOf } from '../obstacles.js';
import type { Check, Rule } from '../rule.js';

/** Finding the exits that part two rooms costs a search of the map. */
const MAX_EXPLAINED = 20;

/** On the shortest way to one room, the exit after which the other can no longer be reached. */
function partingExit(world: World, room: number, other: number): string | undefined {
  const structure = structureOf(world);
  const { onEntering } = findGroupsAhead(structure, [[other]]);
  const route = findRoute(world, world.start, (reached) => reached === room);
  const exit = route?.exits.find((taken) => onEntering[structure.regionOf[world.exitTargets[taken]!]!] === NO_GROUP);
  return exit === undefined ? undefined : nameExit(world, roomOfExit(world, exit), exitAt(world, exit));
}

const check: Check = ({ world }) =>
  obstaclesOf(world).conflicts.map((pair, position) => {
    const [first, second] = [Math.min(...pair), Math.max(...pair)];
    const [one, other] =
      position < MAX_EXPLAINED ? [partingExit(world, first, second), partingExit(world, second, first)] : [];
    const parting = one && other ? ` They lie beyond ${one} and ${other}, which have no way back.` : '';
    return {
      rule: 'mustvisit-conflict',
      path: roomPath(world, second, 'mustvisit'),
      message: `Rooms ${quoteRoom(world, first)} and ${quoteRoom(world, second)} must both be visited, but neither can be reached from the other.${parting}`,
      help: 'Add a way back from one of them, or set the "mustvisit" of one to false.',
      rooms: idsOf(world, [first, second]),
      ...movesTo(world, first),
    };
  });

export const mustvisitConflict: Rule = {
  meta: {
    id: 'mustvisit-conflict',
    severity: 'error',
    summary: 'Two required rooms cannot be visited in one play.',
    sees: 'as-mended',
    misledByLost: ['ways'],
  },
  check,
};
