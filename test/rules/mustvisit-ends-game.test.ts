import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';

testRule('mustvisit-ends-game', [
  {
    name: 'a required win room never opens',
    map: mapOf('start > win!'),
    finds: [{}],
    all: ['mustvisit-ends-game'],
    fixed: mapOf('start > win'),
  },
  {
    name: 'a required lose room',
    map: mapOf('start > win', 'start > lose!'),
    finds: [{ message: saying('loses the game') }],
    verdict: 'unwinnable',
  },
  {
    name: 'a start room that wins does so whatever is required',
    map: { start: { description: '', exits: {}, roomtype: 'win', mustvisit: true } },
    finds: [],
    all: [],
    verdict: 'winnable',
  },
]);
