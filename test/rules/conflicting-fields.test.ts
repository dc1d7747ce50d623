import { fullMap } from '../analyze/planner/full-map.js';
import { saying, testRule } from '../support/rule-table.js';

const withFields = (rest, side = 'start') => fullMap({ start: { items: ['door'], exits: { on: 'out', side } } }, rest);
const counting = (oil) => withFields({ counters: { oil } });
const withDoor = (door) => withFields({ items: { door } });
const asking = (when) => withFields({ counters: { oil: { max: 3 } } }, { when: { any: [{}, when] } });
const only = ['conflicting-fields'];

testRule('conflicting-fields', [
  { name: 'a counter of one value', map: counting({ min: -2, max: -2, start: -2 }), finds: [] },
  {
    name: 'a start above the range',
    map: counting({ max: 3, start: 6 }),
    finds: [{ pointer: '/counters/oil/start', message: 'Counter "oil" goes from 0 to 3, but starts at 6.' }],
    all: only,
  },
  {
    name: 'the default start below the range',
    map: counting({ min: 1, max: 3 }),
    finds: [{ pointer: '/counters/oil/min', message: saying('starts at 0, which is the default') }],
  },
  {
    name: 'min above max is the one fault',
    map: counting({ min: 5, max: 3 }),
    finds: [{ pointer: '/counters/oil/max' }],
  },
  { name: 'a start beside a missing max', map: counting({ start: 500 }), finds: [], all: ['schema'] },
  {
    name: 'a limit without dropping',
    map: withFields({ carryLimit: 1, drop: false }),
    finds: [{ pointer: '/drop' }],
    fixed: withFields({ carryLimit: 1 }),
  },
  { name: 'no dropping and no limit', map: withFields({ drop: false }), finds: [] },
  {
    name: 'a holder that is not fixed',
    map: withDoor({ holds: 'on', fixed: false }),
    finds: [{ pointer: '/items/door/fixed', message: saying('a holder') }],
    fixed: withDoor({ holds: 'on' }),
  },
  {
    name: 'scenery that is not fixed',
    map: withDoor({ scenery: true, fixed: false }),
    finds: [{ message: saying('scenery') }],
  },
  { name: 'alsoIn on a loose item', map: withDoor({ alsoIn: ['out'] }), finds: [{ pointer: '/items/door/alsoIn' }] },
  { name: 'alsoIn on scenery', map: withDoor({ scenery: true, alsoIn: ['out'] }), finds: [] },
  {
    name: 'a count above its list',
    map: asking({ atLeast: { count: 2, of: [{ items: ['door', 'door'] }] } }),
    finds: [{ pointer: '/rooms/start/exits/side/when/any/1/atLeast/count', help: saying('counts once') }],
  },
  { name: 'a count of the whole list', map: asking({ atLeast: { count: 1, of: [{ items: ['door'] }] } }), finds: [] },
  {
    name: 'bounds the wrong way round',
    map: asking({ counters: { oil: { atLeast: 2, atMost: 1 } } }),
    finds: [{ pointer: '/rooms/start/exits/side/when/any/1/counters/oil' }],
  },
]);
