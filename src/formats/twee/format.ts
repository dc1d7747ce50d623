import type { ReadableFormat, WritableFormat } from '../descriptor.js';
import { MEGABYTE } from '../limits.js';
import { BEYOND_GAMES } from '../writer.js';

export const twee: ReadableFormat<'twee'> & WritableFormat<'twee'> = {
  name: 'twee',
  title: 'Twee story',
  endings: ['.twee', '.tw', '.html', '.htm'],
  unwrittenEndings: ['.html', '.htm'],
  reader: {
    language: 'Twee',
    maxBytes: 64 * MEGABYTE,
    sign: {
      weight: 3,
      matches: (sample) => /^::|<tw-storydata\s/m.test(sample) || /^\s*<(?:!doctype html|html)\b/i.test(sample),
    },
    handlesNamesakes: true,
    load: async () => (await import('./read.js')).readTwee,
  },
  writer: {
    subject: 'the Twee story',
    holds: { allBut: BEYOND_GAMES },
    load: async () => (await import('./write.js')).writeTwee,
  },
};
