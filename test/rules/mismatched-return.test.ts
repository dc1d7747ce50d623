import { testRule, withExits } from '../support/rule-table.js';

const yardWith = (exits) => withExits({ start: { north: 'yard' }, yard: { ...exits, up: 'win' }, win: {} });
const strayIntoBend = withExits({
  start: { north: 'yard' },
  yard: { south: 'shed' },
  shed: { east: 'yard', up: 'win' },
  win: {},
});

testRule('mismatched-return', [
  { name: 'opposites in any spelling match', map: yardWith({ 'go S': 'start' }), finds: [] },
  { name: 'a way back in free text says nothing', map: yardWith({ 'climb wall': 'start' }), finds: [] },
  { name: 'no way back is another matter', map: yardWith({}), finds: [] },
  { name: 'a second, one-way passage is no mismatch', map: yardWith({ south: 'start', down: 'start' }), finds: [] },
  {
    name: 'north there and north back',
    map: yardWith({ North: 'start' }),
    finds: [{ pointer: '/yard/exits/North', severity: 'warning' }],
    fixed: yardWith({ South: 'start' }),
  },
  { name: 'a bend is ordinary', map: yardWith({ east: 'start' }), finds: [], all: [] },
  {
    name: 'a bend is listed on request, and is never an error or fixed',
    map: yardWith({ east: 'start' }),
    options: { verbose: true, rules: { 'mismatched-return': 'error' } },
    finds: [{ pointer: '/start/exits/north', severity: 'info' }],
    fixed: yardWith({ east: 'start' }),
  },
  { name: 'any way back makes it a bend', map: yardWith({ south: 'win', 'climb wall': 'start' }), finds: [] },
  {
    name: 'a bend is not straightened for a stray exit',
    map: strayIntoBend,
    finds: [{ pointer: '/start/exits/north' }],
    fixed: strayIntoBend,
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
      rooms: { ...yardWith({ north: 'start' }), start: { exits: { north: { to: 'yard', oneWay: true } } } },
    },
    finds: [],
  },
]);
