import { codeActions } from './code-actions.js';
import type { ServerFeature } from './context.js';
import { formatting } from './formatting.js';
import { languageFeatures } from './language/index.js';
import { liveMap } from './live-map.js';
import { verdictLens } from './verdict-lens.js';

export const FEATURES: readonly ServerFeature[] = [codeActions, formatting, verdictLens, languageFeatures, liveMap];
