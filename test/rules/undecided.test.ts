import { fullMap, needing } from '../analyze/planner/full-map.js';
import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';
import { lampGame } from '../support/small-games.js';

const locked = fullMap({ start: { items: ['key'], exits: { on: needing('out', 'key') } } });
const options = { budget: 0 };

testRule('undecided', [
  {
    name: 'no time',
    map: locked,
    options,
    finds: [{ message: saying('budget ran out') }],
    all: ['undecided'],
    verdict: 'unknown',
  },
  { name: 'time enough', map: locked, finds: [], verdict: 'winnable' },
  { name: 'a classic map needs no budget', map: mapOf('start = key! > win'), options, finds: [], verdict: 'winnable' },
]);

testRule('undecided', [
  {
    name: 'the search over states, with no time',
    map: lampGame({ oil: 12, length: 9 }),
    options: { budget: 0 },
    finds: [{ help: saying('counters') }],
    verdict: 'unknown',
  },
]);
