import type { Feature } from './context.js';
import { languageFeatures } from './language/index.js';

export const FEATURES: readonly Feature[] = [languageFeatures];
