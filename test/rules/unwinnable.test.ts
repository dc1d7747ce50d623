import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';

const locked = (when) => ({
  mapkit: 1,
  rooms: { start: { items: ['key'], exits: { on: { to: 'win', when } } }, win: { roomtype: 'win' } },
});

testRule('unwinnable', [
  {
    name: 'the win room is cut off',
    map: mapOf('start = hall!', 'win'),
    finds: [{ rooms: ['win'] }],
    all: ['unwinnable', 'unreachable-room'],
  },
  {
    name: 'the start room loses',
    map: { start: { description: '', exits: {}, roomtype: 'lose', mustvisit: false }, ...mapOf('win') },
    finds: [{ message: saying('lost as it begins') }],
  },
  {
    name: "the goal's room is cut off",
    map: { mapkit: 1, goal: { in: 'far' }, rooms: { start: {}, far: {} } },
    finds: [{ pointer: '/goal/in' }],
  },
  {
    name: 'a lock that can never open',
    map: locked({ items: ['key'], not: { items: ['key'] } }),
    finds: [{}],
    verdict: 'unwinnable',
  },
  { name: 'a misspelt item is the one error', map: locked({ items: ['kye'] }), finds: [], verdict: 'unwinnable' },
  {
    name: 'a puzzle that cannot be passed shuts its exit',
    map: {
      mapkit: 1,
      rooms: { start: { exits: { on: { to: 'win', puzzle: 'p' } } }, win: { roomtype: 'win' } },
      puzzles: { p: { kind: 'hangman', phrases: [] } },
    },
    finds: [],
    all: ['invalid-puzzle'],
    verdict: 'unwinnable',
  },
]);
