import { fullMap } from '../analyze/planner/full-map.js';
import { saying, testRule } from '../support/rule-table.js';

const lying = (here, there, rest) =>
  fullMap({ start: { items: here, exits: { on: 'hall' } }, hall: { items: there, exits: { on: 'out' } } }, rest);

testRule('duplicate-item', [
  { name: 'each item has one place', map: lying(['key'], ['lamp'], { inventory: ['map'] }), finds: [] },
  {
    name: 'two rooms',
    map: lying(['key'], ['lamp', 'key']),
    finds: [{ pointer: '/rooms/hall/items/1', rooms: ['start', 'hall'] }],
  },
  {
    name: 'a room and the inventory',
    map: lying(['key'], [], { inventory: ['key'] }),
    finds: [{ message: saying('the inventory and "start"') }],
  },
  {
    name: 'twice in one room',
    map: lying(['coin', 'coin'], []),
    finds: [{ message: saying('more than once in "start"') }],
  },
]);
