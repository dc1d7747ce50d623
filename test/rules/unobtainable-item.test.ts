import { fullMap, needing } from '../analyze/planner/full-map.js';
import { saying, testRule } from '../support/rule-table.js';

const withGem = (gem, exits = {}) =>
  fullMap({ start: { items: ['gem'], exits: { on: 'out', ...exits } } }, { items: { gem } });
const never = { visited: ['out'] };
const uses = [{ message: 'It glows.' }];

testRule('unobtainable-item', [
  { name: 'it lies in the open', map: withGem({}), finds: [] },
  {
    name: 'it lies nowhere',
    map: fullMap({ start: { exits: { on: 'out' } } }, { items: { gem: {} } }),
    finds: [{ pointer: '/items/gem', message: saying('lies in no room') }],
  },
  {
    name: 'it lies where the game ends',
    map: fullMap({ start: { exits: { on: 'out' } }, out: { items: ['gem'] } }),
    finds: [{ message: saying('where the game ends') }],
  },
  {
    name: 'it is given on winning',
    map: fullMap({ start: { exits: { on: { to: 'out', give: ['gem'] } } } }),
    finds: [],
  },
  { name: 'its condition never holds', map: withGem({ when: never }), finds: [{ pointer: '/rooms/start/items/0' }] },
  {
    name: 'it is destroyed on the only way to it',
    map: fullMap({
      start: { exits: { on: { to: 'hall', remove: ['gem'] } } },
      hall: { items: ['gem'], exits: { on: 'out' } },
    }),
    finds: [{ message: saying('"gem"') }],
  },
  {
    name: 'a fixed item is used where it lies',
    map: withGem({ fixed: true, uses, when: { visited: ['start'] } }),
    finds: [],
  },
  {
    name: 'a fixed item can never be used',
    map: withGem({ fixed: true, uses, when: never }),
    finds: [{ message: saying('gets to use') }],
  },
  {
    name: 'a fixed item is wanted in hand',
    map: withGem({ fixed: true }, { side: needing('out', 'gem') }),
    finds: [{ message: saying('is fixed') }],
  },
  {
    name: 'an unreachable room is the one finding',
    map: fullMap({ start: { exits: { on: 'out' } }, attic: { items: ['gem'] } }),
    finds: [],
    all: ['unreachable-room'],
  },
]);

testRule('unobtainable-item', [
  {
    name: 'a holder that a counter never opens',
    map: {
      mapkit: 1,
      counters: { turns: { max: 2 } },
      eachTurn: [{ add: { turns: 1 } }],
      rooms: { start: { items: ['safe'], exits: { on: 'win', wait: {} } }, win: { roomtype: 'win' } },
      items: { safe: { holds: 'in', contents: ['gem'], open: { counters: { turns: { atLeast: 3 } } } } },
    },
    finds: [
      {
        pointer: '/items/safe/contents/0',
        message: saying('taking "gem" from "safe" in "start" needs ("turns" is at least 3)'),
      },
    ],
  },
]);

testRule('unobtainable-item', [
  {
    name: 'hands that are full for good',
    map: {
      mapkit: 1,
      carryLimit: 1,
      inventory: ['ring'],
      rooms: { start: { items: ['gem'], exits: { on: 'win' } }, win: { roomtype: 'win' } },
      items: { ring: { fixed: true } },
    },
    finds: [{ message: saying('the fixed "ring" can never be dropped'), help: saying('carryLimit') }],
  },
]);
