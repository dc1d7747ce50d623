import { mapOf } from '../support/maps.js';
import { saying, testRule, withExits } from '../support/rule-table.js';

testRule('missing-start', [
  {
    name: 'no room is called start',
    map: mapOf('hall > win'),
    finds: [{ pointer: '' }],
    all: ['missing-start'],
    verdict: 'invalid',
  },
  { name: 'no rooms at all', map: {}, finds: [{ message: 'The map has no rooms.' }], all: ['missing-start'] },
  {
    name: 'a slip in the name is one error, however exits spell it',
    map: withExits({
      Start: { up: 'loft', in: 'shed' },
      loft: { down: 'Start' },
      shed: { out: 'start', on: 'win' },
      win: {},
    }),
    finds: [{ pointer: '/Start', help: 'Rename "Start" to "start".' }],
    all: ['missing-start'],
    fixed: withExits({
      start: { up: 'loft', in: 'shed' },
      loft: { down: 'start' },
      shed: { out: 'start', on: 'win' },
      win: {},
    }),
  },
  {
    name: 'a full map names a room that it lacks',
    map: { mapkit: 1, start: 'Hall', rooms: { hall: { roomtype: 'win' } } },
    finds: [{ pointer: '/start', help: saying('"hall"') }],
    fixed: { mapkit: 1, start: 'hall', rooms: { hall: { roomtype: 'win' } } },
  },
  {
    name: 'other faults still show',
    map: withExits({ hall: { up: 'sky' }, win: {} }),
    finds: [{}],
    all: ['missing-start', 'dangling-exit'],
  },
]);
