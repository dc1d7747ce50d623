import type { ReadableFormat } from '../descriptor.js';
import { MEGABYTE } from '../limits.js';

/** A room that is declared on one line. */
const ROOM_STATEMENT = /(?:^|;)[ \t]{0,80}room[ \t]{1,80}"(?:[^"\\\n]|\\.){0,200}"[^;\n]{0,200};/m;

export const ifm: ReadableFormat<'ifm'> = {
  name: 'ifm',
  title: 'IFM map',
  endings: ['.ifm'],
  reader: {
    language: 'IFM',
    maxBytes: 16 * MEGABYTE,
    sign: { weight: 5, matches: (sample, firstLine) => /^[a-z_]/.test(firstLine) && ROOM_STATEMENT.test(sample) },
    handlesNamesakes: true,
    hasComments: (text) => /^[ \t]*#|;[ \t]*#/m.test(text),
    load: async () => (await import('./read.js')).readIfm,
  },
};
