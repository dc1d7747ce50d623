import type { Check } from '../context.js';

export const partlyChecked: Check = () => [];
