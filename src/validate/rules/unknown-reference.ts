import type { Check } from '../context.js';

export const unknownReference: Check = () => [];
