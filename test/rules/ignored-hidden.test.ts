import { saying, testRule } from '../support/rule-table.js';

const mapWith = (exit, gulls) => ({
  mapkit: 1,
  rooms: { start: { items: ['gulls'], exits: { on: 'end', side: { to: 'end', ...exit } } }, end: { roomtype: 'win' } },
  items: { gulls: { fixed: true, ...gulls } },
});

testRule('ignored-hidden', [
  {
    name: 'an exit and an item',
    map: mapWith({ hidden: true }, { hidden: true }),
    finds: [
      { pointer: '/rooms/start/exits/side/hidden', severity: 'warning' },
      { pointer: '/items/gulls/hidden', message: saying('"hidden" does nothing here') },
    ],
  },
  {
    name: 'an empty condition',
    map: mapWith({ hidden: true, when: {} }),
    finds: [{ message: saying('always holds') }],
  },
  { name: 'hidden for good', map: mapWith({ hidden: false }, { hidden: true, when: { not: {} } }), finds: [], all: [] },
  { name: 'a misspelt when', map: mapWith({ hidden: true, wen: { items: ['gulls'] } }), finds: [] },
]);
