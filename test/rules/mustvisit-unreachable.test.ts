import { mapOf } from '../support/maps.js';
import { testRule } from '../support/rule-table.js';

testRule('mustvisit-unreachable', [
  {
    name: 'a required room is cut off',
    map: mapOf('start > win', 'vault!'),
    finds: [{ rooms: ['vault'] }],
    verdict: 'unwinnable',
  },
  { name: 'it lies beyond the win room', map: mapOf('start > win > vault!'), finds: [{ pointer: '/vault/mustvisit' }] },
  { name: 'the start counts as visited', map: mapOf('start! > win'), finds: [], verdict: 'winnable' },
]);
