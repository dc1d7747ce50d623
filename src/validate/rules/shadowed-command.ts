import type { Check } from '../context.js';

export const shadowedCommand: Check = () => [];
