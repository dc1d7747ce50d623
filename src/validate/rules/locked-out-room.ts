import { roomPath } from '../../model/paths.js';
import type { Check } from '../context.js';
import { itemLockOuts } from '../explain/lock-outs.js';
import { quoteRoom } from '../naming.js';

export const lockedOutRoom: Check = ({ world, judgement }) => {
  if (judgement?.kind === 'items') return itemLockOuts(world, judgement);
  return (judgement?.lockedOutRooms ?? []).map((room) => ({
    rule: 'locked-out-room',
    path: roomPath(world, room),
    on: 'key',
    message: `No play ends in the win room ${quoteRoom(world, room)}: once every required room is visited, no way leads there.`,
    help: 'Add a way to it from the last required room, or remove it.',
  }));
};
