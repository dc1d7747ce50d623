import type { Check } from '../context.js';
import { itemLockOuts } from '../items/lock-outs.js';

export const lockedOutRoom: Check = ({ world, judgement }) =>
  judgement?.kind === 'items' ? itemLockOuts(world, judgement) : [];
