import type { Check } from '../context.js';

export const undecided: Check = () => [];
