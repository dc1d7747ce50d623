import { hasObstacle } from '../../analyze/obstacles.js';
import type { Finding } from '../../model/finding.js';
import { roomPath } from '../../model/paths.js';
import { Ending, hasWayToWin, UNDEFINED_ROOM, type World, winRooms } from '../../model/world.js';
import { quote, quoteList } from '../../util/text.js';
import { itemObstacles } from '../explain/obstacles.js';
import { idsOf } from '../naming.js';
import { obstaclesOf } from '../obstacles.js';
import type { Check, Rule } from '../rule.js';

function lostAtOnce(world: World): Finding {
  return {
    rule: 'unwinnable',
    path: roomPath(world, world.start, 'roomtype'),
    message: `The game is lost as it begins, because the start room ${quote(world.startId)} is a "lose" room.`,
    help: 'Set its "roomtype" to "normal".',
  };
}

function winCutOff(world: World): Finding[] {
  const goalRoom = world.goal?.in === undefined ? UNDEFINED_ROOM : world.indexOf(world.goal.in);
  const targets = goalRoom === UNDEFINED_ROOM ? winRooms(world) : [...new Set([goalRoom, ...winRooms(world)])];
  // Only a goal in an undefined room is left, and that is an unknown reference.
  if (targets.length === 0) return [];
  const rooms = idsOf(world, targets);
  return [
    {
      rule: 'unwinnable',
      path: goalRoom === UNDEFINED_ROOM ? roomPath(world, targets[0]!, 'roomtype') : ['goal', 'in'],
      message: `The game is won in ${quoteList(rooms, 'or')}, but no way leads there from ${quote(world.startId)}.`,
      help: `Add a way to ${quote(rooms[0]!)} from a room that the player can reach.`,
      rooms,
    },
  ];
}

const check: Check = ({ world, document, judgement, hasLikelyCause }) => {
  if (judgement?.verdict !== 'unwinnable' || !hasWayToWin(world)) return [];
  if (world.endings[world.start] === Ending.lose) return [lostAtOnce(world)];
  const obstacles = obstaclesOf(world);
  if (obstacles.isWinCutOff) return winCutOff(world);
  // Each other obstacle has a mustvisit rule of its own.
  if (hasObstacle(obstacles) || hasLikelyCause || judgement.kind === 'plain') return [];
  return itemObstacles(world, document, judgement);
};

export const unwinnable: Rule = {
  meta: {
    id: 'unwinnable',
    severity: 'error',
    summary: 'No sequence of commands wins the game.',
    sees: 'as-mended',
    causedBy: ['schema', 'crash', 'conflicting-fields', 'unknown-reference', 'invalid-holder', 'invalid-puzzle'],
    misledByLost: ['ways', 'play'],
  },
  check,
};
