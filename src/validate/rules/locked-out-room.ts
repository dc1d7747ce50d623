import { roomPath } from '../../model/paths.js';
import { itemLockOuts } from '../explain/lock-outs.js';
import { quoteRoom } from '../naming.js';
import type { Check, Rule } from '../rule.js';

const check: Check = ({ world, document, judgement }) => {
  if (judgement && judgement.kind !== 'plain') return itemLockOuts(world, document, judgement);
  return (judgement?.lockedOutRooms ?? []).map((room) => ({
    rule: 'locked-out-room',
    path: roomPath(world, room),
    on: 'key',
    message: `No play ends in the win room ${quoteRoom(world, room)}: once every required room is visited, no way leads there.`,
    help: 'Add a way to it from the last required room, or remove it.',
  }));
};

export const lockedOutRoom: Rule = {
  meta: {
    id: 'locked-out-room',
    severity: 'warning',
    summary: 'Exits lead to a room, but no play gets there.',
    sees: 'both',
    misledByLost: ['ways', 'play'],
  },
  check,
};
