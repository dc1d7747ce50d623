import { mapOf } from '../support/maps.js';
import { testRule } from '../support/rule-table.js';

testRule('locked-out-room', [
  {
    name: 'a win room lies before the last required room',
    map: mapOf('start > key! > win2', 'start > win1'),
    finds: [{ rooms: ['win1'] }],
  },
  { name: 'both endings can be had', map: mapOf('start = key! > win2', 'start > win1'), finds: [] },
  {
    name: 'a door never opens',
    map: {
      mapkit: 1,
      rooms: {
        start: { exits: { in: { to: 'safe', when: { visited: ['safe'] } }, on: 'win' } },
        safe: {},
        win: { roomtype: 'win' },
      },
    },
    finds: [{ rooms: ['safe'] }],
  },
]);
