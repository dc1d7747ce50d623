import { mapOf } from '../support/maps.js';
import { testRule } from '../support/rule-table.js';

testRule('ignored-exits', [
  {
    name: 'endings with ways back',
    map: mapOf('start = win', 'start = lose'),
    finds: [{ pointer: '/win/exits' }, { pointer: '/lose/exits' }],
  },
  { name: 'endings without', map: mapOf('start > win'), finds: [] },
]);
