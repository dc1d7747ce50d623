import { fullMap, needing } from '../analyze/planner/full-map.js';
import { saying, testRule } from '../support/rule-table.js';

const rooms = { start: { items: ['key'], exits: { in: needing('shed', 'key') } }, shed: { exits: { out: 'start' } } };
const options = { budget: 0 };

testRule('partly-checked', [
  {
    name: 'a verdict that needed no search',
    map: { mapkit: 1, sandbox: true, rooms },
    options,
    finds: [{ message: saying('may have locked-out rooms or unobtainable items') }],
    verdict: 'sandbox',
  },
  {
    name: 'a rule that is off is not named',
    map: { mapkit: 1, sandbox: true, rooms },
    options: { ...options, rules: { 'locked-out-room': 'off' } },
    finds: [{ message: saying('may have unobtainable items that') }],
    verdict: 'sandbox',
  },
  {
    name: 'every open question is off',
    map: { mapkit: 1, sandbox: true, rooms },
    options: { ...options, rules: { 'locked-out-room': 'off', 'unobtainable-item': 'off' } },
    finds: [],
  },
  { name: 'time enough', map: { mapkit: 1, sandbox: true, rooms }, finds: [] },
  {
    name: 'no verdict is another rule',
    map: fullMap({ ...rooms, shed: { exits: { on: 'out' } } }),
    options,
    finds: [],
    all: ['undecided'],
  },
]);
