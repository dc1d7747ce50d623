import type { Check } from '../context.js';

export const invalidPuzzle: Check = () => [];
