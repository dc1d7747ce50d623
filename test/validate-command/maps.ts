import { mapOf } from '../support/maps.js';

export const clean = mapOf('start > win');

/** One `unknown-field` warning. */
export const warned = { ...clean, start: { ...clean.start, colour: 'red' } };

/** One `unreachable-room` error. */
export const broken = mapOf('start > win', 'attic');
