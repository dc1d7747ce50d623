import type { ReadableFormat, WritableFormat } from '../descriptor.js';

export const mapkit: ReadableFormat<'mapkit'> & WritableFormat<'mapkit'> = {
  name: 'mapkit',
  title: 'mapkit map',
  endings: ['.json'],
  reader: 'json',
  writer: {
    subject: 'a full map',
    holds: 'everything',
    load: async () => (await import('./write.js')).writeMapkit,
  },
};
