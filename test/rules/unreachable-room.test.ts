import { mapOf } from '../support/maps.js';
import { saying, testRule, withExits } from '../support/rule-table.js';

testRule('unreachable-room', [
  { name: 'a one-way exit is a way in', map: mapOf('start > hall > win'), finds: [] },
  {
    name: 'a way out is no way in',
    map: mapOf('start > win', 'attic > start'),
    finds: [{ rooms: ['attic'], pointer: '/attic' }],
  },
  {
    name: 'each group gets one finding, at the room that leads to the rest',
    map: mapOf('start > win', 'b = c', 'a > b', 'x = y'),
    finds: [{ rooms: ['b', 'c', 'a'], pointer: '/a' }, { rooms: ['x', 'y'] }],
  },
  {
    name: 'an ending is not passed through',
    map: mapOf('start > win > garden'),
    finds: [{ rooms: ['garden'], help: saying('the game ends in "win"') }],
  },
  {
    name: 'a forgotten way back is proposed in the spelling of the map',
    map: withExits({ start: { E: 'win' }, cellar: { N: 'start' }, win: {} }),
    finds: [{}],
    fixed: withExits({ start: { E: 'win', S: 'cellar' }, cellar: { N: 'start' }, win: {} }),
  },
  {
    name: 'an item that moves the player is a way in',
    map: {
      mapkit: 1,
      inventory: ['wand'],
      rooms: { start: {}, sky: { roomtype: 'win' } },
      items: { wand: { uses: [{ moveTo: 'sky' }] } },
    },
    finds: [],
  },
  {
    name: 'a room may allow it',
    map: { mapkit: 1, sandbox: true, rooms: { start: {}, spare: { allow: ['unreachable-room'] } } },
    finds: [],
  },
]);
