import { fullMap } from '../analyze/planner/full-map.js';
import { testRule } from '../support/rule-table.js';

const options = { verbose: true };
const scoring = (exit, score) =>
  fullMap(
    { start: { exits: { on: { to: 'out', add: { score: 1 }, ...exit } } } },
    { counters: { score: { max: 1, ...score } } },
  );

testRule('unused-counter', [
  { name: 'it is only added to', map: scoring(), finds: [{ pointer: '/counters/score' }], options },
  { name: 'it is quiet by default', map: scoring(), finds: [] },
  { name: 'it is shown', map: scoring({}, { show: true }), finds: [], options },
  { name: 'a text has it', map: scoring({ message: 'You had {score}.' }), finds: [], options },
  { name: 'a condition asks', map: scoring({ when: { counters: { score: { atMost: 0 } } } }), finds: [], options },
]);
