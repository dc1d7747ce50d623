import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';

testRule('mustvisit-conflict', [
  {
    name: 'two one-way branches each hold a required room',
    map: mapOf('start = fork > path = mine! > win', 'fork > mill! > win'),
    finds: [{ rooms: ['mine', 'mill'], message: saying('exit "path" of "fork" and exit "mill" of "fork"') }],
    all: ['mustvisit-conflict'],
    verdict: 'unwinnable',
  },
  {
    name: 'one leads to the other',
    map: mapOf('start > mine! > mill! > win', 'start > mill'),
    finds: [],
    verdict: 'winnable',
  },
]);
