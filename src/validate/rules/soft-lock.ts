import type { Check } from '../context.js';
import { itemSoftLocks } from '../items/soft-locks.js';

export const softLock: Check = ({ world, judgement }) =>
  judgement?.kind === 'items' ? itemSoftLocks(world, judgement) : [];
