import { expect } from 'vitest';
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

testRule('locked-out-room', [
  {
    name: 'a counter that never gets high enough',
    map: {
      mapkit: 1,
      counters: { score: { max: 9 } },
      rooms: {
        start: {
          items: ['coin'],
          exits: { on: 'win', up: { to: 'loft', when: { counters: { score: { atLeast: 2 } } } } },
        },
        loft: { exits: { down: 'start' } },
        win: { roomtype: 'win' },
      },
      items: { coin: { uses: [{ add: { score: 1 }, consume: true }] } },
    },
    finds: [{ pointer: '/rooms/loft', message: expect.stringContaining('("score" is at least 2)') }],
    all: ['locked-out-room'],
  },
]);
