import type { Check } from '../context.js';

export const unobtainableItem: Check = () => [];
