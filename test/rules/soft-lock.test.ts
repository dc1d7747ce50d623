import { expect, test } from 'vitest';
import { mapOf, reportOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';
import { lampGame, WIN } from '../support/small-games.js';

testRule('soft-lock', [
  {
    name: 'a pit',
    map: mapOf('start > win', 'start > pit'),
    finds: [{ message: saying('always strands'), moves: ['pit'] }],
    verdict: 'winnable',
  },
  { name: 'losing is no soft-lock', map: mapOf('start > win', 'start > lose'), finds: [] },
  { name: 'a slide after the required room is safe', map: mapOf('start = key! = top > bottom > win'), finds: [] },
  {
    name: 'a slide beside it is fatal until then',
    map: mapOf('start = key!', 'start = top > bottom > win'),
    finds: [{ pointer: '/top/exits/bottom', message: saying('before visiting "key"'), moves: ['top', 'bottom'] }],
  },
  {
    name: 'a short cut past a required room',
    map: mapOf('start = a!', 'a > b! > end > win', 'a > end'),
    finds: [{ message: saying('past the required room "b"'), moves: ['a', 'end'] }],
  },
  {
    name: 'an entrance that only a stranded player uses does not count',
    map: mapOf('start > A! > B! = C > D > win', 'start > C'),
    finds: [{ pointer: '/start/exits/C' }],
  },
  {
    name: 'only the step into a trap is fatal',
    map: mapOf('start > win', 'start > pit > deeper'),
    finds: [{ pointer: '/start/exits/pit' }],
  },
  {
    name: 'many rooms left behind are counted',
    map: mapOf('start > slide > win', ...'abcdef'.split('').map((id) => `start = ${id}!`)),
    finds: [{ message: saying('and 2 more') }],
  },
]);

test('routes are built for the first 100 findings', async () => {
  const { diagnostics } = await reportOf(
    mapOf('start > win', ...Array.from({ length: 150 }, (_, at) => `start > pit${at}`)),
  );
  expect(diagnostics.map(({ moves }) => moves !== undefined)).toEqual([
    ...Array(100).fill(true),
    ...Array(50).fill(false),
  ]);
});

const well = {
  mapkit: 1,
  carryLimit: 1,
  inventory: ['key'],
  rooms: {
    start: {
      items: ['rope'],
      exits: { down: { to: 'pit', when: { items: ['rope'] } }, on: { to: 'win', when: { items: ['key'] } } },
    },
    pit: { exits: { on: { to: 'win', when: { items: ['key'] } } } },
    win: WIN,
  },
};
const toll = { add: { coins: -1 }, when: { counters: { coins: { atLeast: 1 } } } };

testRule('soft-lock', [
  {
    name: 'a lamp that runs out is one finding',
    map: lampGame({ oil: 12, length: 9 }),
    finds: [{ pointer: '/counters/oil', message: saying('"oil" runs down as turns pass') }],
    all: ['soft-lock'],
  },
  {
    name: 'a game that already ends at a deadline is not told to add one',
    map: {
      mapkit: 1,
      counters: { time: { start: 4, max: 4 } },
      eachTurn: [{ add: { time: -1 } }, { when: { counters: { time: { atMost: 0 } } }, lose: true }],
      rooms: {
        start: { exits: { on: 'hall' } },
        hall: { exits: { back: 'start', on: 'yard' } },
        yard: { exits: { back: 'hall', on: 'win' } },
        win: WIN,
      },
    },
    finds: [{ help: saying('end the game sooner') }],
  },
  {
    name: 'a lamp with no turn to spare is one finding too',
    map: lampGame({ oil: 9, length: 9 }),
    finds: [{ pointer: '/counters/oil' }],
  },
  {
    name: 'a forced drop is told as such',
    map: well,
    finds: [
      {
        pointer: '/rooms/start/exits/down',
        message: expect.stringMatching(
          /without "key".*forces the player to leave "key" in "start": with it in hand, "take rope" is refused/,
        ),
        moves: ['drop key', 'take rope', 'down'],
      },
    ],
  },
  { name: 'a needless drop is no finding', map: { ...well, carryLimit: 2 }, finds: [] },
  {
    name: 'ways to waste one counter are merged',
    map: {
      mapkit: 1,
      counters: { coins: { max: 1, start: 1 } },
      rooms: { start: { exits: { gamble: toll, tip: toll, ferry: { ...toll, to: 'win' } } }, win: WIN },
    },
    finds: [{ message: expect.stringMatching(/lower "coins" from 1 to 0.*The same goes for exit "tip"/) }],
  },
]);

testRule('soft-lock', [
  {
    name: 'a flag that a later event punishes',
    map: {
      mapkit: 1,
      rooms: {
        start: { exits: { shout: { set: ['awake'] }, in: 'den' } },
        den: { onEnter: [{ when: { flags: ['awake'] }, lose: true }], exits: { on: 'win' } },
        win: WIN,
      },
    },
    finds: [{ pointer: '/rooms/start/exits/shout', message: saying('the flag "awake"') }],
  },
]);
