import { mapOf } from '../support/maps.js';
import { testRule } from '../support/rule-table.js';

const options = { verbose: true };

testRule('one-way-exit', [
  {
    name: 'no way back',
    map: mapOf('start > hall = yard > win'),
    options,
    finds: [{ rooms: ['start', 'hall'], severity: 'info' }],
  },
  { name: 'it is off by default', map: mapOf('start > hall > win'), finds: [] },
  {
    name: 'it is marked',
    map: { mapkit: 1, rooms: { ...mapOf('hall > win'), start: { exits: { on: { to: 'hall', oneWay: true } } } } },
    options,
    finds: [],
  },
]);
