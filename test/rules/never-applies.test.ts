import { saying, testRule } from '../support/rule-table.js';
import { lampGame, WIN } from '../support/small-games.js';

const BOTH = { items: ['fish', 'key'] };
/** The fish is traded for the key, so nobody has both. */
const trade = ({ exits = {}, start = {}, rooms = {}, uses = [], ...more }) => ({
  mapkit: 1,
  rooms: {
    start: { items: ['fish'], exits: { on: { to: 'win', when: { items: ['key'] } }, ...exits }, ...start },
    ...rooms,
    win: WIN,
  },
  items: { fish: { uses: [...uses, { consume: true, give: ['key'] }] } },
  ...more,
});
const at = (...pointers) => pointers.map((pointer) => ({ pointer }));

testRule('never-applies', [
  { name: 'every part applies', map: trade({}), finds: [], all: [] },
  {
    name: 'an exit and a variant',
    map: trade({
      exits: { secret: { to: 'win', when: BOTH } },
      start: { variants: [{ when: BOTH, description: 'Both.' }] },
    }),
    finds: [
      { pointer: '/rooms/start/exits/secret', message: saying('("fish" is carried and "key" is carried) never holds') },
      { pointer: '/rooms/start/variants/0', severity: 'warning' },
    ],
  },
  {
    name: 'an alternative, a use and an event',
    map: trade({
      exits: { sing: [{ when: BOTH, message: 'A duet.' }, { message: 'A solo.' }] },
      uses: [{ verb: 'wave', when: BOTH, message: 'Hello.' }],
      eachTurn: [{ when: BOTH, message: 'It smells.' }],
    }),
    finds: at('/rooms/start/exits/sing/0', '/items/fish/uses/0', '/eachTurn/0'),
  },
  {
    name: 'bounds outside the range of a counter',
    map: {
      ...lampGame({ oil: 3, length: 3 }),
      actions: { rub: { when: { counters: { oil: { atLeast: 4 } } }, message: 'Full.' } },
    },
    finds: [{ pointer: '/actions/rub', message: saying('because the "max" of "oil" is 3') }],
  },
  {
    name: 'one condition in several places',
    map: trade({ exits: { a: { when: BOTH }, b: { when: BOTH }, c: { when: BOTH } } }),
    finds: [{ pointer: '/rooms/start/exits/a', message: saying('The same goes for 2 other exits') }],
  },
  {
    name: 'never, on purpose',
    map: trade({ exits: { swim: { when: { not: {} }, blocked: 'Too cold.' } } }),
    finds: [],
  },
  {
    name: 'only the first of a chain',
    map: trade({
      exits: { push: { when: { flags: ['open'] } }, pull: { when: BOTH, set: ['open'], then: [{ when: BOTH }] } },
    }),
    finds: at('/rooms/start/exits/pull'),
  },
  {
    name: 'one of a circle',
    map: trade({ exits: { a: { when: { flags: ['b'] }, set: ['a'] }, b: { when: { flags: ['a'] }, set: ['b'] } } }),
    finds: at('/rooms/start/exits/a'),
  },
  {
    name: 'a circle that runs through an event',
    map: trade({
      exits: {
        a: { when: { flags: ['b'] }, set: ['a'] },
        b: { when: { flags: ['a'] }, then: [{ when: { items: ['key'] }, set: ['b'] }] },
      },
    }),
    finds: at('/rooms/start/exits/a'),
  },
  {
    name: 'a part that waits for one that is shut on purpose',
    map: trade({ exits: { a: { when: { not: {} }, set: ['a'] }, b: { when: { flags: ['a'] } } } }),
    finds: at('/rooms/start/exits/b'),
  },
  {
    name: 'a room that is locked out is the cause',
    map: trade({
      exits: { up: { to: 'loft', when: BOTH } },
      rooms: { loft: { exits: { down: { to: 'start', when: { items: ['key'] } } } } },
    }),
    finds: [],
    all: ['locked-out-room'],
  },
  {
    name: 'an unknown name is the cause',
    map: trade({ exits: { pray: { when: { flags: ['holy'] } } } }),
    finds: [],
    all: ['unknown-reference'],
  },
  {
    name: 'an unwinnable map',
    map: trade({ exits: { on: { to: 'win', when: BOTH } } }),
    finds: [],
    all: ['unwinnable'],
  },
  {
    name: 'a room that allows it',
    map: trade({ exits: { a: { when: BOTH } }, start: { allow: ['never-applies'] } }),
    finds: [],
  },
]);
