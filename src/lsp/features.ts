import type { Feature } from './context.js';
import { languageFeatures } from './language/index.js';
import { liveMap } from './live-map.js';

export const FEATURES: readonly Feature[] = [languageFeatures, liveMap];
