import { mapOf } from '../support/maps.js';
import { testRule } from '../support/rule-table.js';

testRule('mustvisit-dead-end', [
  {
    name: 'required rooms with no way on share a finding',
    map: mapOf('start > win', 'start > pit! = cave!'),
    finds: [{ rooms: ['pit', 'cave'], moves: ['pit'] }],
    all: ['mustvisit-dead-end'],
    verdict: 'unwinnable',
  },
  { name: 'a way on is enough', map: mapOf('start > pit! > win'), finds: [] },
  {
    name: 'a goal may be reached there',
    map: { mapkit: 1, goal: { in: 'pit' }, rooms: mapOf('start > pit!') },
    finds: [],
  },
]);
