import { roomPath } from '../../model/paths.js';
import { quoteRoom } from '../naming.js';
import { obstaclesOf } from '../obstacles.js';
import type { Check, Rule } from '../rule.js';

const check: Check = ({ world }) =>
  obstaclesOf(world).unreachableRequired.map((room) => ({
    rule: 'mustvisit-unreachable',
    path: roomPath(world, room, 'mustvisit'),
    message: `Room ${quoteRoom(world, room)} must be visited but cannot be reached, so the game cannot be won.`,
    help: 'Add a way there, or set its "mustvisit" to false.',
  }));

export const mustvisitUnreachable: Rule = {
  meta: {
    id: 'mustvisit-unreachable',
    severity: 'error',
    summary: 'A required room cannot be reached.',
    sees: 'as-mended',
    misledByLost: ['ways'],
  },
  check,
};
