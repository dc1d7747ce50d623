import { fullMap, needing } from '../analyze/planner/full-map.js';
import { saying, testRule } from '../support/rule-table.js';

const chest = { holds: 'in', contents: ['key'] };
const withChest = (start, items, rest) =>
  fullMap(
    { start: { items: ['chest'], ...start, exits: { on: needing('out', 'key'), ...start?.exits } } },
    { items: { chest, ...items }, ...rest },
  );
const only = ['invalid-holder'];

testRule('invalid-holder', [
  { name: 'it lies in a room', map: withChest(), finds: [], all: [], verdict: 'winnable' },
  {
    name: 'in no room',
    map: withChest({ items: [] }),
    finds: [{ pointer: '/items/chest', message: 'Holder "chest" lies in no room.' }],
    all: only,
  },
  {
    name: 'misspelt in its room',
    map: withChest({ items: ['chets'] }),
    finds: [{ help: saying('Change "chets" in the items of "start" to "chest"') }],
    fixed: withChest({ items: ['chest'] }),
  },
  {
    name: 'inside a holder',
    map: withChest({ items: ['shelf'] }, { shelf: { holds: 'on', contents: ['chest'] } }),
    finds: [{ pointer: '/items/shelf/contents/0', message: saying('starts in the holder "shelf"') }],
    all: only,
  },
  {
    name: 'inside itself',
    map: withChest({}, { chest: { holds: 'in', contents: ['key', 'chest'] } }),
    finds: [{ message: saying('starts in itself') }],
    all: only,
  },
  {
    name: 'carried at first',
    map: withChest({}, {}, { inventory: ['chest'] }),
    finds: [{ pointer: '/inventory/0' }],
    all: only,
  },
  { name: 'twice in rooms', map: withChest({ items: ['chest', 'chest'] }), finds: [], all: ['duplicate-item'] },
  {
    name: 'moved by effects',
    map: withChest(
      { exits: { push: { remove: ['chest'], place: { chest: 'start' }, then: [{ give: ['chest'] }] } } },
      { chest: { ...chest, uses: [{ consume: true }] } },
    ),
    finds: ['removed', 'placed', 'given', 'consumed'].map((deed) => ({ message: saying(`is ${deed} here`) })),
  },
  {
    name: "with a room's id",
    map: withChest({ items: ['chest', 'out'] }, { out: { holds: 'on' } }),
    finds: [{ pointer: '/items/out' }],
  },
  {
    name: 'contents without holds is the one error',
    map: withChest(
      { exits: { stow: { place: { key: 'chest' }, when: { items: ['key'] } } } },
      { chest: { contents: ['key'] } },
    ),
    finds: [{ pointer: '/items/chest/contents' }],
    all: only,
  },
  {
    name: 'a faulty holds is only a schema error',
    map: withChest({}, { chest: { ...chest, holds: 5 } }),
    finds: [],
    all: ['schema'],
    verdict: 'unknown',
  },
]);
