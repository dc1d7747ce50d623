// An author's usual slips, one to a map: the finding must blame the slip, and nothing that only follows from it.
import { expect } from 'vitest';
import { saying, testRule } from '../../support/rule-table.js';
import { flagged, fullMap, needing } from './full-map.js';

const lever = { fixed: true, uses: [{ set: ['open'] }] };
const gated = (rest) => ({ exits: { on: flagged('out', 'open') }, ...rest });
const key = { uses: ['start', 'hall'].map((room) => ({ in: room, set: [room], consume: true })) };
const twoLocks = (items) =>
  fullMap(
    { start: { items, exits: { on: flagged('hall', 'start') } }, hall: { exits: { on: flagged('out', 'hall') } } },
    { items: { 'red key': key, 'blue key': key } },
  );

testRule('unwinnable', [
  {
    name: 'a use that an earlier one always beats',
    map: fullMap(
      { start: gated({ items: ['key'] }) },
      { items: { key: { uses: [{ message: 'Not here.' }, { in: 'start', set: ['open'] }] } } },
    ),
    finds: [{ pointer: '/items/key/uses/1', message: saying('use 1 comes first'), help: saying('above use 1') }],
  },
  {
    name: 'a gift by such a use is not "never given"',
    map: fullMap(
      { start: { items: ['pick'], exits: { on: needing('out', 'gold') } } },
      { items: { pick: { uses: [{}, { give: ['gold'] }] } } },
    ),
    finds: [{ message: saying('"gold", which is given by use 2 of "pick"') }],
  },
  {
    name: 'a jump by such a use',
    map: fullMap({ start: { items: ['wand'] } }, { items: { wand: { uses: [{}, { moveTo: 'out' }] } } }),
    finds: [{ pointer: '/items/wand/uses/1', message: saying('the way to "out" is use 2') }],
  },
  {
    name: 'a use in a room that ends the game',
    map: fullMap({ start: gated({ items: ['key'] }) }, { items: { key: { uses: [{ in: 'out', set: ['open'] }] } } }),
    finds: [{ pointer: '/items/key/uses/0/in' }],
  },
  {
    name: 'a flag set on the way to losing',
    map: fullMap({
      start: { exits: { on: flagged('out', 'open'), jump: { to: 'pit', set: ['open'] } } },
      pit: { roomtype: 'lose' },
    }),
    finds: [{ pointer: '/rooms/start/exits/jump', message: saying('the game ends in "pit"') }],
  },
  {
    name: 'a lever in a room that is cut off need not be carried',
    map: fullMap({ start: gated(), shed: { items: ['lever'] } }, { items: { lever } }),
    finds: [{ message: saying('lies in "shed", a room that cannot be reached'), help: saying('Add a way to "shed"') }],
  },
  {
    name: 'a lever that works only in another room must be',
    map: fullMap(
      {
        start: { exits: { on: flagged('out', 'open'), in: 'shed' } },
        shed: { items: ['lever'], exits: { out: 'start' } },
      },
      { items: { lever: { fixed: true, uses: [{ in: 'start', set: ['open'] }] } } },
    ),
    finds: [{ message: saying('is fixed and cannot be carried') }],
  },
  {
    name: 'all that lies in one cut-off wing is one finding',
    map: fullMap({
      start: { exits: { on: needing('out', 'map', 'fork') } },
      cafe: { items: ['fork'], exits: { up: 'office' } },
      office: { items: ['map'] },
    }),
    finds: [{}],
    all: ['unreachable-room', 'unwinnable'],
  },
  {
    name: 'a key that was never placed is blamed, not the other key',
    map: twoLocks(['red key']),
    finds: [{ message: saying('"blue key", which lies in no room') }],
    all: ['unwinnable'],
  },
  {
    name: 'a key that is misspelt where it lies',
    map: twoLocks(['red key', 'bleu key']),
    finds: [{ help: saying('Change "bleu key" in the "items" of "start" to "blue key"') }],
  },
  {
    name: 'side rooms behind the same fault get no warning of their own',
    map: fullMap({
      start: { exits: { down: 'pit', on: needing('hall', 'key') } },
      pit: { items: ['key'] },
      hall: { exits: { on: 'out', side: 'nook' } },
      nook: { items: ['gem'], exits: { back: 'hall' } },
    }),
    finds: [{ rooms: expect.arrayContaining(['nook']) }],
    all: ['unwinnable'],
  },
  {
    name: 'a way back that exists but is shut',
    map: fullMap({
      start: { items: ['lever'], exits: { down: 'pit', on: needing('out', 'key') } },
      pit: { items: ['key'], exits: { on: 'lift' } },
      lift: { exits: { up: { to: 'start', when: { not: { items: ['key'] } } } } },
    }),
    finds: [{ message: saying('no way back is open') }],
  },
  {
    name: 'a goal in a room that loses',
    map: { mapkit: 1, rooms: { start: { exits: { on: 'pit' } }, pit: { roomtype: 'lose' } }, goal: { in: 'pit' } },
    finds: [{ pointer: '/goal/in', message: saying('entering that room loses') }],
  },
]);

testRule('unknown-reference', [
  {
    name: 'a misspelt moveTo is the one error',
    map: fullMap(
      { start: { items: ['wand'] }, tower: { exits: { on: 'out' } } },
      { items: { wand: { uses: [{ moveTo: 'twoer' }] } } },
    ),
    finds: [{ cutOff: ['tower', 'out'], message: saying('the game cannot be won') }],
    all: ['unknown-reference'],
    verdict: 'unwinnable',
  },
]);

testRule('locked-out-room', [
  {
    name: 'a goal that holds at the start',
    map: {
      mapkit: 1,
      rooms: { start: { exits: { a: 'a', b: 'b' } }, a: { items: ['gem'] }, b: {} },
      goal: { in: 'start' },
    },
    finds: [{ pointer: '/goal', rooms: ['a', 'b'], message: saying('won before the first command') }],
    all: ['locked-out-room'],
  },
]);

testRule('unreachable-room', [
  {
    name: 'a door that lacks its "to"',
    map: fullMap({ start: { items: ['key'], exits: { north: { when: { items: ['key'] } } } } }),
    finds: [{ help: saying('Add "to": "out" to exit "north" of "start"') }],
  },
]);

testRule('soft-lock', [
  {
    name: 'the help asks for a flag to be clear if that is what was missed',
    map: fullMap({
      start: { exits: { in: { to: 'hall', set: ['alarm'] } } },
      hall: { exits: { reset: { clear: ['alarm'] }, down: 'yard' } },
      yard: { exits: { on: { to: 'out', when: { not: { flags: ['alarm'] } } } } },
    }),
    finds: [{ help: saying('asks for the flag "alarm" to be clear') }],
  },
]);

const lampWith = (...uses) =>
  fullMap({ start: { items: ['lamp'], exits: { on: 'out' } } }, { items: { lamp: { uses } } });
const options = { rules: { 'shadowed-command': 'info' } };
testRule('shadowed-command', [
  {
    name: 'a use after a wider one',
    map: lampWith({ when: { flags: ['a'] } }, { in: 'start', when: { flags: ['a', 'b'] } }),
    options,
    finds: [{ pointer: '/items/lamp/uses/1' }],
  },
  {
    name: 'a use after a narrower one',
    map: lampWith({ when: { flags: ['a', 'b'] } }, { in: 'start', when: { flags: ['a'] } }, {}),
    options,
    finds: [],
  },
]);
