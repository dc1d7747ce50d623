import { type Theme, words } from './theme.js';

export const forest: Theme = {
  title: 'The Wandering Wood',
  adjectives: words(`
    mossy sunlit shady misty thorny quiet ferny boggy windy tangled ancient young dappled gloomy fragrant stony
    leafy frosty golden green narrow wide hidden lonely damp dry burnt wild sleepy rustling dark dewy`),
  nouns: words(`
    glade grove clearing thicket copse dell hollow meadow orchard spinney dingle glen gully ravine bower covert
    avenue valley wood coppice pasture garden arbour marsh ditch field lane vale nook pinewood oakwood beechwood`),
  details: [
    'A woodpecker drums, then listens.',
    'Toadstools stand in a neat ring.',
    'A fox looks you over and leaves.',
    'Bees are busy round a split trunk.',
    'Last year lies thick underfoot.',
    'A red ribbon is tied to a twig.',
    'Deer have stripped the bark here.',
    'A spring bubbles between two roots.',
    'A jay shouts your business to all.',
    'Ants are moving a whole dead beetle.',
    'The air is sharp with wild garlic.',
    'An axe rusts on an old stump.',
    'A web hangs heavy with dew.',
    'Two trees creak against each other.',
    'The blackberries are not quite ripe.',
    'A hare bolts from under your feet.',
    'Lightning has split a great ash.',
    'A cart wheel is sinking into the moss.',
    'Somebody has dropped breadcrumbs.',
    'An owl pretends to be a branch.',
    'Foxgloves nod, though the air is still.',
    'A signpost has lost all its arms.',
    'Midges dance over a puddle.',
    'A snail is crossing a flat stone.',
  ],
  passages: [
    ['A path leads', 'Paths lead'],
    ['A track runs', 'Tracks run'],
    ['A trail winds', 'Trails wind'],
  ],
  stairs: 'Steps of root and earth lead',
  opening: 'The trees have moved, and the road that you came by is gone.',
  token: ['standing stone', 'standing stones'],
  aim: 'make your way home',
  finds: [
    'A standing stone leans here. It is warm to your touch.',
    'You lay a hand on a standing stone, and the trees draw back a little.',
    'A standing stone rises from the nettles. You bow, to be safe.',
  ],
  door: 'gate',
  key: ['key', 'keys'],
  win: {
    name: 'home',
    sign: 'A smell of baking draws you',
    description: 'The trees stand aside, and there is your own front door. Supper is still hot.',
  },
  losses: [
    {
      name: 'mire',
      sign: 'A sickly marsh light beckons you',
      description: 'The light winks and is gone. So is the ground. The mire is in no hurry, but it does not let go.',
    },
    {
      name: 'wolf-lair',
      sign: 'Huge, fresh paw prints lead',
      description: 'You find what made the prints. It has brought its family.',
    },
    {
      name: 'fairy-ring',
      sign: 'Music that chills your blood calls you',
      description: 'You join the dance for just one tune. The tune lasts three hundred years.',
    },
  ],
};
