import type { WritableFormat } from '../descriptor.js';
import { BEYOND_GAMES } from '../writer.js';

export const inform6: WritableFormat<'inform6'> = {
  name: 'inform6',
  endings: ['.inf', '.i6'],
  writer: {
    subject: 'the Inform 6 game',
    holds: { allBut: [...BEYOND_GAMES, 'positions'] },
    load: async () => (await import('./write.js')).writeInform6,
  },
};
