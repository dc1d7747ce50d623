import type { Feature } from '../context.js';

/** The features that need no proof. */
export const languageFeatures: Feature = () => ({});
