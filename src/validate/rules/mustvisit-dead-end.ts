import { roomPath } from '../../model/paths.js';
import { quoteList } from '../../util/text.js';
import { movesTo } from '../moves.js';
import { idsOf, quoteRoom } from '../naming.js';
import { obstaclesOf } from '../obstacles.js';
import type { Check, Rule } from '../rule.js';

const check: Check = ({ world }) =>
  obstaclesOf(world).deadEnds.map((group) => {
    const rooms = idsOf(world, group);
    const first = group[0]!;
    return {
      rule: 'mustvisit-dead-end',
      path: roomPath(world, first, 'mustvisit'),
      message: `${rooms.length === 1 ? 'Room' : 'Rooms'} ${quoteList(rooms)} must be visited, but no win room can be reached from there.`,
      help: `Add a way back from ${quoteRoom(world, first)}, or a way on from it to a win room.`,
      rooms,
      ...movesTo(world, first),
    };
  });

export const mustvisitDeadEnd: Rule = {
  meta: {
    id: 'mustvisit-dead-end',
    severity: 'error',
    summary: 'No win room can be reached from a required room.',
    sees: 'as-mended',
    misledByLost: ['ways'],
  },
  check,
};
