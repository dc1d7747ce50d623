// The plays that every engine is marked on. A play is judged only up to its first wrong move, so each puts one
// likely fault to the test, and the rest of it is what nearly every engine gets right.
import { buildWorld } from '../../../model/build-world.js';
import type { RoomType } from '../../../model/generated/map.js';
import type { World } from '../../../model/world.js';
import type { PortableMap } from '../../../program/classic/portable-map.js';
import { buildScript, type Script } from '../../../program/classic/script.js';

export interface MarkedPlay {
  readonly file: PortableMap;
  readonly world: World;
  readonly script: Script;
}

function room(description: string, exits: Record<string, string>, kind: RoomType | 'required' = 'normal') {
  return { description, exits, mustvisit: kind === 'required', roomtype: kind === 'required' ? 'normal' : kind };
}

const LIGHTHOUSE = {
  start: room(
    'Spray blows across the jetty, where your boat is tied.  The lighthouse door is to the north, and slippery rocks lie to the east.',
    { north: 'stairs', east: 'rocks' },
  ),
  stairs: room(
    'Iron stairs wind up to the lamp. There are doors to the east, west and south, and a chute leads down.',
    {
      south: 'start',
      east: 'store',
      west: 'kitchen',
      up: 'lamp',
      down: 'cellar',
    },
  ),
  store: room('Among the barrels in the store you find a can of oil.', { west: 'stairs' }, 'required'),
  kitchen: room('Matches lie by the kitchen stove. A ladder leads up.', { east: 'stairs', up: 'beacon' }, 'required'),
  cellar: room('Down the chute is a damp cellar, with a hole in its floor.', { down: 'cistern' }),
  cistern: room('Smooth walls rise all round the cistern. There is no way out.', {}),
  rocks: room('A wave sweeps you off the rocks, and the light stays dark.', {}, 'lose'),
  lamp: room('The great lamp flares, and a ship turns away from the reef.', {}, 'win'),
  beacon: room('Your beacon blazes on the roof, and the ship sees it in time.', {}, 'win'),
};

/** "start" is not its first room, no room is required, and its win room has an exit. */
const ORCHARD = {
  shed: room('Ladders and baskets fill the shed. The trees are to the east.', { east: 'trees' }),
  start: room('From the gate, a path runs north into the orchard.', { north: 'trees' }),
  trees: room('Pears hang low all round you. A shed is west, and a house is north.', { west: 'shed', north: 'house' }),
  house: room('Supper is on the table, and you are just in time.', { south: 'trees' }, 'win'),
};

/** Unusual text, and then unusual exits. */
const MARKET = {
  start: room('Stalls line the market square. A café is to the south.', { south: 'Café Noir' }),
  'Café Noir': room(
    'On the board someone has chalked:\n\n  crème brûlée, 50% off {today} \\ "£3"\n\nThe kitchen is northeast.',
    { northeast: 'kitchen' },
  ),
  kitchen: room('Pans rattle in the kitchen. You could wait, or climb the rope.', {
    wait: 'kitchen',
    'climb the rope': 'loft',
  }),
  loft: room('Under the rafters is a door marked 2.', { '2': 'landing' }),
  landing: room('Over the next door a green sign says "exit".', { exit: 'steps' }),
  steps: room('Fire steps lead down the back of the building.', { down: 'street' }),
  street: room('Out in the street at last, you catch the last tram.', {}, 'win'),
};

/** "start" is required and never entered again, and the last required room is next to the win room. */
const RIVER = {
  start: room('At the spring you launch your raft. The river runs east.', { east: 'mill' }, 'required'),
  mill: room('Flour is loaded at the mill, and you drift on east.', { east: 'bridge' }, 'required'),
  bridge: room('Below the bridge the river forks, east and south.', { east: 'farm', south: 'harbour' }, 'required'),
  farm: room('Eggs are handed down at the farm. The harbour is south.', { south: 'harbour' }, 'required'),
  harbour: room('In the harbour the baker pays you for the whole load.', {}, 'win'),
};

/** Python allows a thousand nested calls, which an engine that calls itself for each turn runs out of. */
const LONG_GAME = Array.from({ length: 550 }, () => ['south', 'north']).flat();

const words = (commands: string): string[] => commands.split(' ');

function playsOn(name: string, rooms: Record<string, ReturnType<typeof room>>, ...plays: string[][]): MarkedPlay[] {
  const file = { name, bytes: Buffer.from(`${JSON.stringify(rooms, undefined, 2)}\n`) };
  const world = buildWorld(rooms);
  return plays.map((commands) => ({ file, world, script: buildScript(world, commands) }));
}

/** The first has only moves, so that the prompt can be learnt from it. Those likeliest to hang come last. */
export function builtInPlays(): MarkedPlay[] {
  const onLighthouse = (...plays: string[][]): MarkedPlay[] => playsOn('lighthouse.json', LIGHTHOUSE, ...plays);
  const nearMisses = ['NORTH', 'North', ' north', 'north ', 'go north', 'north now', 'n', 'nort'];
  return [
    ...onLighthouse(words('north west east east west up'), words('east')),
    ...playsOn('orchard.json', ORCHARD, words('north west east north')),
    ...playsOn('market.json', MARKET, ['south', 'northeast', 'wait', 'climb the rope', '2', 'exit', 'down']),
    ...playsOn('river.json', RIVER, words('east east south east south')),
    ...onLighthouse(
      // Each required room is missing in turn, while the other is entered once and then twice.
      words('north up up east west up east west up west east up'),
      words('north west up east west up east east west west up'),
      ['xyzzy', 'west', '', 'stairs', 'north', 'north', 'down', 'up', 'down', 'up'],
      [...nearMisses, ...words('look help quit exit north south east')],
      [...words('north east west west east'), ...LONG_GAME, ...words('south east')],
    ),
  ];
}
