import type { Check } from '../context.js';
import { itemObstacles } from '../items/obstacles.js';

export const unwinnable: Check = ({ world, judgement }) =>
  judgement?.kind === 'items' ? itemObstacles(world, judgement) : [];
