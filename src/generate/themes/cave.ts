import { type Theme, words } from './theme.js';

export const cave: Theme = {
  title: 'The Hollow Hill',
  adjectives: words(`
    damp dry mossy narrow wide low lofty echoing silent chalky sandy muddy icy warm misty crooked
    black pale red glassy flinty salty windy dim cramped steep round jagged dusty slick amber veined`),
  nouns: words(`
    cave cavern grotto gallery tunnel hollow chamber rift cleft crawl vault alcove basin gully dome niche
    fissure canyon den bowl burrow recess trench gorge pocket channel nook arcade ravine hall cavity crevice`),
  details: [
    'Water drips somewhere, slow as a clock.',
    'Bats shuffle on the roof.',
    'Quartz winks back at your lamp.',
    'A blind fish circles a tiny pool.',
    'Someone has left one boot here.',
    'Glow-worms hang like a second sky.',
    'The walls are ribbed like a throat.',
    'Old rope lies rotting on the floor.',
    'Your breath hangs before you.',
    'Fossil shells crowd the rock.',
    'A stream mutters under your feet.',
    'Two stalactites have grown into one.',
    'Soot marks an ancient hearth.',
    'A white cricket tests the air.',
    'The dust holds no prints but yours.',
    'Roots have found a way through the roof.',
    'A miner has scratched a tally here.',
    'Loose stones click as you pass.',
    'The air tastes of iron.',
    'A candle stub sits on a ledge.',
    'Fungus glows along a crack.',
    'Your cough comes back three times.',
    'A rusty pick is wedged into the wall.',
    'Stone curtains hang in thin folds.',
  ],
  passages: [
    ['A passage leads', 'Passages lead'],
    ['A tunnel runs', 'Tunnels run'],
    ['A gap opens', 'Gaps open'],
  ],
  stairs: 'A knotted rope leads',
  opening: 'The roof has fallen behind you.',
  token: ['painted map', 'painted maps'],
  aim: 'reach the daylight',
  finds: [
    'A painted map covers one wall, and you learn it by heart.',
    'Among ochre handprints is a painted map, which you study well.',
    'A herd of bison marches round a painted map. You memorise it.',
  ],
  door: 'gate',
  key: ['key', 'keys'],
  win: {
    name: 'daylight',
    sign: 'A thread of fresh air leads',
    description: 'You squeeze past a last boulder and roll onto wet grass. The sky has never looked so large.',
  },
  losses: [
    {
      name: 'bear-pit',
      sign: 'A trail of gnawed bones leads',
      description: 'The warm boulder that you lean on opens one eye. The bear has not eaten since autumn.',
    },
    {
      name: 'abyss',
      sign: 'A crumbling ledge, chalked with a skull, leads',
      description: 'The ledge gives way. You have a long time to think about the chalk skull.',
    },
    {
      name: 'sump',
      sign: 'A flooded crawl, roaring horribly, leads',
      description: 'The current takes your lamp, then your footing, then you.',
    },
  ],
};
