import type { WritableFormat } from '../descriptor.js';
import { BEYOND_GAMES } from '../writer.js';

export const inform7: WritableFormat<'inform7'> = {
  name: 'inform7',
  endings: ['.ni', '.i7'],
  writer: {
    subject: 'the Inform 7 game',
    holds: { allBut: [...BEYOND_GAMES, 'positions'] },
    load: async () => (await import('./write.js')).writeInform7,
  },
};
