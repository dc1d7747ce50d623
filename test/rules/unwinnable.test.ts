import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';
import { corridor, gateGame, lampGame, THINGS, WIN } from '../support/small-games.js';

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

const counting = (counters, more) => ({ mapkit: 1, counters, ...more });
const reasonIs = (name, map, pointer, message, help = '') => ({
  name,
  map,
  finds: [{ pointer, message: saying(message), help: saying(help) }],
  all: ['unwinnable'],
  verdict: 'unwinnable',
});
const fuse = (event) => ({ when: { counters: { fuse: { atMost: 0 } }, flags: ['burning'] }, ...event });
const oneKeyTwoDoors = {
  start: { items: ['key'], exits: { in: { to: 'hall', when: { items: ['key'] }, remove: ['key'] } } },
  hall: { exits: { on: { to: 'win', when: { items: ['key'] } } } },
  win: WIN,
};
const withGate = (when, more = {}, start = {}) => ({
  mapkit: 1,
  rooms: { start: { exits: { on: { to: 'win', when } }, ...start }, win: WIN },
  ...more,
});

testRule('unwinnable', [
  reasonIs(
    'too little oil',
    lampGame({ oil: 6, length: 9 }),
    '/counters/oil',
    '"oil" starts at 6 and runs down as turns pass, and the shortest way to win needs 9',
    'Raise its "start" and "max" to 9',
  ),
  { name: 'just enough oil', map: lampGame({ oil: 9, length: 9 }), finds: [], verdict: 'winnable' },
  reasonIs(
    'too small a carry limit',
    gateGame({ carryLimit: 2 }),
    '/rooms/start/exits/gate',
    'needs 3 things at once ("bell", "book" and "candle"), and the player can carry 2',
    'Raise "carryLimit" to 3',
  ),
  reasonIs(
    'too small a carry limit for a choice of things',
    gateGame({ carryLimit: 1, when: { atLeast: { count: 2, of: THINGS.map((id) => ({ items: [id] })) } } }),
    '/rooms/start/exits/gate',
    'needs 2 of "bell", "book" and "candle" at once, and the player can carry 1',
  ),
  reasonIs(
    'a score that stays too low',
    withGate(
      { counters: { score: { atLeast: 5 } } },
      { counters: { score: { max: 9 } }, items: { coin: { uses: [{ add: { score: 3 }, consume: true }] } } },
      { items: ['coin'] },
    ),
    '/rooms/start/exits/on',
    'needs "score" to be at least 5, and the best play falls 2 short',
  ),
  reasonIs(
    'a "max" below what is asked for',
    withGate(
      { counters: { score: { atLeast: 5 } } },
      { counters: { score: { max: 3 } }, actions: { sing: { add: { score: 1 } } } },
    ),
    '/counters/score',
    'cannot go above its "max" of 3, and a win needs it to reach 5',
  ),
  reasonIs(
    'a clock that allows too few turns',
    counting(
      { clock: { max: 3 } },
      {
        eachTurn: [{ add: { clock: 1 } }, { when: { counters: { clock: { atLeast: 3 } } }, lose: true }],
        rooms: corridor(5),
      },
    ),
    '/counters/clock',
    'the shortest way to win takes 2 turns more than it allows',
  ),
  reasonIs(
    'a timer that an event sets too short',
    counting(
      { fuse: { max: 9 } },
      {
        eachTurn: [{ add: { fuse: -1 } }, fuse({ lose: true })],
        rooms: corridor(
          5,
          {},
          { onEnter: [{ when: { not: { flags: ['burning'] } }, set: ['burning'], assign: { fuse: 2 } }] },
        ),
      },
    ),
    '/rooms/start/onEnter/0/assign/fuse',
    'sets the counter "fuse" to 2, which then runs down as turns pass, and the shortest way to win needs 5',
  ),
  reasonIs(
    'a key behind its own door, where a lamp burns too',
    (() => {
      const map = lampGame({ oil: 20, length: 3 });
      map.rooms.r1.exits.on.when.items = ['key'];
      map.rooms.r2.items = ['key'];
      return map;
    })(),
    '/rooms/r1/exits/on',
    '"key" lies in "r2", behind the door that it opens',
  ),
  reasonIs(
    'one key for two doors, where turns are counted',
    counting(
      { clock: { max: 9 } },
      {
        eachTurn: [{ add: { clock: 1 } }, { when: { counters: { clock: { atLeast: 9 } } }, lose: true }],
        rooms: oneKeyTwoDoors,
      },
    ),
    '/rooms/start/exits/in',
    'uses up "key", but exit "on" of "hall" needs it afterwards',
  ),
  reasonIs(
    'a thing that cannot be put down',
    withGate({ lying: { idol: 'plinth' } }, { items: { plinth: { holds: 'on' } } }, { items: ['idol', 'plinth'] }),
    '/rooms/start/exits/on',
    'needs "idol" to lie on "plinth", but no effect places it there, and the map does not allow dropping',
    '"drop": true',
  ),
  reasonIs(
    'a key in the chest that it opens',
    withGate(
      { items: ['key'] },
      { items: { chest: { holds: 'in', contents: ['key'], open: { items: ['key'] } } } },
      { items: ['chest'] },
    ),
    '/items/chest/contents/0',
    'taking "key" from "chest" in "start" needs "key"',
  ),
  reasonIs(
    'a second noun that is in another room',
    {
      mapkit: 1,
      rooms: {
        start: { items: ['key'], exits: { on: { to: 'win', when: { flags: ['open'] } }, in: 'shed' } },
        shed: { items: ['lock'], exits: { out: 'start' } },
        win: WIN,
      },
      items: { key: { uses: [{ verb: 'turn', on: 'lock', in: 'start', set: ['open'] }] }, lock: { scenery: true } },
    },
    '/items/key/uses/0',
    '"lock" is fixed in "shed", and the use is possible only in "start"',
  ),
  reasonIs(
    'an exit that always loses',
    { mapkit: 1, rooms: { start: { exits: { jump: { to: 'win', lose: true } } }, win: WIN } },
    '/rooms/start/exits/jump/lose',
    'every way to a win sets off exit "jump" of "start", which loses the game',
  ),
  reasonIs(
    'an event that loses at the outset',
    { mapkit: 1, rooms: { start: { onEnter: [{ lose: true }], exits: { on: 'win' } }, win: WIN } },
    '/rooms/start/onEnter/0',
    'loses the game as it begins',
  ),
]);

testRule('unwinnable', [
  reasonIs(
    'a score that is thousands short',
    withGate(
      { counters: { score: { atLeast: 5000 } } },
      { counters: { score: { max: 1e9 } }, items: { coin: { uses: [{ add: { score: 1000 }, consume: true }] } } },
      { items: ['coin'] },
    ),
    '/rooms/start/exits/on',
    'the best play falls 4,000 short',
  ),
]);
