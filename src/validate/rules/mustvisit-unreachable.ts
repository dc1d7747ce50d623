import { roomPath } from '../../model/paths.js';
import type { Check } from '../context.js';
import { quoteRoom } from '../naming.js';
import { obstaclesOf } from '../obstacles.js';

export const mustvisitUnreachable: Check = ({ world }) =>
  obstaclesOf(world).unreachableRequired.map((room) => ({
    rule: 'mustvisit-unreachable',
    path: roomPath(world, room, 'mustvisit'),
    message: `Room ${quoteRoom(world, room)} must be visited but cannot be reached, so the game cannot be won.`,
    help: 'Add a way there, or set its "mustvisit" to false.',
  }));
