import type { ReadableFormat, WritableFormat } from '../descriptor.js';

export const classic: ReadableFormat<'classic'> & WritableFormat<'classic'> = {
  name: 'classic',
  title: 'classic map',
  endings: [],
  reader: 'json',
  writer: {
    subject: 'a classic map',
    holds: { only: [] },
    load: async () => (await import('./write.js')).writeClassic,
  },
};
