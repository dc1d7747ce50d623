import { testRule, withExits } from '../support/rule-table.js';

const yardWith = (exits) => withExits({ start: { north: 'yard' }, yard: { ...exits, up: 'win' }, win: {} });

testRule('mismatched-return', [
  { name: 'opposites in any spelling match', map: yardWith({ 'go S': 'start' }), finds: [] },
  { name: 'a way back in free text says nothing', map: yardWith({ 'climb wall': 'start' }), finds: [] },
  { name: 'no way back is another matter', map: yardWith({}), finds: [] },
  { name: 'a second, one-way passage is no mismatch', map: yardWith({ south: 'start', down: 'start' }), finds: [] },
  {
    name: 'the way back is east',
    map: yardWith({ East: 'start' }),
    finds: [{ pointer: '/yard/exits/East' }],
    fixed: yardWith({ South: 'start' }),
  },
  {
    name: 'south leads elsewhere',
    map: withExits({
      start: { north: 'yard', east: 'shed' },
      yard: { south: 'shed' },
      shed: { west: 'start', up: 'win' },
      win: {},
    }),
    finds: [{ pointer: '/yard/exits/south', rooms: ['start', 'yard', 'shed'] }],
    fixed: withExits({
      start: { north: 'yard', east: 'shed' },
      yard: { south: 'start' },
      shed: { west: 'start', up: 'win' },
      win: {},
    }),
  },
  {
    name: 'a sound passage is not blamed for a stray exit',
    map: withExits({ start: { north: 'yard' }, yard: { south: 'shed' }, shed: { north: 'yard', up: 'win' }, win: {} }),
    finds: [{ pointer: '/start/exits/north' }],
  },
  {
    name: 'a twist that is marked',
    map: {
      mapkit: 1,
      rooms: { ...yardWith({ east: 'start' }), start: { exits: { north: { to: 'yard', oneWay: true } } } },
    },
    finds: [],
  },
]);
