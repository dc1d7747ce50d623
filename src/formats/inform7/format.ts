import type { WritableFormat } from '../descriptor.js';
import { BEYOND_GAMES } from '../writer.js';

export const inform7: WritableFormat<'inform7'> = {
  name: 'inform7',
  endings: ['.ni', '.i7'],
  writer: {
    subject: 'the Inform 7 game',
    holds: {
      allBut: [
        ...BEYOND_GAMES,
        'positions',
        'counters',
        'dropping',
        'carryLimit',
        'places',
        'holders',
        'alsoIn',
        'useVerbs',
        'secondNouns',
        'scenery',
        'itemVariants',
        'useRefusals',
      ],
      costs: {
        counters: 'they never change, so a condition goes by the starting value, and a text shows the name in braces',
        holders: 'what they have lies loose in the room, whether or not they are open',
        useVerbs: 'each answers only to "use", which applies its first use that fits, whatever the verb',
        secondNouns: 'those uses apply without the second item',
      },
    },
    load: async () => (await import('./write.js')).writeInform7,
  },
};
