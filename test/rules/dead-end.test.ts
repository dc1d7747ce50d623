import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';

const sandbox = (rooms, rest) => ({ mapkit: 1, sandbox: true, rooms, ...rest });
const pit = (exit, room = {}, rest = {}) => sandbox({ start: { exits: { down: exit } }, pit: room }, rest);
const quiet = (name, map, all = []) => ({ name, map, finds: [], all });

testRule('dead-end', [
  {
    name: 'rooms that lead only to each other',
    map: sandbox(mapOf('start = lane > moor = bog')),
    finds: [
      {
        pointer: '/rooms/lane/exits/moor',
        severity: 'warning',
        rooms: ['lane', 'moor', 'bog'],
        moves: ['lane', 'moor'],
      },
    ],
    verdict: 'sandbox',
  },
  {
    name: 'two ways into one trap are one finding',
    map: sandbox(mapOf('start = lane > moor = bog', 'start > bog')),
    finds: [{ message: saying('1 other exit') }],
  },
  { name: 'a slide is blamed at its foot', map: sandbox(mapOf('start > a > b > c')), finds: [{ rooms: ['b', 'c'] }] },
  { name: 'two traps', map: sandbox(mapOf('start > a', 'start > b')), finds: [{}, {}] },
  { name: 'an action is no way out', map: pit('pit', { exits: { shout: { message: 'Echo.' } } }), finds: [{}] },
  {
    name: 'one marked exit does not excuse another',
    map: sandbox({ start: { exits: { jump: { to: 'pit', oneWay: true }, down: 'pit' } }, pit: {} }),
    finds: [{ pointer: '/rooms/start/exits/down' }],
  },
  {
    name: 'a classic map that needs no win room',
    map: mapOf('start > pit'),
    options: { rules: { 'no-win-room': 'off' } },
    finds: [{ moves: ['pit'] }],
  },
  quiet('oneWay', pit({ to: 'pit', oneWay: true })),
  quiet('allow', pit('pit', { allow: ['dead-end'] })),
  quiet('a lose room', pit('pit', { roomtype: 'lose' })),
  quiet('a hazard that nobody survives', pit('pit', { hazard: { unless: { not: {} } } })),
  quiet('a way round', sandbox(mapOf('start > a > b > start'))),
  quiet('an item leads out', pit('pit', { items: ['ring'] }, { items: { ring: { uses: [{ moveTo: 'start' }] } } })),
  quiet('a way out that dangles', pit('pit', { exits: { on: 'nowhere' } }), ['dangling-exit']),
  quiet('a trap that nobody reaches', sandbox(mapOf('start', 'a > b')), ['unreachable-room']),
  quiet('a forgotten win room', mapOf('start > end'), ['no-win-room']),
  quiet('a map that can be won', mapOf('start > win', 'start > pit'), ['soft-lock']),
]);
