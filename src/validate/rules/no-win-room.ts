import { hasWayToWin } from '../../model/world.js';
import type { Check, Rule } from '../rule.js';

const check: Check = ({ world }) => {
  if (world.sandbox || world.roomIds.length === 0 || hasWayToWin(world)) return [];
  const marking = 'Set "roomtype" to "win" in the room where the player wins';
  if (world.form === 'classic') {
    return [
      {
        rule: 'no-win-room',
        path: [],
        message: 'No room is a "win" room, so the game cannot be won.',
        help: `${marking}.`,
      },
    ];
  }
  return [
    {
      rule: 'no-win-room',
      path: ['rooms'],
      on: 'key',
      message: 'No room is a "win" room and the map has no "goal", so the game cannot be won.',
      help: `${marking}, add a "goal", or set "sandbox": true if there is nothing to win.`,
    },
  ];
};

export const noWinRoom: Rule = {
  meta: {
    id: 'no-win-room',
    severity: 'error',
    summary: 'The map has no way to win.',
    sees: 'as-written',
    misledByLost: ['win-rooms'],
  },
  check,
};
