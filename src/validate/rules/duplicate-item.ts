import type { Check } from '../context.js';

export const duplicateItem: Check = () => [];
