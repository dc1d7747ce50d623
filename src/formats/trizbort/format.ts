import type { ReadableFormat, WritableFormat } from '../descriptor.js';
import { MEGABYTE } from '../limits.js';

export const trizbort: ReadableFormat<'trizbort'> & WritableFormat<'trizbort'> = {
  name: 'trizbort',
  title: 'Trizbort map',
  endings: ['.trizbort', '.xml'],
  unsoughtEndings: ['.xml'],
  reader: {
    language: 'XML',
    maxBytes: 64 * MEGABYTE,
    sign: { weight: 4, matches: (_, firstLine) => /^<(?!!doctype html|html\b|tw-storydata)/i.test(firstLine) },
    encodingDeclaration: /^\s*<\?xml\s[^>]*?\bencoding\s*=\s*["']([-\w.:]+)["']/,
    handlesNamesakes: true,
    load: async () => (await import('./read.js')).readTrizbort,
  },
  writer: {
    subject: 'Trizbort',
    holds: {
      only: ['title', 'intro', 'items', 'roomTitles', 'positions', 'sandbox'],
      costs: { alternatives: 'each that leads to a room is a line of its own, and always open' },
    },
    load: async () => (await import('./write.js')).writeTrizbort,
  },
};
