import { type Theme, words } from './theme.js';

export const station: Theme = {
  title: 'Last Shuttle from Halcyon',
  adjectives: words(`
    dark bright frozen humming silent cramped spotless scorched dented padded sterile oily rusty empty cluttered
    dim white orange narrow vast curved stuffy chilly disused spare tilted buckled smoky tidy grimy noisy new`),
  nouns: words(`
    lab galley hangar cabin hold bay module workshop clinic gym lounge office corridor depot nursery greenhouse
    canteen archive dock cupola armoury laundry foundry bunkroom storeroom washroom classroom observatory
    junction vault studio chapel`),
  details: [
    'A screen asks you to try again later.',
    'A spanner turns slowly in mid-air.',
    'Frost has furred the pipes.',
    'A cleaning robot nudges your boot.',
    'Stars wheel past a small porthole.',
    'Someone has abandoned a sandwich.',
    'A fan ticks behind its grille.',
    'Cables spill from an open panel.',
    "A child's drawing is taped to the wall.",
    'The hull groans as it cools.',
    'A bean plant has escaped its tray.',
    'One lamp blinks an amber warning.',
    'A speaker plays half of a waltz.',
    'It smells of hot dust and coffee.',
    'An empty spacesuit seems to wave.',
    'The duty roster ends last Tuesday.',
    'A bead of water drifts by.',
    'A camera turns to follow you.',
    'Tape holds most of the ceiling on.',
    'The deck trembles, then settles.',
    'A locker is full of odd gloves.',
    'A sign boasts 0 days since an accident.',
    'Playing cards cling to a vent.',
    'The planet fills the window, too close.',
  ],
  passages: [
    ['A hatch opens', 'Hatches open'],
    ['A walkway leads', 'Walkways lead'],
    ['A gangway runs', 'Gangways run'],
  ],
  stairs: 'A ladder leads',
  opening: 'You wake from cold sleep to find the station empty and its orbit failing.',
  token: ['launch console', 'launch consoles'],
  aim: 'board the last shuttle',
  finds: [
    'A launch console reads your palm and shows green.',
    'A launch console chirps as it logs you for departure.',
    'You thump a launch console, and it grants its approval.',
  ],
  door: 'hatch',
  key: ['keycard', 'keycards'],
  win: {
    name: 'shuttle',
    sign: 'Green evacuation arrows point',
    description:
      'The clamps let go. Behind you the station draws a long bright line across the sky, and you are not on it.',
  },
  losses: [
    {
      name: 'breach',
      sign: 'A thin scream of escaping air leads',
      description: 'This room has three walls. The view is superb, for about fifteen seconds.',
    },
    {
      name: 'reactor',
      sign: 'Radiation warnings point',
      description: 'The core glows a lovely blue. Your badge turns black, and you decide to sit for a while.',
    },
    {
      name: 'compactor',
      sign: 'A conveyor marked WASTE ONLY runs',
      description: 'The walls start to move. The station is very proud of its recycling.',
    },
  ],
};
