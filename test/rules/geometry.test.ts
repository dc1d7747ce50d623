import { saying, testRule, withExits } from '../support/rule-table.js';

const options = { verbose: true };
const ring = withExits({
  start: { east: 'b', west: 'c' },
  b: { east: 'c', west: 'start' },
  c: { east: 'start', west: 'b' },
});
const allowing = (id) => ({
  mapkit: 1,
  rooms: {
    start: { exits: { east: 'b' }, position: [1, 0], allow: id === 'start' ? ['geometry'] : [] },
    b: { exits: { west: 'start' }, position: [0, 0], allow: id === 'b' ? ['geometry'] : [] },
  },
});

testRule('geometry', [
  {
    name: 'a loop that cannot close is one finding',
    map: ring,
    options,
    finds: [{ severity: 'info', message: saying('but fitting the other exits puts that room to the ') }],
  },
  { name: 'it is off by default', map: ring, finds: [] },
  {
    name: 'a long corridor is no fault',
    map: withExits({
      start: { east: 'b' },
      b: { east: 'c' },
      c: { south: 'd' },
      d: { west: 'e' },
      e: { north: 'start' },
    }),
    options,
    finds: [],
  },
  {
    name: 'stairs that climb in a circle',
    map: withExits({ start: { up: 'b' }, b: { up: 'c' }, c: { up: 'start' } }),
    options,
    finds: [{ message: saying('on a lower floor') }],
  },
  {
    name: 'a mismatched return is not reported twice',
    map: withExits({ start: { east: 'b' }, b: { east: 'start', north: 'win' }, win: {} }),
    options,
    finds: [],
    all: ['mismatched-return'],
  },
  {
    name: 'positions that contradict an exit',
    map: allowing(undefined),
    options,
    finds: [
      {
        pointer: '/rooms/start/exits/east',
        rooms: ['start', 'b'],
        message: 'Exit "east" of "start" leads to "b", but their positions put that room to the west.',
      },
    ],
  },
  { name: 'its room allows it', map: allowing('start'), options, finds: [] },
  { name: 'the other room allows it', map: allowing('b'), options, finds: [] },
  {
    name: 'loops, undefined rooms and no start',
    map: withExits({ hall: { north: 'hall', east: 'nowhere' } }),
    options,
    finds: [],
  },
]);
