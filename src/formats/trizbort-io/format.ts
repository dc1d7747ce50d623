import type { ReadableFormat } from '../descriptor.js';

export const trizbortIo: ReadableFormat<'trizbort-io'> = {
  name: 'trizbort-io',
  title: 'Trizbort.io map',
  endings: ['.json'],
  reader: 'json',
};
