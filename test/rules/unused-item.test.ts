import { fullMap, needing } from '../analyze/planner/full-map.js';
import { testRule } from '../support/rule-table.js';

const options = { verbose: true };
const withVase = (start, rest) => fullMap({ start: { items: ['vase'], exits: { on: 'out' }, ...start } }, rest);

testRule('unused-item', [
  { name: 'nothing needs it', map: withVase(), finds: [{ pointer: '/rooms/start/items/0' }], options },
  { name: 'it is quiet by default', map: withVase(), finds: [] },
  {
    name: 'it is carried at first',
    map: withVase({ items: [] }, { inventory: ['vase'] }),
    finds: [{ pointer: '/inventory/0' }],
    options,
  },
  { name: 'a door needs it', map: withVase({ exits: { on: needing('out', 'vase') } }), finds: [], options },
  {
    name: 'it changes a description',
    map: withVase({ variants: [{ when: { items: ['vase'] }, description: 'Bare.' }] }),
    finds: [],
    options,
  },
  {
    name: 'it has a use',
    map: withVase({}, { items: { vase: { uses: [{ message: 'It rings.' }] } } }),
    finds: [],
    options,
  },
  { name: 'it is scenery', map: withVase({}, { items: { vase: { fixed: true } } }), finds: [], options },
]);
