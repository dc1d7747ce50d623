import { expect } from 'vitest';
import { collection, lookAlikeKeys } from '../../support/item-maps.js';
import { saying, testRule } from '../../support/rule-table.js';
import { flagged, fullMap, needing } from './full-map.js';

const spentOn = (room, flag) => ({ in: room, set: [flag], consume: true });
const because = (name, map, pointer, text, rest = {}) => ({
  name,
  map,
  finds: [{ pointer, message: saying(text) }],
  ...rest,
});

testRule('unwinnable', [
  {
    name: 'a key behind its own door is the one finding',
    map: fullMap({
      start: { exits: { in: needing('vault', 'iron key') } },
      vault: { items: ['iron key', 'gem'], exits: { on: 'out' } },
    }),
    finds: [
      {
        pointer: '/rooms/start/exits/in',
        message: saying('"iron key" lies in "vault", behind the door that it opens'),
        rooms: ['start', 'vault'],
      },
    ],
    all: ['unwinnable'],
  },
  because(
    'the same, where using the key opens the door',
    fullMap(
      { start: { exits: { in: flagged('vault', 'open') } }, vault: { items: ['key'], exits: { on: 'out' } } },
      { items: { key: { uses: [spentOn('start', 'open')] } } },
    ),
    '/rooms/start/exits/in',
    'behind the door that it opens',
    { all: ['unwinnable'] },
  ),
  because(
    'two keys, each behind the door of the other',
    fullMap({
      start: { exits: { a: needing('a', 'red'), b: needing('b', 'blue') } },
      a: { items: ['blue'], exits: { on: 'out' } },
      b: { items: ['red'] },
    }),
    '/rooms/start/exits/a',
    'needs "red", which lies in "b", behind exit "b" of "start"; exit "b" of "start" needs "blue", which lies in "a"',
  ),
  because(
    'the lamp is beyond the villain',
    fullMap({
      start: { exits: { on: 'out' } },
      out: { hazard: { unless: { items: ['lamp'] } }, exits: { on: 'attic' } },
      attic: { items: ['lamp'] },
    }),
    '/rooms/out/hazard',
    'needs "lamp", which lies in "attic", beyond "out", where the game ends',
  ),
  because(
    'the lamp is in the dark',
    fullMap({
      start: { exits: { on: 'cave' } },
      cave: { hazard: { unless: { items: ['lamp'] } }, items: ['lamp'], exits: { on: 'out' } },
    }),
    '/rooms/cave/hazard',
    'behind the hazard that it wards off',
  ),
  because(
    'an item is nowhere',
    fullMap({ start: { exits: { on: flagged('out', 'open') } } }, { items: { key: { uses: [{ set: ['open'] }] } } }),
    '/rooms/start/exits/on',
    'needs the flag "open", and for that "key", which lies in no room',
    { all: ['unwinnable'] },
  ),
  because(
    'a lever is behind its own gate',
    fullMap(
      { start: { exits: { on: flagged('yard', 'up') } }, yard: { items: ['lever'], exits: { on: 'out' } } },
      { items: { lever: { fixed: true, uses: [{ set: ['up'] }] } } },
    ),
    '/rooms/start/exits/on',
    'is set by using "lever" in "yard", behind it',
    { all: ['unwinnable'] },
  ),
  because(
    'one of two ways is not called the only one',
    fullMap(
      { start: { exits: { on: { to: 'out', when: { any: [{ items: ['key'] }, { items: ['axe'] }] } } } } },
      { items: { key: {}, axe: {} } },
    ),
    '/rooms/start/exits/on',
    'with no other way open',
  ),
  because(
    'two doors need the one key',
    fullMap(
      {
        start: { items: ['key'], exits: { on: flagged('hall', 'first') } },
        hall: { exits: { on: flagged('out', 'second') } },
      },
      { items: { key: { uses: [spentOn('start', 'first'), spentOn('hall', 'second')] } } },
    ),
    '/items/key/uses/1',
    'the one "key" is used up by using "key" in "start", but is needed for using "key" in "hall" as well',
    { all: ['unwinnable'] },
  ),
  because(
    'there are too few keys',
    lookAlikeKeys(3, 4),
    expect.any(String),
    '4 locks each use up a key, and there are only 3',
  ),
  because(
    'a flag is cleared on the way',
    fullMap({
      start: { exits: { light: { set: ['lit'] }, on: { to: 'wet', clear: ['lit'] } } },
      wet: { exits: { on: flagged('out', 'lit') } },
    }),
    '/rooms/wet/exits/on',
    'exit "on" of "start" clears the flag "lit"',
  ),
  because(
    'the key is down a pit',
    fullMap({ start: { exits: { down: 'pit', on: needing('out', 'key') } }, pit: { items: ['key'] } }),
    '/rooms/start/exits/down',
    'goes to "pit" for "key"',
  ),
  because(
    'two conditions contradict each other',
    fullMap({
      start: { items: ['idol'], exits: { on: needing('hall', 'idol') } },
      hall: { exits: { on: { to: 'out', when: { not: { items: ['idol'] } } } } },
    }),
    '/rooms/start/exits/on',
    'no one play has all that is needed',
  ),
  because(
    'the way in takes what the hazard asks for',
    fullMap({
      start: { items: ['sword'], exits: { on: { to: 'out', remove: ['sword'] } } },
      out: { hazard: { unless: { items: ['sword'] } } },
    }),
    '/rooms/out/hazard',
    'whose effects apply first',
  ),
  because(
    'the start room kills',
    fullMap({ start: { hazard: { unless: { items: ['lamp'] } }, items: ['lamp'], exits: { on: 'out' } } }),
    '/rooms/start/hazard',
    'loses on entering the start room',
    { all: ['unwinnable'] },
  ),
  {
    name: 'two mistakes give two errors',
    map: fullMap({
      start: { exits: { on: needing('a', 'red') } },
      a: { items: ['red'], exits: { on: needing('b', 'blue') } },
      b: { items: ['blue'], exits: { on: 'out' } },
    }),
    finds: [{ message: saying('"red"') }, { message: saying('"blue"') }],
  },
]);

const wasteful = (start = {}) =>
  fullMap(
    {
      start: { items: ['key'], exits: { on: 'hall' }, ...start },
      hall: { exits: { back: 'start', on: flagged('out', 'open') } },
    },
    { items: { key: { uses: [spentOn('hall', 'open'), { consume: true }] } } },
  );

testRule('soft-lock', [
  {
    name: 'items are left above a slide',
    map: collection(4, true),
    finds: [
      {
        pointer: '/rooms/hall2/exits/hall3',
        message: saying('"item1" can no longer be taken, because no way leads to "side1" any more'),
        help: saying('asks for "item1" and "item2" first'),
        moves: ['hall1', 'hall2', 'hall3'],
      },
    ],
  },
  { name: 'a key is wasted', map: wasteful(), finds: [{ pointer: '/items/key/uses/1', moves: ['use key'] }] },
  { name: 'a room allows a use in it', map: wasteful({ allow: ['soft-lock'] }), finds: [] },
  {
    name: 'keys that are alike give one finding',
    map: lookAlikeKeys(3, 3, false),
    finds: [{ message: saying('"key1", "key2" or "key3"') }],
  },
  {
    name: 'an item cannot be put down',
    map: fullMap({ start: { items: ['anvil'], exits: { swim: { to: 'out', when: { not: { items: ['anvil'] } } } } } }),
    finds: [
      {
        pointer: '/rooms/start/items/0',
        message: saying(
          'exit "swim" of "start" can no longer be taken, because it needs the player to be without "anvil"',
        ),
        moves: ['take anvil'],
      },
    ],
  },
  {
    name: 'gaining an item switches a later use off',
    map: fullMap(
      { start: { items: ['bell', 'cloth'], exits: { on: flagged('out', 'rung') } } },
      { items: { bell: { uses: [{ when: { items: ['cloth'] }, message: 'Thud.' }, { set: ['rung'] }] } } },
    ),
    finds: [{ moves: ['take cloth'] }],
  },
  {
    name: 'a pit has no way out',
    map: fullMap({ start: { items: ['key'], exits: { down: 'pit', on: needing('out', 'key') } }, pit: {} }),
    finds: [
      {
        message: saying('exit "on" of "start" can no longer be taken, because no way leads to "start"'),
        help: saying('Add a way back from "pit"'),
        rooms: ['start', 'pit'],
      },
    ],
  },
]);

const vault = (rest = {}) => ({
  start: { exits: { in: needing('vault', 'key'), on: 'out' } },
  vault: { items: ['key'], exits: { back: 'start', on: 'safe' }, ...rest },
  safe: {},
});

testRule('locked-out-room', [
  {
    name: 'rooms behind one door are one finding',
    map: fullMap(vault()),
    finds: [{ rooms: ['vault', 'safe'], message: saying('behind the door that it opens') }],
  },
  {
    name: 'each room allows only itself',
    map: fullMap(vault({ allow: ['locked-out-room'] })),
    finds: [{ rooms: ['safe'] }],
  },
  {
    name: 'the goal comes first',
    map: {
      mapkit: 1,
      goal: { in: 'hall' },
      rooms: { start: { exits: { on: 'hall' } }, hall: { exits: { on: 'yard' } }, yard: {} },
    },
    finds: [{ rooms: ['yard'], message: saying('before the game ends') }],
  },
  {
    name: 'a sandbox is checked too',
    map: {
      mapkit: 1,
      sandbox: true,
      rooms: { start: { exits: { in: needing('vault', 'key') } }, vault: { items: ['key'] } },
    },
    finds: [{ rooms: ['vault'] }],
    verdict: 'sandbox',
  },
]);

const leaving = (item, room) => ({ when: { items: [item] }, place: { [item]: room } });
const THINGS = ['garlic', 'rope', 'lamp', 'map', 'flask'];

testRule('unwinnable', [
  because(
    'an item must be left in a room that cannot be entered without it',
    fullMap({
      start: { items: ['garlic'], exits: { north: needing('roost', 'garlic'), on: needing('out', 'gem') } },
      roost: { exits: { south: 'start', east: { to: 'mine', place: { garlic: 'roost' } } } },
      mine: { items: ['gem'], exits: { west: needing('roost', 'garlic') } },
    }),
    '/rooms/mine/exits/west',
    'leaves "garlic" in "roost", but exit "west" of "mine" needs it afterwards to get back into "roost"',
  ),
  because(
    'a swim takes everything from the player',
    fullMap({
      start: { items: THINGS, exits: { swim: { to: 'isle', then: THINGS.map((item) => leaving(item, 'start')) } } },
      isle: { exits: { on: { to: 'out', when: { any: THINGS.map((item) => ({ items: [item] })) } } } },
    }),
    '/rooms/isle/exits/on',
    'in "start", but exit "on" of "isle" needs it afterwards, and it cannot be fetched in time',
  ),
]);
