import type { ReadableFormat, WritableFormat } from '../descriptor.js';
import { hasHashComments } from '../hash-comments.js';
import { MEGABYTE } from '../limits.js';

const OPENING = /^(---|%YAML|- |[^\s:][^:]{0,200}:(\s|$))/;

export const yaml: ReadableFormat<'yaml'> & WritableFormat<'yaml'> = {
  name: 'yaml',
  title: 'YAML map',
  endings: ['.yaml', '.yml'],
  reader: {
    language: 'YAML',
    maxBytes: 16 * MEGABYTE,
    sign: { weight: 1, matches: (_, firstLine) => OPENING.test(firstLine) },
    mayHoldNative: true,
    hasComments: hasHashComments,
    load: async () => (await import('./read.js')).readYaml,
  },
  writer: {
    subject: 'YAML',
    holds: 'everything',
    load: async () => (await import('./write.js')).writeYaml,
  },
};
