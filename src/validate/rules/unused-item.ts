import type { Check } from '../context.js';

export const unusedItem: Check = () => [];
