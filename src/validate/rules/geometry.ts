import type { Check } from '../context.js';

export const geometry: Check = () => [];
